import { act, waitFor } from '@testing-library/react'
import { assert } from 'vitest'
import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { createBackend } from '../../../test/ai-sdk-backend.ts'
import { carryResumes, conformanceSettings } from '../../../test/ai-sdk-chat.tsx'
import {
  aiSdkRuntime,
  asking,
  externalRuntime,
  openThread,
} from '../../../test/assistant-ui-thread.tsx'
import { createGate } from '../../server/index.ts'

describeAdapter('assistant-ui on the AI SDK runtime', {
  batched: true,
  carried: true,
  async start(script) {
    const backend = createBackend({ ...conformanceSettings(script), gate: createGate() })
    carryResumes(backend, script.carry)
    const thread = openThread(aiSdkRuntime(backend), { store: script.store })
    await thread.say('go')
    await waitFor(() => assert(script.store.list(script.scope).length > 0))
    const asked = thread.chat.messages
    return {
      replay: () => thread.chat.setMessages(structuredClone(asked)),
      // assistant-ui has a Stop button only while a reply streams.
      stop: () =>
        thread.aui.thread.getState().isRunning
          ? thread.aui.thread.cancelRun()
          : thread.aui.thread.append('next'),
      idle: backend.idle,
    }
  },
})

describeAdapter('assistant-ui on an external store', {
  batched: false,
  carried: true,
  async start({ store, scope, steps, execute, carry }) {
    const verdicts = new Map()
    const paths = new Map()
    const messageOf = (step, index) => ({
      id: `${scope}-${index}`,
      role: 'assistant',
      content: step.map(({ path, toolCallId }) => asking(path, {}, toolCallId)),
    })
    for (const { path } of steps.flat()) paths.set(`approval-${path}`, path)
    const first = [messageOf(steps[0], 0)]
    const host = externalRuntime(first, {
      onCancel: async () => host.state.setState({ isRunning: false }),
      async onRespondToToolApproval({ approvalId, approved }) {
        await carry(async () => {
          if (verdicts.has(approvalId)) return
          verdicts.set(approvalId, approved)
          if (approved) execute(paths.get(approvalId))
        })
        host.record(approvalId, { approved: verdicts.get(approvalId) })
        const { messages } = host.state.getState()
        const next = steps[messages.length]
        if (next) host.state.setState({ messages: [...messages, messageOf(next, messages.length)] })
      },
    })
    const thread = openThread(host.useRuntime, { store })
    await act(async () => host.state.setState({ isRunning: true }))
    return {
      replay: () => host.state.setState({ messages: structuredClone(first) }),
      stop: () => thread.aui.thread.cancelRun(),
      idle: async () => {},
    }
  },
})
