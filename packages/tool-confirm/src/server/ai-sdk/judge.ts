import { EDITED, type Word } from '../../protocol/ai-sdk-note.ts'
import { isText, stableJson } from '../../core/values.ts'
import type { ApprovalKey, ApprovalState, Resolution } from '../types.ts'
import { denialOf, own, type Stance } from './host-policy.ts'
import { endingOfState } from './notes.ts'
import type { PostedCall } from './read-history.ts'
import { type Call, refused, type Ticket, type Turn } from './ticket.ts'

/** What the gate makes of the calls in a posted history. */
export interface Judge {
  lookUp: (call: PostedCall) => Promise<ApprovalState | undefined>
  /** Hands the gate a call's answer, if it has one, and says where the call then stands. */
  decide: (call: PostedCall) => Promise<Pick<Ticket, 'state' | 'refusal' | 'isUnknown'>>
  /** Makes sure that a call does not start from now on, and says what became of it. */
  close: (call: PostedCall) => Promise<Word | undefined>
  /** Counts a denial from earlier in the turn towards "asked before". */
  recall: (call: PostedCall) => Promise<void>
}

const NO_RECORD = 'The server has no record of this approval.'

/** What the model is told about a call that the gate does not know. */
export const NOT_KNOWN: string = `${NO_RECORD} The tool did not run now. Whether it ran earlier is not known.`

const AFTER_ALLOW = {
  started: 'This call was allowed and started. Its outcome is not known.',
  done: 'This call was allowed and already ran.',
  failed: 'This call was allowed, and already ran and failed.',
}

/** Whether a call is allowed and has yet to start. */
export function isUnused(state: ApprovalState | undefined): boolean {
  return state?.status === 'allowed' && !state.outcome
}

/** The SDK's own yes or no decides. The note only picks among the choices that agree with it. */
function postedAnswer({ response, note }: PostedCall): Pick<Resolution, 'decision' | 'editedArgs'> {
  const effect = response?.approved === true ? 'allow' : 'deny'
  const edit = effect === 'allow' && note?.answer === EDITED ? note.edit : undefined
  const chosen = edit ? edit.choiceId : note?.answer
  const agrees = typeof chosen === 'string' && chosen.startsWith(`${effect}_`)
  return { decision: agrees ? chosen : `${effect}_once`, editedArgs: edit?.args }
}

/** Whether an allow that came from elsewhere would run what this person has denied or changed. */
function isOverruled(call: PostedCall, state: ApprovalState): boolean {
  if (!call.response) return false
  // The end of a wait is no Deny, but it must not let a rule from another chat run the call.
  if (call.note?.answer === null) return state.by === 'rule'
  if (!call.response.approved) return true
  const { editedArgs } = postedAnswer(call)
  if (editedArgs === undefined) return false
  return stableJson(editedArgs) !== stableJson(state.editedArgs ?? call.part.input)
}

/** Makes the judge of one request. */
export function createJudge(
  { gate, run, who, tools }: Turn,
  stanceOn: (call: Call) => Promise<Stance>,
): Judge {
  const { user, session } = who
  const stillWaiting: string[] = []

  function approvalKey({ approvalId }: PostedCall): ApprovalKey {
    return { user, session, approvalId: approvalId! }
  }

  function lookUp(call: PostedCall): Promise<ApprovalState | undefined> {
    return gate.getApproval(approvalKey(call))
  }

  /** Runs nothing: on a run that has ended, it withdraws an unused allow or gives the recorded result. */
  function consumeUnrun(
    { approvalId, part }: PostedCall,
    on = stoppedRun(),
  ): ReturnType<typeof run.consume> {
    return on.consume(
      { approvalId: approvalId!, toolName: part.toolName, args: part.input },
      () => {},
    )
  }

  function stoppedRun(): typeof run {
    return gate.openRun({ user, session, signal: AbortSignal.abort() })
  }

  async function withdraw(call: PostedCall): Promise<ApprovalState | undefined> {
    await consumeUnrun(call)
    return lookUp(call)
  }

  // A run lasts one request, so it must be shown each denial of the turn again.
  async function count(call: PostedCall, state: ApprovalState | undefined): Promise<void> {
    if (state?.status === 'denied') await consumeUnrun(call, run)
  }

  async function resolve(call: PostedCall): Promise<string | undefined> {
    const { part, note, response } = call
    if (!response) return undefined
    if (note?.answer === null) return (await gate.cancel(approvalKey(call))).error
    const listed = Array.isArray(note?.keepWaiting) ? note.keepWaiting.filter(isText) : []
    const { error } = await gate.resolve({
      ...approvalKey(call),
      ...postedAnswer(call),
      reason: response.reason,
      call: { toolName: part.toolName, args: part.input },
      keepWaiting: [...listed, ...stillWaiting],
    })
    return error
  }

  async function decide(call: PostedCall): ReturnType<Judge['decide']> {
    const { approvalId } = approvalKey(call)
    const error = await resolve(call)
    let state = await lookUp(call)
    if (isUnused(state) && isOverruled(call, state!)) state = await withdraw(call)
    if (!state) {
      const unknown = { approvalId, choices: [], reason: NO_RECORD, message: NOT_KNOWN }
      return { state: { ...unknown, status: 'cancelled' }, isUnknown: true }
    }
    if (state.status === 'pending') {
      stillWaiting.push(approvalId)
      const canAskAgain = !call.response || call.note?.pageVersion === 2 || state.approvers
      if (canAskAgain) return { state, refusal: error }
      return { state: refused(approvalId, error ?? 'It was not answered.') }
    }
    if (state.outcome === 'withdrawn') {
      const { message, outcome } = state
      return {
        state: { approvalId, status: 'cancelled', by: 'policy', choices: [], message, outcome },
      }
    }
    await count(call, state)
    if (!isUnused(state) || error) return { state }
    const stance = await stanceOn({ ...call.part, input: state.editedArgs ?? call.part.input })
    if (stance.type !== 'denied') return { state }
    const after = await withdraw(call)
    return { state: after?.outcome === 'withdrawn' ? refused(approvalId, denialOf(stance)) : state }
  }

  async function close(call: PostedCall): Promise<Word | undefined> {
    await gate.cancel(approvalKey(call))
    let state = await lookUp(call)
    if (isUnused(state)) state = await withdraw(call)
    if (!state) return undefined
    const word = { approvalId: state.approvalId, outcome: endingOfState(state) }
    const { outcome = 'started' } = state
    if (state.status !== 'allowed' || outcome === 'withdrawn') {
      return { ...word, message: state.message ?? '' }
    }
    if (outcome === 'started') return { ...word, message: AFTER_ALLOW.started, provisional: true }
    const ending = await consumeUnrun(call)
    const kept = ending.status === 'already-ran' ? ending.result : undefined
    const opening = AFTER_ALLOW[outcome]
    if (kept?.status === 'failed') return { ...word, message: `${opening} ${kept.error}` }
    const result = kept && { value: kept.value ?? null }
    // `toModelOutput` may be there to keep part of a result from the model.
    const isShown = result && own(tools, call.part.toolName)?.toModelOutput === undefined
    const rest = isShown
      ? `Its result: ${JSON.stringify(result.value)}`
      : 'Its result did not reach this chat.'
    return { ...word, message: `${opening} ${rest}`, result }
  }

  return { lookUp, decide, close, recall: async (call) => count(call, await lookUp(call)) }
}
