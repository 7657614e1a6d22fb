import { toReply } from '../../client/endpoint.ts'
import { replyError } from '../../client/errors.ts'
import { Refusal, refusalBecause } from '../../core/approval/refusal.ts'
import { statusAskedBy } from '../../core/approval/status.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../core/types.ts'
import { messageOf, stableJson } from '../../core/values.ts'
import { checkEditFits } from './check-edit.ts'
import { recordOf } from './fields.ts'

/** How a call ended, as a server's result shows it. */
export type Fate = Pick<Outcome, 'status' | 'execution' | 'editedArgs' | 'confirmed'>

/**
 * What a result shows of one call: its fate; `taken` if the server took an answer and says no
 * more; or `unconfirmed` if it does not show even that.
 */
export type Shown = Fate | 'taken' | 'unconfirmed'

/** What came of a resume that reached the server. */
export interface Resumed<Result> {
  result: Result
  /** `sent` holds every answer that may have reached the server for that call, oldest first. */
  shows: (approvalId: string, sent: Answer[]) => Shown
}

/** How a paused run goes on. Either step may throw, which leaves the buttons. */
export interface Resumer<Result> {
  /** The JSON Schema that an edit of a call must fit. */
  editSchema: (approvalId: string) => unknown
  /** Whatever else must succeed first. Nothing has been sent if it fails. */
  prepare: (answers: Answer[]) => unknown
  /** Throws a `Refusal` if the server certainly did not take the answers. */
  resume: (answers: Answer[]) => Promise<Resumed<Result>>
}

/** Whether an answer lets its call run. */
export function allows({ choice }: Answer): boolean {
  return choice.effect === 'allow'
}

/** An SDK's error for an HTTP reply, in words for a person: a `Refusal` for a 400, 401 or 403. */
export function asRefusal(error: unknown): unknown {
  const { status } = recordOf(error)
  if (typeof status !== 'number' || status < 400) return error
  const plain = replyError(toReply(status, messageOf(error).replace(/^HTTP \d+:?\s*/, '')))
  plain.cause = error
  if (status !== 400 && status !== 401 && status !== 403) return plain
  return new Refusal(plain.message, { cause: error, code: plain.code, retryable: status === 401 })
}

function explains(answer: Answer, { status, editedArgs }: Fate): boolean {
  if (statusAskedBy(answer.choice) !== status) return false
  return editedArgs === undefined || stableJson(editedArgs) === stableJson(answer.editedArgs)
}

/**
 * How a call ended, given every answer sent for it. A server keeps the first that reaches it, and
 * one whose reply was lost may have. Nothing is returned if the last answer stands.
 */
function endingAfter(sent: Answer[], shown: Shown): Omit<Outcome, 'approvalId'> | undefined {
  if (shown === 'unconfirmed') {
    return sent.some(allows) ? { status: 'unknown' } : { status: 'denied', confirmed: false }
  }
  const fitting = shown === 'taken' ? sent : sent.filter((answer) => explains(answer, shown))
  const versions = new Set(fitting.map((one) => stableJson([allows(one), one.editedArgs])))
  if (versions.size > 1) return { status: 'unknown' }
  if (shown === 'taken') return undefined
  if (fitting.at(-1) === sent.at(-1)) return shown
  return { ...shown, choiceId: null, editedArgs: shown.editedArgs ?? fitting[0]?.editedArgs }
}

/**
 * Asks about the calls of a paused run as one batch, and resumes it with the answers. Resolves
 * with the result, or with nothing if every call ended before a resume got through.
 */
export async function askAndResume<Result>(
  run: ConfirmationRun,
  requests: ApprovalRequest[],
  { editSchema, prepare, resume }: Resumer<Result>,
): Promise<Result | undefined> {
  const askedAt = Date.now()
  let sent: Answer[] = []
  let inFlight: Promise<Outcome[]> | undefined
  let resumed: Resumed<Result> | undefined

  // `prepare` can take as long as a person does.
  function isInTime({ approvalId }: Answer): boolean {
    const { expiresInMs = Infinity } = requests.find((one) => one.approvalId === approvalId)!
    return Date.now() < askedAt + expiresInMs
  }

  function outcomeFor(answer: Answer, wasSent: boolean, { shows }: Resumed<Result>): Outcome[] {
    const { approvalId } = answer
    const own = sent.filter((one) => one.approvalId === approvalId)
    if (!wasSent) return [{ approvalId, status: own.some(allows) ? 'unknown' : 'expired' }]
    const ending = endingAfter(own, shows(approvalId, own))
    return ending ? [{ ...ending, approvalId }] : []
  }

  async function send(chosen: Answer[]): Promise<Outcome[]> {
    try {
      for (const one of chosen) await checkEditFits(one.editedArgs, editSchema(one.approvalId))
      await prepare(chosen)
    } catch (cause) {
      throw cause instanceof Refusal ? cause : new Refusal(messageOf(cause), { cause })
    }
    if (run.signal.aborted) throw refusalBecause('The turn was stopped.')
    const answers = chosen.filter(isInTime)
    const sentBefore = sent
    sent = [...sent, ...answers]
    const reply = await resume(answers).catch((error: unknown) => {
      if (error instanceof Refusal) sent = sentBefore
      throw error
    })
    resumed = reply
    return chosen.flatMap((answer) => outcomeFor(answer, answers.includes(answer), reply))
  }

  await run.ask(requests, (chosen) => (inFlight = send(chosen)))
  // Stop and a deadline end a card at once, but a resume that is on its way still counts.
  await inFlight?.catch(() => {})
  return resumed?.result
}
