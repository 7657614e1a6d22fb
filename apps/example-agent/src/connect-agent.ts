import {
  client,
  type PromptRequest,
  type SessionUpdate,
  type StopReason,
} from '@agentclientprotocol/sdk'
import { createWebSocketStream } from '@agentclientprotocol/sdk/experimental/ws-client'
import type { ConfirmationRun } from 'tool-confirm/core'
import { type AcpAdapter, acpAdapter } from 'tool-confirm/acp'

/** A session with the agent. It takes one prompt at a time. */
export interface AgentSession {
  /** Resolves with why the turn ended. Closing the run as cancelled stops it. */
  prompt: (
    text: string,
    run: ConfirmationRun,
    show: (update: SessionUpdate) => void,
  ) => Promise<StopReason>
}

/** The page is the ACP client. The server only carries its messages to the agent's process. */
export async function connectAgent(cwd: string): Promise<AgentSession> {
  let turn: { acp: AcpAdapter; show: (update: SessionUpdate) => void } | undefined

  const { agent } = client()
    .onNotification('session/update', ({ params }) => {
      turn?.acp.sessionUpdate(params)
      turn?.show(params.update)
    })
    .onRequest('session/request_permission', ({ params, signal }) => {
      return (
        turn?.acp.requestPermission(params, { signal }) ?? { outcome: { outcome: 'cancelled' } }
      )
    })
    .connect(createWebSocketStream(`ws://${location.host}/agent`))

  await agent.request('initialize', { protocolVersion: 1 })
  const { sessionId, modes } = await agent.request('session/new', { cwd, mcpServers: [] })
  // Claude's agent starts in a mode in which a classifier answers for the person.
  if (modes?.availableModes.some(({ id }) => id === 'default')) {
    await agent.request('session/set_mode', { sessionId, modeId: 'default' })
  }

  return {
    async prompt(text, run, show) {
      if (run.signal.aborted) return 'cancelled'
      // If this cannot be sent, the prompt fails too, and says why.
      const cancel = (): void => void agent.notify('session/cancel', { sessionId }).catch(() => {})
      turn = { acp: acpAdapter(run), show }
      run.signal.addEventListener('abort', cancel)
      try {
        const request: PromptRequest = { sessionId, prompt: [{ type: 'text', text }] }
        return (await agent.request('session/prompt', request)).stopReason
      } finally {
        run.signal.removeEventListener('abort', cancel)
      }
    },
  }
}
