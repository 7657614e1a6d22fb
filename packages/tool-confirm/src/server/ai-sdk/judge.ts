// What the gate makes of one call in a posted history.
import { isText, stableJson } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'
import { textForModel } from '../../protocol/call-record/part.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import type { ApprovalState, Resolution } from '../types.ts'
import { type Edit, objectionTo, readEdit } from './edit.ts'
import { denialIn, hostStance } from './host-policy.ts'
import type { GateCall } from './read-history.ts'
import { wordFor } from './record.ts'
import { consumeUnrun, isUnused, lookUp, own, refused, type Ticket, type Turn } from './turn.ts'

type Answer = Pick<Resolution, 'decision' | 'editedArgs' | 'reach' | 'times'>

const NO_RECORD = 'The server has no record of this approval.'
const NOT_ANSWERED = because('It was not answered.')

/** What the model is told about a call that the gate does not know. */
export const NOT_KNOWN: string = `${NO_RECORD} The tool did not run now. Whether it ran earlier is not known.`

const UNRECORDED = { reason: NO_RECORD, why: because(NO_RECORD), message: NOT_KNOWN }

const AFTER_ALLOW = {
  unused: 'This call was allowed, and has not started.',
  started: 'This call was allowed and started. Its outcome is not known.',
  done: 'This call was allowed and already ran.',
  failed: 'This call was allowed, and already ran and failed.',
}

async function withdraw(turn: Turn, call: GateCall): Promise<ApprovalState | undefined> {
  await consumeUnrun(turn, call.approvalId, call.part)
  return lookUp(turn, call.approvalId)
}

/** Counts a denial towards "asked before". A run lasts one request, so it must be shown each again. */
export async function countDenial(
  turn: Turn,
  call: GateCall,
  state?: ApprovalState,
): Promise<void> {
  if (state?.status === 'denied') await consumeUnrun(turn, call.approvalId, call.part, turn.run)
}

/** The SDK's own yes or no decides. The record only picks among the choices that agree with it. */
function postedAnswer({ response, record }: GateCall): Answer {
  const effect = response?.approved === true ? 'allow' : 'deny'
  const { choiceId, editedArgs, reach, times } = record?.answer ?? {}
  const agrees = isText(choiceId) && choiceId.startsWith(`${effect}_`)
  const decision = agrees ? choiceId : `${effect}_once`
  return effect === 'allow' ? { decision, editedArgs, reach, times } : { decision }
}

/** Hands the gate a call's answer, if it has one. Resolves with the edit in it, and any refusal. */
async function submit(turn: Turn, call: GateCall, waiting: string[]): Promise<Edit> {
  const { approvalId, part, record, response } = call
  if (!response) return {}
  const key = { user: turn.who.user, session: turn.who.session, approvalId }
  const answer = postedAnswer(call)
  const { editedArgs, refusal } = await readEdit(turn, part.toolName, answer.editedArgs)
  if (refusal) return { editedArgs, refusal }
  const { error, why } = await (record?.answer === null
    ? turn.gate.cancel({ ...key, why: NOT_ANSWERED })
    : turn.gate.resolve({
        ...key,
        ...answer,
        editedArgs,
        reason: response.reason,
        call: { toolName: part.toolName, args: part.input },
        keepWaiting: [record?.answer?.keepWaiting, waiting].flat().filter(isText),
      }))
  return { editedArgs, refusal: error === undefined ? undefined : { error, why } }
}

/** Whether an allow that came from elsewhere would run what this person has denied or changed. */
function isOverruled(call: GateCall, editedArgs: unknown, state: ApprovalState): boolean {
  if (!call.response) return false
  // The end of a wait is no Deny, but it must not let a rule from another chat run the call.
  if (call.record?.answer === null) return state.by === 'rule'
  if (!call.response.approved) return true
  if (editedArgs === undefined) return false
  return stableJson(editedArgs) !== stableJson(state.editedArgs ?? call.part.input)
}

/**
 * Where a call stands once the gate has its answer. `waiting` gathers the calls that still wait, which
 * a rule that a later answer saves must leave to the person.
 */
export async function decide(
  turn: Turn,
  call: GateCall,
  waiting: string[] = [],
): Promise<Omit<Ticket, 'call'>> {
  const { approvalId, part, record, response } = call
  const { editedArgs, refusal } = await submit(turn, call, waiting)
  let state = await lookUp(turn, approvalId)
  if (isUnused(state) && isOverruled(call, editedArgs, state!)) state = await withdraw(turn, call)
  const ended = { approvalId, choices: [], status: 'cancelled' as const }
  if (!state) return { state: { ...ended, ...UNRECORDED } }
  const { status, outcome, message, why } = state
  if (outcome === 'withdrawn') return { state: { ...ended, by: 'policy', message, why, outcome } }
  if (status === 'pending') {
    waiting.push(approvalId)
    // A page without the kit would not ask again.
    if (!response || record?.answer !== undefined || state.approvers) return { state, refusal }
    return { state: refused(refusal?.why ?? refusal?.error ?? NOT_ANSWERED, approvalId) }
  }
  await countDenial(turn, call, state)
  if (!isUnused(state)) return { state }
  const unfit = await objectionTo(turn, part.toolName, state.editedArgs)
  if (refusal && !unfit) return { state }
  const toolCall = { ...part, input: state.editedArgs ?? part.input }
  const cause = denialIn(await hostStance(turn, { toolCall })) ?? unfit
  const isWithdrawn = cause && (await withdraw(turn, call))?.outcome === 'withdrawn'
  return { state: isWithdrawn ? refused(cause, approvalId) : state }
}

/** Makes sure that a call does not start from now on, and says what became of it. */
export async function close(turn: Turn, call: GateCall, why?: Why): Promise<Word | undefined> {
  const { approvalId, part } = call
  await turn.gate.cancel({ ...turn.who, approvalId, why })
  let state = await lookUp(turn, approvalId)
  if (isUnused(state)) state = await withdraw(turn, call)
  if (!state) return undefined
  const { outcome = 'unused' } = state
  if (state.status !== 'allowed' || outcome === 'withdrawn') return wordFor(state)
  const word = { ...wordFor(state), message: AFTER_ALLOW[outcome] }
  if (outcome === 'failed') return word
  if (outcome !== 'done') return { ...word, provisional: true }
  const ending = await consumeUnrun(turn, approvalId, part)
  const kept = ending.status === 'already-ran' ? ending.result : undefined
  const result = kept?.status === 'done' ? { value: kept.value ?? null } : undefined
  // `toModelOutput` may be there to keep part of a result from the model.
  const isShown = result && own(turn.tools, part.toolName)?.toModelOutput === undefined
  if (!isShown) return { ...word, message: textForModel(word.outcome), result }
  return { ...word, message: `${word.message} Its result: ${JSON.stringify(result.value)}`, result }
}
