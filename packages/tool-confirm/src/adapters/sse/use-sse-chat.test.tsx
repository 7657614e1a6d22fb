import { act, fireEvent, render, renderHook, waitFor } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import { HISTORY, startApp } from '../../../test/sse-app.ts'
import { delta, openStream, sse, start, streamOf } from '../../../test/sse-helpers.ts'
import { ToolConfirmationProvider } from '../../index.ts'
import { useSseChat } from './index.ts'

function renderChat(...responses) {
  const fetch = vi.fn(async (_url, _init) => responses.shift())
  const hook = renderHook(
    (props) => useSseChat({ url: '/chat', confirmUrl: '/tool-confirm', fetch, ...props }),
    { initialProps: {} },
  )
  const say = (text) => act(async () => void hook.result.current.sendMessage({ text }))
  const statuses = () => hook.result.current.store.list().map(({ status }) => status)
  return { ...hook, say, statuses, fetch, body: (n) => JSON.parse(fetch.mock.calls[n][1].body) }
}

async function waitingChat(...later) {
  const stream = openStream()
  const chat = renderChat(stream.response, ...later)
  await chat.say('hi')
  stream.write(sse(delta('One moment.'), start('a')))
  await waitFor(() => expect(chat.statuses()).toEqual(['pending']))
  return { ...chat, stream }
}

it('streams a reply, and sends the latest options with the history', async () => {
  const { result, say, rerender, body } = renderChat(
    streamOf(sse(delta('Hel'), delta('lo'), '[DONE]')),
    streamOf(sse('[DONE]')),
  )
  await say('hi')
  await waitFor(() => expect(result.current.status).toBe('ready'))
  expect(body(0)).toMatchObject({
    stream: true,
    permission_mode: 'ask',
    session_id: result.current.session,
    scope: result.current.messages[1].id,
  })
  rerender({ body: { confirm_tool_calls: false } })
  await say('again')
  expect(body(1).confirm_tool_calls).toBe(false)
  expect(body(1).messages.map(({ content }) => content)).toEqual(['hi', 'Hello', 'again'])
})

it.each([true, false])('complains unless a provider has its store (given: %s)', async (given) => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { store } = renderChat().result.current
  render(<ToolConfirmationProvider store={given ? store : undefined} />)
  vi.useFakeTimers()
  void store.openRun({ scope: 's' }).ask([{ approvalId: 'a', toolName: 't', args: {} }], vi.fn())
  vi.advanceTimersByTime(1000)
  vi.useRealTimers()
  const named = complaints.mock.calls.filter(([text]) => text.includes('chat.store'))
  expect(named).toHaveLength(given ? 0 : 1)
  complaints.mockRestore()
})

it('cancels the waiting call on Stop, and aborts the request', async () => {
  const { result, statuses, fetch } = await waitingChat()
  act(() => result.current.stop())
  expect([statuses(), result.current.status, fetch.mock.calls[0][1].signal.aborted]).toEqual([
    ['cancelled'],
    'ready',
    true,
  ])
})

it('takes a new message as Stop, never as approval', async () => {
  const { result, say, statuses, fetch } = await waitingChat(
    streamOf(sse(delta('Fine.'), '[DONE]')),
  )
  await say('yes, go ahead')
  await waitFor(() =>
    expect(result.current.messages[3].parts).toEqual([{ type: 'text', text: 'Fine.' }]),
  )
  expect([statuses(), fetch.mock.calls.map(([url]) => url)]).toEqual([
    ['cancelled'],
    ['/chat', '/chat'],
  ])
})

it.each([
  ['ends early', (stream) => stream.close(), /cut/],
  ['breaks', (stream) => stream.fail(new Error('reset')), /cut/],
  ['has a malformed frame', (stream) => stream.write('data: {oops\n\n'), /not JSON: \{oops/],
  [
    'reports an error',
    (stream) => stream.write(sse({ error: { message: 'Model crashed' } })),
    /Model crashed/,
  ],
])('keeps the text and the waiting call when the stream %s', async (_name, fault, message) => {
  const { result, stream, statuses } = await waitingChat()
  fault(stream)
  await waitFor(() => expect(result.current.error?.message).toMatch(message))
  expect([result.current.messages[1].parts[0].text, statuses()]).toEqual([
    'One moment.',
    ['pending'],
  ])
})

it("reports a refused request in the server's words", async () => {
  const { result, say } = renderChat(
    Response.json({ error: { message: 'Needs stream' } }, { status: 400 }),
  )
  await say('hi')
  await waitFor(() => expect(result.current.error?.message).toBe('Needs stream'))
})

it('starts an empty chat for a new session, and stops nothing on unmount', async () => {
  const first = await waitingChat()
  first.rerender({ session: 'next' })
  expect([
    first.result.current.messages,
    first.statuses(),
    first.fetch.mock.calls[0][1].signal.aborted,
  ]).toEqual([[], [], true])
  const second = await waitingChat()
  second.unmount()
  expect(second.statuses()).toEqual(['pending'])
})

it('loads a chat once under StrictMode, and reads a lost stream again by itself', async () => {
  const app = startApp(async ({ sh, say }) => say((await sh('ls')).status))
  const before = app.openTab()
  before.say()
  await before.reads('ls', 'waiting')
  const options = { ...app.endpoint, ...HISTORY, session: 'chat' }
  const { result } = renderHook(() => useSseChat(options), { reactStrictMode: true })
  expect(result.current.restoring).toBe(true)
  await waitFor(() => expect(app.turns[0].readers.size).toBe(2))
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  app.dropStreams()
  await waitFor(() => expect(result.current).toMatchObject({ status: 'error', live: true }))
  await before.decide('ls', 'allow_once')
  await act(() => vi.advanceTimersByTimeAsync(3000))
  vi.useRealTimers()
  await waitFor(() => expect(result.current.status).toBe('ready'))
  expect(result.current.messages).toMatchObject([
    {},
    { parts: [{ state: 'done' }, { text: 'done' }] },
  ])
  expect(app.executed).toEqual(['ls'])
})

it('sends a refused message again with the latest headers', async () => {
  const signedOut = new Response('', { status: 401 })
  const { result, say, rerender, fetch } = renderChat(signedOut, streamOf(sse('[DONE]')))
  await say('hi')
  await waitFor(() => expect(result.current.error?.code).toBe('signed-out'))
  rerender({ headers: { authorization: 'fresh' } })
  await act(() => result.current.retry())
  expect(fetch.mock.lastCall[1].headers.authorization).toBe('fresh')
  expect([result.current.status, result.current.messages.length]).toEqual(['ready', 2])
})

describe('with historyUrl', () => {
  async function open(app) {
    const options = { ...app.endpoint, ...HISTORY, session: 'chat' }
    const { result } = renderHook(() => useSseChat(options))
    await waitFor(() => expect(result.current.restoring).toBe(false))
    return result
  }

  it('follows the turns that another tab sends', async () => {
    const app = startApp(async ({ sh, say }) => say((await sh('ls')).status))
    const [chat, other] = [await open(app), app.openTab()]
    other.say()
    await other.reads('ls', 'waiting')
    fireEvent.focus(window)
    await waitFor(() => expect(chat.current.live).toBe(true))
    await other.decide('ls', 'allow_once')
    await waitFor(() => expect(chat.current.messages[1].parts[1]?.text).toBe('done'))
    expect(app.executed).toEqual(['ls'])
  })

  it('shows a rule as revoked after a reload, with no sync', async () => {
    const app = startApp(({ sh }) => sh('ls'))
    const before = app.openTab()
    before.say()
    await before.decide('ls', 'allow_session')
    await app.ended()
    await app.gate.revokeRule({ user: 'ana', ruleId: before.card('ls').rule.id })
    const chat = await open(app)
    await waitFor(() => expect(chat.current.store.list()[0].rule.revoked).toBe(true))
  })

  it('says in plain words that a restarted server has lost the turn, and ends its card', async () => {
    const app = startApp(({ sh }) => sh('ls'))
    const chat = await open(app)
    act(() => void chat.current.sendMessage({ text: 'Go' }))
    await waitFor(() => expect(chat.current.store.list()).toHaveLength(1))
    app.restart()
    app.dropStreams()
    app.turns.length = 0
    await waitFor(() => expect(chat.current.retry).toBeDefined())
    await act(() => chat.current.retry())
    expect(chat.current).toMatchObject({ live: false, error: { code: 'turn-gone' } })
    expect(chat.current.error.message).not.toMatch(/HTTP|404|URL/)
    await waitFor(() => expect(chat.current.store.list()[0].status).toBe('unknown'))
  })
})
