import { makeAssistantToolUI, useExternalStoreRuntime, useLocalRuntime } from '@assistant-ui/react'
import { act, waitFor } from '@testing-library/react'
import { lastAssistantMessageIsCompleteWithApprovalResponses as sendAutomaticallyWhen } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { call, createBackend, lostReply, testGate } from '../../../test/ai-sdk-backend.ts'
import {
  aiSdkRuntime,
  asking,
  externalRuntime,
  grouped,
  openThread,
} from '../../../test/assistant-ui-thread.tsx'
import { createConfirmationStore } from '../../index.ts'
import { useSseChat } from '../sse/index.ts'

const reply = (...content) => [{ id: 'reply', role: 'assistant', content }]
const expectText = (thread, text) => waitFor(() => expect(thread.container).toHaveTextContent(text))
const isOnItsCard = (thread, path) => !thread.card(path).closest('[data-tool-confirm="pending"]')

function hostWith(...content) {
  const onRespondToToolApproval = vi.fn(async () => {})
  return {
    ...externalRuntime(reply(...content), { onRespondToToolApproval }),
    answers: () => onRespondToToolApproval.mock.calls.flat(),
  }
}

describe('drawing', () => {
  const ByName = makeAssistantToolUI({ toolName: 'named', render: () => 'By name' })
  const toolkit = { kit: { type: 'backend', render: () => 'Toolkit' } }
  const parts = ['kit', 'named', 'other'].map((toolName) => ({
    ...asking(`${toolName}.txt`),
    toolName,
  }))

  it('gives controls to a toolkit UI, a by-name UI and the fallback', async () => {
    const host = hostWith()
    const thread = openThread(host.useRuntime, { extra: <ByName />, toolkit })
    act(() => host.state.setState({ messages: reply(...parts) }))
    await expectText(thread, /Toolkit.*By name.*Fallback/)
    for (const { args } of parts) {
      expect(isOnItsCard(thread, args.path)).toBe(true)
      await thread.click(args.path, 'allow_once')
    }
    expect(host.answers().map(({ approvalId }) => approvalId)).toEqual(
      parts.map(({ approval }) => approval.id),
    )
  })

  it('keeps the controls of a call whose UI registers late', async () => {
    const thread = openThread(hostWith(parts[1]).useRuntime)
    thread.rerender({ extra: <ByName /> })
    await thread.expectStatus('named.txt', 'pending')
    expect(isOnItsCard(thread, 'named.txt')).toBe(true)
  })

  it('opens a group whose last call is finished, while the message still streams', async () => {
    const done = { type: 'tool-call', toolCallId: 'done', toolName: 'list', args: {}, result: 'ok' }
    const host = hostWith(done)
    const thread = openThread(host.useRuntime, { draw: grouped })
    await waitFor(() =>
      expect(thread.container.querySelector('[aria-expanded="false"]')).toBeTruthy(),
    )
    act(() =>
      host.state.setState({
        messages: reply(asking('a.txt'), asking('b.txt'), done),
        isRunning: true,
      }),
    )
    await expectText(thread, '2 waiting for approval')
    expect(thread.card('a.txt')).toBeVisible()
    expect(isOnItsCard(thread, 'b.txt')).toBe(true)
  })

  it("draws a call that the host's own closed group leaves out", async () => {
    const host = hostWith(asking('a.txt'))
    const thread = openThread(host.useRuntime, { draw: () => grouped(() => 'Closed') })
    await thread.click('a.txt', 'deny_once')
    expect(host.answers()).toEqual([{ approvalId: 'approval-a.txt', approved: false }])
  })
})

describe("the host's own approvals", () => {
  const options = [
    { id: 'once', kind: 'allow-once' },
    { id: 'always', kind: 'allow-always', grants: ['rm *'] },
    { id: 'later', kind: '_snooze' },
  ]

  it('offers its options, and reports what the host records, not what the runtime took', async () => {
    const host = hostWith(asking('a.txt', { options, prompt: 'Remove it?' }))
    const thread = openThread(host.useRuntime)
    await expectText(thread, /Remove it\?.*rm \*/)
    expect(thread.store.list()[0].choices.map(({ id }) => id)).toEqual([
      'once',
      'always',
      'deny_once',
    ])
    await thread.click('a.txt', 'always')
    await thread.click('a.txt', 'deny_once')
    await thread.expectStatus('a.txt', 'sending')
    expect(host.answers()).toEqual([
      { approvalId: 'approval-a.txt', approved: true, optionId: 'always' },
    ])
    act(() => host.record('approval-a.txt', { resolution: 'expired' }))
    await thread.expectStatus('a.txt', 'expired')
  })

  it("shows an option's warning, and keeps shortcuts from its call", async () => {
    const confirm = { title: 'This cannot be undone.' }
    const thread = openThread(
      hostWith(asking('a.txt', { options: [{ ...options[0], confirm }] })).useRuntime,
    )
    await expectText(thread, confirm.title)
    expect(thread.store.list()[0].deliberate).toBe(true)
  })

  it('can be denied with a reason, though no option rejects', async () => {
    const host = hostWith(asking('a.txt', { options }))
    const thread = openThread(host.useRuntime)
    await thread.expectStatus('a.txt', 'pending')
    await act(
      async () => void thread.store.decide(thread.store.list()[0], 'deny_once', { reason: 'No' }),
    )
    expect(host.answers()).toEqual([
      { approvalId: 'approval-a.txt', approved: false, reason: 'No' },
    ])
  })

  it('leaves questions and interrupts alone, and shows decided calls as records', async () => {
    const interrupt = {
      ...asking('human'),
      approval: undefined,
      interrupt: { type: 'human', payload: {} },
    }
    const questions = ['select', 'text', 'questions'].map((display) => asking(display, { display }))
    const host = hostWith(
      ...questions,
      interrupt,
      asking('a.txt', { approved: true, isAutomatic: true }),
      asking('b.txt', { resolution: 'cancelled' }),
    )
    const thread = openThread(host.useRuntime)
    await expectText(thread, 'Allowed by policy')
    expect(thread.store.list().map(({ status }) => status)).toEqual(['allowed', 'cancelled'])
  })

  it('never answers the first of two namesakes in place of the second', async () => {
    const host = hostWith()
    const twins = [asking('a.txt', {}, 'call_0'), asking('b.txt', {}, 'call_0')]
    const thread = openThread(host.useRuntime)
    act(() => host.state.setState({ messages: reply(...twins) }))
    await thread.click('b.txt', 'allow_once')
    await waitFor(() =>
      expect(thread.card('b.txt').dataset.status === 'pending' || host.answers().length > 0).toBe(
        true,
      ),
    )
    expect(host.answers().map(({ approvalId }) => approvalId)).not.toContain('approval-a.txt')
  })

  it('holds an answer until the local runtime stops streaming, and closes on a new message', async () => {
    const { promise: streaming, resolve: endStream } = Promise.withResolvers()
    const executed = []
    const model = {
      async *run({ unstable_getMessage, messages }) {
        const [earlier] = unstable_getMessage().content
        if (earlier?.approval.approved) executed.push(earlier.args.path)
        if (earlier) return yield { content: [{ type: 'text', text: 'Finished.' }] }
        const content = [{ ...asking(messages.at(-1).content[0].text), argsText: '{}' }]
        yield { content }
        await streaming
        yield { content, status: { type: 'requires-action', reason: 'tool-calls' } }
      },
    }
    const thread = openThread(function useRuntime() {
      return useLocalRuntime(model)
    })
    await thread.say('a.txt')
    await thread.click('a.txt', 'allow_once')
    await thread.expectStatus('a.txt', 'sending')
    endStream()
    await expectText(thread, /Allowed by you.*Finished/)
    await thread.say('b.txt')
    await thread.expectStatus('b.txt', 'pending')
    await thread.say('c.txt')
    await thread.expectStatus('b.txt', 'cancelled')
    expect(executed).toEqual(['a.txt'])
  })
})

describe('on the AI SDK runtime', () => {
  it.each([{}, { sendAutomaticallyWhen }])(
    "offers the gate's choices, and shows a repeated call id, with %o",
    async (options) => {
      const gate = testGate()
      const backend = createBackend({
        gate,
        steps: [[call('a.txt')], [call('b.txt')], [call('c.txt')]],
      })
      const thread = openThread(aiSdkRuntime(backend, options))
      await thread.say('go')
      await thread.click('a.txt', 'allow_once')
      await thread.click('b.txt', 'allow_session')
      await expectText(thread, 'Finished.')
      expect(await gate.listRules({ user: 'user' })).toHaveLength(1)
      expect(backend.bodies).toHaveLength(3)
      expect(backend.executed).toEqual(['a.txt', 'b.txt', 'c.txt'])
    },
  )

  it.each([
    [false, 'cancelled', []],
    [true, 'unknown', ['a.txt']],
  ])(
    'keeps the record through a new message, with a lost allow %s',
    async (lost, status, executed) => {
      const backend = createBackend()
      const thread = openThread(aiSdkRuntime(backend))
      await thread.say('go')
      await thread.expectStatus('a.txt', 'pending')
      if (lost) {
        backend.faults.push(lostReply)
        await thread.click('a.txt', 'allow_once')
        await thread.expectFailure('a.txt')
      }
      await thread.say('next')
      await expectText(thread, 'Finished.')
      await thread.expectStatus('a.txt', status)
      expect(isOnItsCard(thread, 'a.txt')).toBe(true)
      expect(backend.executed).toEqual(executed)
    },
  )

  it('finds a waiting call again after a visit to another thread', async () => {
    const backend = createBackend({ gate: testGate() })
    const thread = openThread(aiSdkRuntime(backend))
    await thread.say('go')
    await thread.expectStatus('a.txt', 'pending')
    const { mainThreadId } = thread.aui.threads.getState()
    await act(async () => thread.aui.threads.switchToNewThread())
    await waitFor(() => expect(thread.store.list()).toEqual([]))
    await act(async () => thread.aui.threads.switchToThread(mainThreadId))
    await thread.click('a.txt', 'allow_once')
    await expectText(thread, 'Finished.')
    expect(backend.executed).toEqual(['a.txt'])
  })
})

it.each([false, true])(
  'draws the approvals of tool-confirm/sse, with ids on the parts %s',
  async (withIds) => {
    const gate = testGate()
    const handle = gate.handler({ authenticate: () => 'user' })
    const executed = []
    const fetch = async (url, init) => {
      if (url.endsWith('tool-confirm'))
        return handle(new Request(url, { ...init, signal: undefined }))
      return gate.stream({ user: 'user', session: 'chat' }, async (run) => {
        const remove = run.guard('remove', ({ path }) => executed.push(path))
        for (const path of ['a.txt', 'b.txt']) await remove({ path }, { toolCallId: 'call_0' })
      })
    }
    const convertMessage = ({ id, role, parts }) => ({
      id,
      role,
      content: parts.map((part) =>
        part.type === 'tool'
          ? { ...part, type: 'tool-call', approval: withIds ? { id: part.approvalId } : undefined }
          : part,
      ),
    })
    const store = createConfirmationStore()
    function useRuntime() {
      const chat = useSseChat({
        url: 'http://127.0.0.1/chat',
        confirmUrl: 'http://127.0.0.1/tool-confirm',
        session: 'chat',
        fetch,
        store,
      })
      return useExternalStoreRuntime({
        messages: chat.messages,
        isRunning: chat.status === 'streaming',
        convertMessage,
        onNew: () => chat.sendMessage({ text: 'go' }),
      })
    }
    const thread = openThread(useRuntime, { store, draw: grouped })
    await thread.say('go')
    await thread.click('a.txt', 'deny_once')
    await thread.click('b.txt', 'allow_once')
    await thread.expectStatus('a.txt', 'denied')
    await thread.expectStatus('b.txt', 'allowed')
    expect(['a.txt', 'b.txt'].map((path) => isOnItsCard(thread, path))).toEqual([true, true])
    await waitFor(() => expect(executed).toEqual(['b.txt']))
  },
)

it("names an MCP app's server, and claims nothing while the runtime holds the answer", async () => {
  const part = {
    ...asking('a.txt'),
    mcp: { app: { resourceUri: 'ui://files', serverId: 'eu-files' } },
  }
  const host = hostWith(part)
  const thread = openThread(host.useRuntime)
  await thread.expectStatus('a.txt', 'pending')
  expect(thread.card('a.txt')).toHaveTextContent('eu-files')
  await thread.click('a.txt', 'allow_once')
  const allowed = { ...part, approval: { ...part.approval, approved: true } }
  const show = (one) => act(async () => host.state.setState({ messages: reply(one) }))
  await show({ ...allowed, responseDeliveryStatus: 'queued' })
  expect(thread.card('a.txt').dataset.status).toBe('sending')
  await show(allowed)
  await thread.expectStatus('a.txt', 'allowed')
})
