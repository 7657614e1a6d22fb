import { useRef, useState } from 'react'
import type { ConfirmationRun, ConfirmationStore } from 'tool-confirm/core'
import { type AgentSession, connectAgent } from './connect-agent.ts'
import { applyUpdate, endParts, type Part } from './parts.ts'

/** A prompt and the agent's reply. */
export interface Turn {
  scope: string
  prompt: string
  parts: Part[]
  error?: string
}

interface AgentChat {
  turns: Turn[]
  send: (prompt: string) => Promise<void>
  /** Stops the turn. There is none while no turn runs. */
  stop?: () => void
}

/** A chat with the agent, which is started by the first prompt, and again after a failure to start. */
export function useAgent(store: ConfirmationStore, cwd: string): AgentChat {
  const [turns, setTurns] = useState<Turn[]>([])
  const [liveRun, setLiveRun] = useState<ConfirmationRun>()
  const session = useRef<AgentSession>(undefined)

  async function send(prompt: string): Promise<void> {
    const scope = crypto.randomUUID()
    const run = store.openRun({ scope })
    const change = (next: (turn: Turn) => Partial<Turn>): void =>
      setTurns((all) =>
        all.map((turn) => (turn.scope === scope ? { ...turn, ...next(turn) } : turn)),
      )

    setTurns((all) => [...all, { scope, prompt, parts: [] }])
    setLiveRun(run)
    try {
      session.current ??= await connectAgent(cwd)
      await session.current.prompt(prompt, run, (update) =>
        change(({ parts }) => ({ parts: applyUpdate(parts, update) })),
      )
    } catch (error) {
      change(() => ({ error: error instanceof Error ? error.message : 'The connection failed' }))
    }
    run.close('cancelled')
    change(({ parts }) => ({ parts: endParts(parts) }))
    setLiveRun(undefined)
  }

  return { turns, send, stop: liveRun && (() => liveRun.close('cancelled')) }
}
