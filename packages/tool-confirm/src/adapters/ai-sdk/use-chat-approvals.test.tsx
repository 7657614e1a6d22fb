import { act, waitFor } from '@testing-library/react'
import {
  createUIMessageStream,
  createUIMessageStreamResponse,
  lastAssistantMessageIsCompleteWithApprovalResponses as sendAutomaticallyWhen,
  tool,
} from 'ai'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { describe, expect, it, vi } from 'vitest'
import {
  call,
  createBackend,
  cutBefore,
  inputSchema,
  lostReply,
  sdk,
  serverError,
  testGate,
} from '../../../test/ai-sdk-backend.ts'
import { Chat, controlsOn, openTab, waitingTab } from '../../../test/ai-sdk-chat.tsx'
import { createConfirmationStore } from '../../index.ts'

const pair = [[call('a.txt'), call('b.txt', 'call_1', 'plugin')]]

describe.each(['an unchanged backend', 'the gate'])('on %s', (kind) => {
  const gated = kind === 'the gate'
  // Version 6 has no `toolApproval` of its own, and hears from the gate only with the result.
  const hasPolicy = gated || sdk !== 'ai-6'
  const confirmsEarly = gated && sdk !== 'ai-6'
  const backendWith = (settings = {}) =>
    createBackend({
      gate: gated && testGate({ tools: { form: { mode: 'allow' } } }),
      ...settings,
    })

  it.each([{}, { sendAutomaticallyWhen }])(
    'sends one resume for a step of static and dynamic tools, with %o',
    async (options) => {
      const backend = backendWith({ steps: pair })
      const tab = await waitingTab(backend, options)
      await tab.click('b.txt', 'allow_once')
      await tab.expectStatus('b.txt', 'staged')
      expect(backend.bodies).toHaveLength(1)
      await tab.click('a.txt', 'allow_once')
      await tab.expectFinished()
      expect(backend.executed).toEqual(['a.txt', 'b.txt'])
      expect(backend.bodies).toHaveLength(2)
      expect(tab.card('a.txt')).toHaveTextContent('Allowed by you')
      expect(tab.stored()[1].parts.map(({ type }) => type)).toEqual([
        'step-start',
        'tool-remove',
        'dynamic-tool',
        'step-start',
        'text',
      ])
    },
  )

  it('gives the model the reason for a denial, and nothing of its own', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    await act(() =>
      tab.chat.store.decide(tab.chat.store.list()[0], 'deny_once', { reason: 'Keep it' }),
    )
    await tab.expectFinished()
    expect(tab.card('a.txt')).toHaveTextContent(/Denied by you.*Keep it/)
    expect(backend.lastPrompt()).toContain('Keep it')
    expect(backend.lastPrompt()).not.toContain('toolConfirm')
    expect(backend.executed).toEqual([])
  })

  it('answers the next matching call by rule after Always allow', async () => {
    const backend = backendWith({ steps: [[call('a.txt')], [call('b.txt')]] })
    const tab = await waitingTab(backend)
    await tab.click('a.txt', 'allow_session')
    await tab.expectFinished()
    expect(tab.card('b.txt')).toHaveTextContent('Allowed by a rule')
    expect(backend.executed).toEqual(['a.txt', 'b.txt'])
  })

  it('lets Always allow cover the matching calls of a step, but not one that was denied', async () => {
    const paths = ['a.txt', 'b.txt', 'c.txt']
    const backend = backendWith({ steps: [paths.map((path) => call(path, path))] })
    const tab = await waitingTab(backend)
    await tab.click('c.txt', 'deny_once')
    await tab.click('a.txt', 'allow_session')
    await tab.expectFinished()
    expect(tab.card('c.txt')).toHaveTextContent('Denied by you')
    expect(backend.executed).toEqual(['a.txt', 'b.txt'])
  })

  it('brings the buttons back after a 500, then sends the Deny and saves no rule', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend, { sendAutomaticallyWhen })
    backend.faults.push(serverError)
    await tab.click('a.txt', 'allow_session')
    await tab.expectFailure('a.txt')
    await tab.click('a.txt', 'deny_once')
    await tab.expectFinished()
    expect(
      backend.bodies.slice(1).map(({ messages }) => messages[1].parts[1].approval.approved),
    ).toEqual([true, false])
    await tab.expectStatus('a.txt', gated ? 'denied' : 'unknown')
    await tab.say('go')
    await tab.expectStatus('a.txt', 'pending')
    expect(backend.executed).toEqual([])
  })

  it('never says "denied" of a call whose reply was lost, even after a reload', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    backend.faults.push(lostReply)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFailure('a.txt')
    expect(tab.card('a.txt')).toHaveTextContent('may have run')
    const reloaded = openTab(backend, { messages: tab.stored() })
    await reloaded.expectStatus('a.txt', 'pending')
    expect(reloaded.card('a.txt')).toHaveTextContent('may have run')
    await reloaded.click('a.txt', 'deny_once')
    await reloaded.expectFinished()
    const status = gated ? 'allowed' : 'unknown'
    await reloaded.expectStatus('a.txt', status)
    await openTab(backend, { messages: reloaded.stored() }).expectStatus('a.txt', status)
    expect(backend.lastPrompt()).toContain(gated ? 'Removed a.txt' : 'may have run')
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('does not let sendAutomaticallyWhen repeat a resume that ended early', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend, { sendAutomaticallyWhen })
    backend.faults.push(cutBefore('tool-output-available', { cleanly: true }))
    await tab.click('a.txt', 'allow_once')
    await (gated ? tab.expectStatus('a.txt', 'allowed') : tab.expectFailure('a.txt'))
    await waitFor(() => expect(tab.chat.status).toBe('ready'))
    await tab.say('next')
    await tab.expectFinished()
    expect(backend.bodies).toHaveLength(3)
    expect(backend.lastPrompt()).toContain(gated ? 'Removed a.txt' : 'may have run')
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('keeps a result that arrived before the stream broke', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    backend.faults.push(cutBefore('text-start'))
    await tab.click('a.txt', 'allow_once')
    await waitFor(() => expect(tab.chat.status).toBe('error'))
    await tab.expectStatus('a.txt', 'allowed')
    await act(() => tab.chat.sendMessage())
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('resumes a step whose stream broke before a sibling got its request', async () => {
    const backend = backendWith({ steps: pair })
    backend.faults.push(async (send) => {
      const text = await (await send()).text()
      const error = 'data: {"type":"error","errorText":"Overloaded"}\n\n'
      return new Response(
        text.slice(0, text.lastIndexOf('data: {"type":"tool-approval-request"')) + error,
      )
    })
    const tab = await waitingTab(backend)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })

  it("holds the resume until the page's own tool has its result", async () => {
    const backend = backendWith({
      steps: [[call('a.txt'), call('name', 'call_1', 'form')]],
      tools: { form: tool({ inputSchema }) },
    })
    const tab = await waitingTab(backend, { sendAutomaticallyWhen })
    await tab.click('a.txt', 'allow_once')
    await tab.expectStatus('a.txt', 'sending')
    expect(backend.bodies).toHaveLength(1)
    await act(() => tab.chat.addToolOutput({ tool: 'form', toolCallId: 'call_1', output: 'Typed' }))
    await tab.expectFinished()
    expect(backend.lastPrompt()).toContain('Typed')
    expect(backend.bodies).toHaveLength(2)
    expect(backend.executed).toEqual(['a.txt'])
  })

  it.each([
    ['Stop', (tab) => tab.chat.stop().then(() => tab.chat.sendMessage({ text: 'next' }))],
    ['a new message', (tab) => tab.chat.sendMessage({ text: 'next' })],
    // With neither the hook nor the gate to close them, older SDKs fail on unanswered calls.
    ...(gated || sdk === 'newest'
      ? [['a message on the unwrapped chat', (tab) => tab.raw.sendMessage({ text: 'next' })]]
      : []),
  ])('closes a half-answered step on %s, and the next turn works', async (_name, interrupt) => {
    const backend = backendWith({ steps: pair })
    const tab = await waitingTab(backend, { sendAutomaticallyWhen })
    await tab.click('b.txt', 'allow_once')
    await act(() => interrupt(tab))
    await tab.expectFinished()
    for (const view of [tab, openTab(backend, { messages: tab.stored() })]) {
      await view.expectStatus('a.txt', 'cancelled')
      await view.expectStatus('b.txt', 'cancelled')
    }
    expect(backend.bodies).toHaveLength(2)
    expect(backend.executed).toEqual([])
  })

  it('does not queue a message behind a waiting call', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend, { experimental_queue: true })
    await tab.say('next')
    await tab.expectFinished()
    await tab.expectStatus('a.txt', 'cancelled')
    expect(backend.executed).toEqual([])
  })

  it('takes a new message while an allowed tool still runs', async () => {
    const { promise, resolve } = Promise.withResolvers()
    const backend = backendWith({ execute: () => promise })
    const tab = await waitingTab(backend)
    await tab.click('a.txt', 'allow_once')
    await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
    await tab.expectStatus('a.txt', confirmsEarly ? 'allowed' : 'sending')
    await tab.say('next')
    await tab.expectFinished()
    resolve()
    await tab.expectStatus('a.txt', gated ? 'allowed' : 'unknown')
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('restores a waiting call with buttons, and a settled one without', async () => {
    const backend = backendWith()
    const restored = openTab(backend, { messages: (await waitingTab(backend)).stored() })
    await restored.click('a.txt', 'allow_once')
    await restored.expectFinished()
    await openTab(backend, { messages: restored.stored() }).expectStatus('a.txt', 'allowed')
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('asks afresh when regenerate reuses the message id and the approval id', async () => {
    const backend = backendWith({
      options: { _internal: { generateId: () => 'same' } },
      reply: (result, originalMessages) =>
        result.toUIMessageStreamResponse({ originalMessages, generateMessageId: () => 'reply' }),
    })
    const tab = await waitingTab(backend)
    for (const end of [
      async () => {},
      () => act(() => tab.chat.stop()),
      () => tab.click('a.txt', 'deny_once').then(tab.expectFinished),
    ]) {
      await end()
      await act(() => tab.chat.regenerate())
      await tab.expectStatus('a.txt', 'pending')
      expect(tab.chat.store.list()).toHaveLength(1)
    }
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('follows a server that gives the resumed message a new id', async () => {
    const backend = backendWith({
      steps: [[call('a.txt')], [call('b.txt')], [call('c.txt')]],
      reply: (result) =>
        createUIMessageStreamResponse({
          stream: createUIMessageStream({
            execute: ({ writer }) => writer.merge(result.toUIMessageStream()),
          }),
        }),
    })
    const tab = await waitingTab(backend)
    const firstId = tab.chat.messages[1].id
    await tab.click('a.txt', 'allow_once')
    await tab.click('b.txt', 'allow_session')
    await tab.expectFinished()
    await waitFor(() => expect(tab.chat.messages).toHaveLength(2))
    expect(tab.chat.messages[1].id).not.toBe(firstId)
    await waitFor(() =>
      expect(tab.chat.store.list().map(({ status }) => status)).toEqual([
        'allowed',
        'allowed',
        'allowed',
      ]),
    )
    expect(backend.executed).toEqual(['a.txt', 'b.txt', 'c.txt'])
  })

  it('leaves the calls and the rules of one chat behind when the id changes', async () => {
    const backend = backendWith({
      steps: [[call('first.txt')], [call('a.txt', 'call_1', 'plugin')]],
    })
    const tab = openTab(backend)
    await tab.say('go')
    await tab.click('first.txt', 'allow_session')
    await tab.expectStatus('a.txt', 'pending')
    const [messages, old] = [tab.stored(), tab.chat.store.list()[1]]
    tab.rerender({ id: 'other' })
    await act(() => tab.chat.store.decide(old, 'allow_once'))
    expect(tab.chat.store.list()).toEqual([])
    await tab.say('go')
    await tab.expectStatus('first.txt', 'pending')
    expect(backend.executed).toEqual(['first.txt'])
    tab.rerender({ id: 'chat', messages })
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['first.txt', 'a.txt'])
  })

  it("repeats the turn's request options, and takes addToolApprovalResponse as a click", async () => {
    const backend = backendWith()
    const tab = openTab(backend, { sendAutomaticallyWhen })
    await act(() => tab.chat.sendMessage({ text: 'go' }, { body: { model: 'large' } }))
    await tab.expectStatus('a.txt', 'pending')
    const id = tab.chat.store.list()[0].approvalId
    await act(() =>
      Promise.all(
        [true, false].map((approved) => tab.chat.addToolApprovalResponse({ id, approved })),
      ),
    )
    await tab.expectFinished()
    expect(backend.bodies.map(({ model }) => model)).toEqual(['large', 'large'])
    expect(backend.executed).toEqual(['a.txt'])
  })

  it.runIf(hasPolicy)('shows a denial on resume as the policy, not as the click', async () => {
    let status = 'user-approval'
    const backend = backendWith({ options: { toolApproval: () => status } })
    const tab = await waitingTab(backend)
    status = 'denied'
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(tab.card('a.txt')).toHaveTextContent('Denied by policy')
    expect(backend.executed).toEqual([])
  })

  it.runIf(hasPolicy)('shows automatic decisions with no buttons', async () => {
    const options = {
      toolApproval: { remove: 'approved', plugin: { type: 'denied', reason: 'Too risky' } },
    }
    const backend = backendWith({
      steps: pair,
      options,
      gate: gated && testGate({ tools: { remove: { mode: 'allow' } } }),
    })
    const tab = openTab(backend)
    const statuses = new Set()
    const unwatch = tab.chat.store.watch((ref) => statuses.add(tab.chat.store.get(ref).status))
    await tab.say('go')
    await tab.expectFinished()
    unwatch()
    expect(statuses).toEqual(new Set(['allowed', 'denied']))
    expect(tab.card('b.txt')).toHaveTextContent(/Denied by policy.*Too risky/)
    expect(backend.executed).toEqual(['a.txt'])
  })

  it("works beside the SDK's own signing secret", async () => {
    const backend = backendWith({ options: { experimental_toolApprovalSecret: 'secret' } })
    const tab = await waitingTab(backend)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })
})

it('needs a click for a restored call, which a local rule might otherwise run twice', async () => {
  const backend = createBackend()
  const store = createConfirmationStore()
  const tab = await waitingTab(backend, { store })
  const beforeAnswer = tab.stored()
  await tab.click('a.txt', 'allow_session')
  await tab.expectFinished()
  tab.unmount()
  for (const messages of [beforeAnswer, backend.bodies[1].messages]) {
    store.dropScope(messages[1].id)
    const restored = openTab(backend, { store, messages, sendAutomaticallyWhen })
    await restored.expectStatus('a.txt', 'pending')
    restored.unmount()
  }
  expect(backend.bodies).toHaveLength(2)
  expect(backend.executed).toEqual(['a.txt'])
})

it('renders a waiting call on a server, and hydrates it with no warning', async () => {
  const backend = createBackend()
  const page = (
    <Chat id="chat" transport={backend.transport} messages={(await waitingTab(backend)).stored()} />
  )
  const container = document.body.appendChild(document.createElement('div'))
  const complain = vi.spyOn(console, 'error')
  container.innerHTML = renderToString(page)
  const root = await act(async () => hydrateRoot(container, page, { onRecoverableError: complain }))
  await controlsOn(container).expectStatus('a.txt', 'pending')
  expect(complain).not.toHaveBeenCalled()
  act(() => root.unmount())
})
