import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { routeRefusal } from '../src/adapters/ai-sdk/route-refusal.ts'
import { stopRun } from '../src/client/stop-run.ts'
import { gateReader, watchGate } from '../src/client/watch-gate.ts'
import { onDemand } from '../src/core/on-demand.ts'
import { createLightStore, lateMatcher } from '../src/core/store/light-store.ts'
import { PendingApprovals, ToolConfirmationProvider } from '../src/index.ts'
import { lateForms } from '../src/react/approval/late-forms.ts'
import { englishReasons } from '../src/react/labels/use-reason-text.ts'
import { button, choice, command, setUp } from './react-kit.tsx'
import { startApp } from './sse-app.ts'
import { flush, ref } from './store-helpers.ts'

/** Takes a chunk away. It fails to load until `arrives` is set. */
function withhold(part) {
  const real = part.loaded
  const chunk = { arrives: false, tries: 0 }
  const { load } = part
  const late = onDemand(async () => {
    chunk.tries++
    if (!chunk.arrives) throw new TypeError('Failed to fetch dynamically imported module')
    return (part.loaded = real)
  })
  Object.assign(part, { loaded: undefined, load: late.load })
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => {
    Object.assign(part, { loaded: real, load })
    logged.mockRestore()
  })
  return chunk
}

describe('without the matcher', () => {
  function openPage(store = createLightStore()) {
    const chunk = withhold(lateMatcher)
    const run = store.openRun({ scope: 'turn', session: 'chat' })
    const sent = []
    const send = async (answers) => {
      sent.push(...answers.map((answer) => `${answer.approvalId}:${answer.choice.id}`))
    }
    const ask = (approvalId, more = {}) =>
      act(async () => {
        void run.ask([{ approvalId, toolName: 'terminal', args: { command: 'ls' }, ...more }], send)
        await flush()
      })
    render(
      <ToolConfirmationProvider store={store}>
        <PendingApprovals />
      </ToolConfirmationProvider>,
    )
    const offered = (id) => store.get(ref(id)).choices.map((one) => one.id)
    const decide = (id, choiceId) => act(() => store.decide(ref(id), choiceId))
    return { chunk, store, sent, ask, offered, decide }
  }

  it('a call has working buttons, and nothing is allowed unasked', async () => {
    const { sent, ask, offered, decide } = openPage()
    await ask('a')
    expect(offered('a')).toEqual(['allow_once', 'deny_once', 'deny_session'])
    await decide('a', 'allow_session')
    expect(sent).toEqual([])
    await act(async () => fireEvent.click(screen.getByRole('button', { name: /^Allow:/ })))
    await ask('b')
    expect(sent).toEqual(['a:allow_once'])
    await decide('b', 'deny_session')
    await ask('c')
    expect(sent).toEqual(['a:allow_once', 'b:deny_session', 'c:deny_once'])
  })

  it('the next call tries again, and both then get Always allow', async () => {
    const { chunk, store, sent, ask, offered, decide } = openPage()
    await ask('a')
    chunk.arrives = true
    await ask('b')
    expect([offered('a'), offered('b')].map((ids) => ids[1])).toEqual(
      Array(2).fill('allow_session'),
    )
    expect(store.get(ref('a')).alwaysLate).toBe(true)
    await decide('a', 'allow_session')
    await act(flush)
    expect(sent).toEqual(['a:allow_session', 'b:allow_once'])
  })

  it("a read under reads: 'allow' waits, and is allowed once it has come", async () => {
    const declared = new Map([['orders', { annotations: { readOnlyHint: true } }]])
    const { chunk, sent, ask } = openPage(createLightStore(() => declared, { reads: 'allow' }))
    await ask('a', { toolName: 'orders', args: {} })
    expect(sent).toEqual([])
    chunk.arrives = true
    await ask('b')
    await act(flush)
    expect(sent).toEqual(['a:allow_once'])
  })

  it('Always allow has its place from the start, and is no button until it is offered', async () => {
    const { chunk, ask } = openPage()
    await ask('a')
    const row = () => [...choice('a', 'allow_once').parentElement.children]
    const before = row()
    expect(before.map((one) => one.textContent)).toEqual(['Allow', 'Always allow', 'Deny'])
    expect(screen.queryByRole('button', { name: /^Always allow/ })).toBeNull()
    chunk.arrives = true
    await ask('b')
    expect(row()).toEqual(before)
    expect(choice('a', 'allow_session')).toBe(before[1])
    expect(before[1]).toBeVisible()
  })

  it('nothing is fetched for a record, or for a call whose server keeps the rules', async () => {
    const { chunk, ask } = openPage()
    await ask('a', { outcome: { status: 'denied' } })
    await ask('b', { choices: [{ id: 'yes', effect: 'allow' }] })
    expect(chunk.tries).toBe(0)
  })
})

describe('without the watcher', () => {
  async function waitingCall() {
    const app = startApp(({ sh }) => sh('ls'))
    const tab = app.openTab()
    tab.say()
    await tab.reads('ls', 'waiting')
    return { app, tab, call: tab.card('ls'), chunk: withhold(gateReader), onOutcome: vi.fn() }
  }

  it('nothing new is claimed, until focus loads it', async () => {
    const { app, tab, call, chunk, onOutcome } = await waitingCall()
    await tab.decide('ls', 'deny_once')
    const watched = { endpoint: () => app.endpoint, openIds: () => [call.approvalId] }
    onTestFinished(watchGate({ ...watched, store: tab.store, approvals: () => [], onOutcome }).stop)
    await flush()
    expect([chunk.tries, onOutcome.mock.calls]).toEqual([1, []])
    chunk.arrives = true
    fireEvent.focus(window)
    await flush()
    await waitFor(() => expect(onOutcome.mock.calls).toMatchObject([[{ status: 'denied' }]]))
    expect(chunk.tries).toBe(2)
  })

  it("a route's refusal is still one, even if the chunk hangs", async () => {
    const refusal = { name: 'Refusal', retryable: true }
    withhold(gateReader)
    expect(await routeRefusal(401, '')).toMatchObject(refusal)
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    gateReader.load = () => new Promise(() => {})
    const late = routeRefusal(401, '')
    vi.advanceTimersByTime(1000)
    expect(await late).toMatchObject(refusal)
  })

  it('Stop still reaches the gate', async () => {
    const { app, call, onOutcome } = await waitingCall()
    const target = { scope: call.scope, session: 'chat', approvalIds: [call.approvalId] }
    onTestFinished(stopRun(app.endpoint, target, { onOutcome, onDoubt() {} }))
    await app.ended()
    await waitFor(() => expect(onOutcome.mock.calls).toMatchObject([[{ status: 'cancelled' }]]))
    expect(app.executed).toEqual([])
  })
})

const press = (element) => act(async () => fireEvent.click(element))

it('without the editor, an open edit allows nothing, and can be cancelled', async () => {
  withhold(lateForms)
  const { ask, sent } = setUp(<PendingApprovals />)
  await ask(command('a', 'make clean', { accepts: { editedArgs: true } }))
  await press(button(/^Edit:/))
  expect(screen.getByText('make clean')).toBeVisible()
  expect(screen.getByRole('alert')).toHaveTextContent('The editor could not be loaded.')
  await press(choice('a', 'allow_once'))
  expect(sent()).toEqual([])
  await press(button('Cancel'))
  await press(choice('a', 'allow_once'))
  expect(sent()).toEqual(['a allow_once'])
})

it('without the plainer English, a reason shows as its code, and the buttons stay', async () => {
  const chunk = withhold(englishReasons)
  const { ask, send, sent } = setUp(<PendingApprovals />)
  const why = { code: 'The thread is busy.' }
  send.mockRejectedValue(Object.assign(new Error('Busy (HTTP 409)'), { why }))
  await ask(command('a'))
  await press(choice('a', 'deny_once'))
  expect(screen.getByRole('alert')).toHaveTextContent(/Try again\. The thread is busy\.$/)
  chunk.arrives = true
  await press(choice('a', 'deny_once'))
  expect(await screen.findByText('The chat is busy.')).toBeVisible()
  expect(sent()).toEqual(['a deny_once', 'a deny_once'])
})

it('without the picker, Change says so, and Always allow still works', async () => {
  const chunk = withhold(lateForms)
  const { ask, sent } = setUp(<PendingApprovals />)
  await ask(command('a'))
  expect(chunk.tries).toBe(0)
  fireEvent.click(button(/^Change/))
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded')
  await act(async () => fireEvent.click(choice('a', 'allow_session')))
  expect(sent()).toEqual(['a allow_session'])
})
