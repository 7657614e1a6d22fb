import { useLocalRuntime } from '@assistant-ui/react'
import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { call, createBackend, lostReply, testGate } from '../../../test/ai-sdk-backend.ts'
import { refocus } from '../../../test/ai-sdk-chat.tsx'
import {
  aiSdkRuntime,
  asking,
  externalRuntime,
  openThread,
} from '../../../test/assistant-ui-thread.tsx'
import { claimOf } from '../../core/index.ts'

async function press(name) {
  await waitFor(() => expect(screen.getByRole('button', { name })).toBeEnabled())
  await act(async () => fireEvent.click(screen.getByRole('button', { name })))
}

const expectClaim = (thread, claim) =>
  waitFor(() => expect(claimOf(thread.store.list()[0])).toBe(claim))
const allowAnyway = (thread) => act(() => thread.store.decide(thread.store.list()[0], 'allow_once'))

it("cancels on the composer's Stop, on an external store", async () => {
  const handlers = { onCancel: vi.fn(async () => {}), onRespondToToolApproval: vi.fn() }
  const host = externalRuntime(
    [{ id: 'reply', role: 'assistant', content: [asking('a.txt')] }],
    handlers,
  )
  host.state.setState({ isRunning: true })
  const thread = openThread(host.useRuntime)
  await thread.expectStatus('a.txt', 'pending')
  await press('Stop')
  await expectClaim(thread, 'ended-here')
  await allowAnyway(thread)
  expect(handlers.onCancel).toHaveBeenCalledOnce()
  expect(handlers.onRespondToToolApproval).not.toHaveBeenCalled()
})

it.each([
  ['Stop', true],
  ['Stop waiting', false],
])('cancels on %s, on a local runtime', async (button, streams) => {
  let runs = 0
  const model = {
    async *run({ abortSignal }) {
      runs++
      const content = [{ ...asking('a.txt'), argsText: '{}' }]
      yield { content }
      if (streams) await new Promise((resolve) => abortSignal.addEventListener('abort', resolve))
      yield { content, status: { type: 'requires-action', reason: 'tool-calls' } }
    },
  }
  const thread = openThread(function useRuntime() {
    return useLocalRuntime(model)
  })
  await thread.say('go')
  await thread.expectStatus('a.txt', 'pending')
  await press(button)
  await expectClaim(thread, 'ended-here')
  await allowAnyway(thread)
  expect(runs).toBe(1)
})

async function onAiSdk(settings = {}) {
  const backend = createBackend({ gate: testGate(), ...settings })
  const thread = openThread(aiSdkRuntime(backend), { settings: backend.endpoint })
  await thread.say('go')
  await thread.expectStatus('a.txt', 'pending')
  return { backend, thread }
}

it("starts nothing after the composer's Stop, on the AI SDK runtime", async () => {
  const { promise, resolve } = Promise.withResolvers()
  const { backend, thread } = await onAiSdk({
    steps: [[call('a.txt')], [call('b.txt', 'call_1')]],
    execute: () => promise,
  })
  await thread.click('a.txt', 'allow_session')
  await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
  await press('Stop')
  await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
  resolve()
  await act(() => backend.idle())
  expect(backend.executed).toEqual(['a.txt'])
})

it('cancels a waiting call at the gate, on the AI SDK runtime', async () => {
  const { backend, thread } = await onAiSdk()
  await press('Stop waiting')
  await expectClaim(thread, 'not-run')
  expect(backend.executed).toEqual([])
})

it("leaves a second person's call waiting through a message, and runs it once allowed", async () => {
  const gate = testGate({ tools: { remove: { approvers: ['finance'] } } })
  const { backend, thread } = await onAiSdk({ gate })
  await thread.say('Any news?')
  await waitFor(() => expect(thread.container).toHaveTextContent('Finished.'))
  await thread.expectStatus('a.txt', 'pending')
  expect(backend.lastPrompt()).toContain('waits for a second person')
  const { approvalId } = thread.store.list()[0]
  const actor = { user: 'bo', roles: ['finance'] }
  await gate.resolve({
    user: 'user',
    session: thread.chat.id,
    approvalId,
    decision: 'allow',
    actor,
  })
  await refocus()
  await expectClaim(thread, 'done')
  expect(backend.lastPrompt()).toContain('Removed a.txt')
  expect(backend.executed).toEqual(['a.txt'])
})

it('cancels at the gate when the reply is regenerated', async () => {
  const { backend, thread } = await onAiSdk()
  backend.faults.push(() => new Promise(() => {}))
  await act(async () => thread.aui.thread.message({ index: 1 }).reload())
  await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
})

it.each([
  [false, /may have run/],
  [true, /already ran/],
])(
  'tells the model of a lost Allow when a new message follows, behind the gate: %s',
  async (gated, told) => {
    const backend = createBackend({ gate: gated && testGate() })
    const thread = openThread(aiSdkRuntime(backend))
    await thread.say('go')
    await thread.expectStatus('a.txt', 'pending')
    backend.faults.push(lostReply)
    await thread.click('a.txt', 'allow_once')
    await thread.expectFailure('a.txt')
    await thread.say('next')
    await waitFor(() => expect(thread.container).toHaveTextContent('Finished.'))
    expect(backend.lastPrompt()).toMatch(told)
    await expectClaim(thread, gated ? 'done' : 'may-have-run')
    expect(backend.executed).toEqual(['a.txt'])
  },
)
