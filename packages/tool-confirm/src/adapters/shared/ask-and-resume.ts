import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, FinalStatus, Outcome } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'

/** What a result shows of one call. `unconfirmed` casts doubt on an allow, but not on a denial. */
export type Shown = FinalStatus | 'unconfirmed' | undefined

/** What came of a resume that the server took. */
export interface Resumed<Result> {
  result: Result
  shows: (answer: Answer) => Shown
}

/** How a paused run goes on. Either step may throw, which leaves the buttons. */
export interface Resumer<Result> {
  /** Whatever must succeed first. Nothing has been sent if it fails. */
  prepare: (answers: Answer[]) => void | Promise<void>
  resume: (answers: Answer[]) => Promise<Resumed<Result>>
}

function allows({ choice }: Answer): boolean {
  return choice.effect === 'allow'
}

/**
 * How a call ended, given every answer sent for it. A server keeps the first that reaches it, and
 * one whose reply was lost may have. Nothing is returned if the last answer stands.
 */
function endingOf(sent: Answer[], shown: Shown): Omit<Outcome, 'approvalId'> | undefined {
  if (shown === 'unconfirmed') return sent.some(allows) ? { status: 'unknown' } : undefined
  const fitting = sent.filter((one) => !shown || shown === (allows(one) ? 'allowed' : 'denied'))
  const versions = new Set(fitting.map((one) => stableJson([allows(one), one.editedArgs])))
  if (versions.size > 1) return { status: 'unknown' }
  if (!shown || fitting.at(-1) === sent.at(-1)) return undefined
  return { status: shown, choiceId: null, editedArgs: fitting[0]?.editedArgs }
}

/**
 * Asks about the calls of a paused run as one batch, and resumes it with the answers. Resolves
 * with the result, or with nothing if every call ended before a resume got through.
 */
export async function askAndResume<Result>(
  run: ConfirmationRun,
  requests: ApprovalRequest[],
  { prepare, resume }: Resumer<Result>,
): Promise<Result | undefined> {
  const askedAt = Date.now()
  const sent: Answer[] = []
  let inFlight: Promise<Outcome[]> | undefined
  let resumed: Resumed<Result> | undefined

  const sentFor = (id: string): Answer[] => sent.filter(({ approvalId }) => approvalId === id)

  function unanswered(approvalId: string, status: FinalStatus): Outcome {
    return { approvalId, status: sentFor(approvalId).some(allows) ? 'unknown' : status }
  }

  // The store's own timer runs late in a background tab.
  function isInTime({ approvalId }: Answer): boolean {
    const { expiresInMs = Infinity } = requests.find((one) => one.approvalId === approvalId)!
    return Date.now() < askedAt + expiresInMs
  }

  async function send(chosen: Answer[]): Promise<Outcome[]> {
    await prepare(chosen)
    if (run.signal.aborted) return chosen.map((one) => unanswered(one.approvalId, 'cancelled'))
    const answers = chosen.filter(isInTime)
    sent.push(...answers)
    resumed = await resume(answers)
    const { shows } = resumed
    return chosen.flatMap((answer) => {
      const { approvalId } = answer
      if (!answers.includes(answer)) return unanswered(approvalId, 'expired')
      const ending = endingOf(sentFor(approvalId), shows(answer))
      return ending ? { ...ending, approvalId } : []
    })
  }

  const outcomes = await run.ask(requests, (chosen) => {
    inFlight = send(chosen)
    return inFlight
  })
  // Stop and a deadline end a card at once, but a resume that is on its way still counts.
  await inFlight?.catch(() => {})
  if (resumed || !run.signal.aborted) return resumed?.result
  // The store takes any failed allow as one that may have arrived, though some never left.
  for (const { approvalId, status } of outcomes) {
    if (status === 'unknown') run.settle(unanswered(approvalId, 'cancelled'))
  }
  return undefined
}
