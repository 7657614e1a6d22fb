import { useRef, useState } from 'react'
import type { ConfirmationRun, ConfirmationStore } from 'tool-confirm/core'
import { type AgentSession, connectAgent } from './connect-agent.ts'
import { applyUpdate, endParts, type Part } from './parts.ts'

/** A prompt and the agent's reply. */
export interface Turn {
  scope: string
  prompt: string
  parts: Part[]
  /** How the turn stands, where the reply does not show it. */
  note?: string
  error?: string
}

interface AgentChat {
  turns: Turn[]
  send: (prompt: string) => Promise<void>
  /** Stops the turn. There is none while no turn runs. */
  stop?: () => void
}

const STOPPING = 'The agent was told to stop, and has not stopped yet.'

const ENDINGS: Record<string, string | undefined> = {
  end_turn: undefined,
  cancelled: 'The agent stopped.',
  refusal: 'The agent refused to go on.',
  max_tokens: 'The agent reached its length limit before it had finished.',
  max_turn_requests: 'The agent reached its limit of steps before it had finished.',
}

function noteOn(stopReason: string, wasStopped: boolean): string | undefined {
  if (wasStopped && stopReason === 'end_turn') {
    return 'The agent did not stop when told to. It went on to the end of its turn.'
  }
  return stopReason in ENDINGS ? ENDINGS[stopReason] : `The agent ended its turn: ${stopReason}.`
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
    const showStopping = (): void => change(() => ({ note: STOPPING }))
    run.signal.addEventListener('abort', showStopping)
    let note: string | undefined
    try {
      session.current ??= await connectAgent(cwd)
      const stopReason = await session.current.prompt(prompt, run, (update) =>
        change(({ parts }) => ({ parts: applyUpdate(parts, update) })),
      )
      note = noteOn(stopReason, run.signal.aborted)
    } catch (error) {
      change(() => ({ error: error instanceof Error ? error.message : 'The connection failed' }))
    }
    run.signal.removeEventListener('abort', showStopping)
    run.close('cancelled')
    change(({ parts }) => ({ parts: endParts(parts), note }))
    setLiveRun(undefined)
  }

  return { turns, send, stop: liveRun && (() => liveRun.close('cancelled')) }
}
