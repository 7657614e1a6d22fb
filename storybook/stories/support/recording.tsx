import { type ReactElement, useEffect, useRef, useState } from 'react'
import { PendingApprovals, useConfirmationStore } from 'tool-confirm'
import type { ConfirmationRun } from 'tool-confirm/core'
import { SCOPE } from './calls.ts'

/** Plays a peer's side to an adapter, and passes on each answer that the peer would get. */
export type Replay = (run: ConfirmationRun, sent: (answer: unknown) => void) => unknown

/** The params of each JSON-RPC message with this method in a recording. */
export function paramsOf<Params>(recording: string, method: string): Params[] {
  return recording
    .trim()
    .split('\n')
    .map((line) => (JSON.parse(line) as { message: { method?: string; params: Params } }).message)
    .filter((message) => message.method === method)
    .map(({ params }) => params)
}

/** The approvals of a recorded turn, a Stop button, and what went back to the agent. */
export function Recording({ replay }: { replay: Replay }): ReactElement {
  const run = useConfirmationStore().openRun({ scope: SCOPE })
  const [answers, setAnswers] = useState<string[]>([])
  const started = useRef(false)
  useEffect(() => {
    if (started.current) return
    started.current = true
    replay(run, (answer) => setAnswers((all) => [...all, JSON.stringify(answer)]))
  }, [replay, run])

  return (
    <>
      <PendingApprovals />
      <p>
        <button onClick={() => run.close('cancelled')}>Stop</button>
      </p>
      <div role="log" aria-label="Sent to the agent" style={{ overflowWrap: 'anywhere' }}>
        {answers.map((answer, index) => (
          <p key={index}>
            Sent: <code>{answer}</code>
          </p>
        ))}
      </div>
    </>
  )
}
