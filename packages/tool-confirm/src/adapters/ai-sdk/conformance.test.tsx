import { useChat } from '@ai-sdk/react'
import { act, renderHook } from '@testing-library/react'
import { describeAdapter } from '../../../test/adapter-conformance.tsx'
import { createBackend } from '../../../test/ai-sdk-backend.ts'
import { carryResumes, conformanceSettings } from '../../../test/ai-sdk-chat.tsx'
import { createGate } from '../../server/index.ts'
import { useChatApprovals } from './index.ts'

for (const gated of [false, true]) {
  describeAdapter(gated ? 'ai-sdk behind the gate' : 'ai-sdk on an unchanged backend', {
    batched: true,
    carried: true,
    async start(script) {
      const { store, session, carry } = script
      const backend = createBackend({ ...conformanceSettings(script), gate: gated && createGate() })
      carryResumes(backend, carry)
      const { result } = renderHook(() =>
        useChatApprovals(useChat({ id: session, transport: backend.transport }), { store }),
      )
      await act(() => result.current.sendMessage({ text: 'go' }))
      const asked = result.current.messages
      return {
        replay: () => result.current.setMessages(structuredClone(asked)),
        stop: () => result.current.stop(),
        idle: backend.idle,
      }
    },
  })
}
