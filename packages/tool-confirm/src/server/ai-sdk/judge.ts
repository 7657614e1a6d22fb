import { isText, stableJson } from '../../core/values.ts'
import { because, type Why, wordWhy } from '../../core/why.ts'
import type { CallRecord, Word } from '../../protocol/call-record/types.ts'
import type { ApprovalKey, ApprovalState, Resolution } from '../types.ts'
import { refusalByTool } from './declaration.ts'
import { denialOf, own, type Stance } from './host-policy.ts'
import type { PostedCall } from './read-history.ts'
import { endingOf } from './record.ts'
import { type Call, refused, type Ticket, type Turn } from './ticket.ts'
import { refinedEdit } from './tool-input.ts'

/** What the gate makes of the calls in a posted history. */
export interface Judge {
  lookUp: (call: PostedCall) => Promise<ApprovalState | undefined>
  /** Hands the gate a call's answer, if it has one, and says where the call then stands. */
  decide: (call: PostedCall) => Promise<Pick<Ticket, 'state' | 'refusal' | 'isUnknown'>>
  /** Makes sure that a call does not start from now on, and says what became of it. */
  close: (call: PostedCall, why?: Why) => Promise<Word | undefined>
  /** Counts a denial from earlier in the turn towards "asked before". */
  recall: (call: PostedCall) => Promise<void>
}

interface Edit {
  editedArgs: unknown
  refusal?: CallRecord['refusal']
}

const NO_RECORD = 'The server has no record of this approval.'
const UNREFINED = because('The edited arguments were refused.')
const NOT_ANSWERED = because('It was not answered.')

/** What the model is told about a call that the gate does not know. */
export const NOT_KNOWN: string = `${NO_RECORD} The tool did not run now. Whether it ran earlier is not known.`

const AFTER_ALLOW = {
  unused: 'This call was allowed, and has not started.',
  started: 'This call was allowed and started. Its outcome is not known.',
  done: 'This call was allowed and already ran.',
  failed: 'This call was allowed, and already ran and failed.',
}

/** Whether a call is allowed and has yet to start. */
export function isUnused(state: ApprovalState | undefined): boolean {
  return state?.status === 'allowed' && !state.outcome
}

/** The SDK's own yes or no decides. The record only picks among the choices that agree with it. */
function postedAnswer({
  response,
  record,
}: PostedCall): Pick<Resolution, 'decision' | 'editedArgs' | 'reach' | 'times'> {
  const effect = response?.approved === true ? 'allow' : 'deny'
  const { choiceId, editedArgs, reach, times } = record?.answer ?? {}
  const agrees = isText(choiceId) && choiceId.startsWith(`${effect}_`)
  const decision = agrees ? choiceId : `${effect}_once`
  return effect === 'allow' ? { decision, editedArgs, reach, times } : { decision }
}

/** Whether an allow that came from elsewhere would run what this person has denied or changed. */
function isOverruled(call: PostedCall, editedArgs: unknown, state: ApprovalState): boolean {
  if (!call.response) return false
  // The end of a wait is no Deny, but it must not let a rule from another chat run the call.
  if (call.record?.answer === null) return state.by === 'rule'
  if (!call.response.approved) return true
  if (editedArgs === undefined) return false
  return stableJson(editedArgs) !== stableJson(state.editedArgs ?? call.part.input)
}

/** Makes the judge of one request. */
export function createJudge(turn: Turn, stanceOn: (call: Call) => Promise<Stance>): Judge {
  const { gate, run, who, tools } = turn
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

  /** An edit as its tool would get it, and why it cannot, if it cannot. */
  async function readEdit({ part }: PostedCall, typed: unknown): Promise<Edit> {
    const refusal = await refusalByTool(own(tools, part.toolName), typed)
    if (refusal) return { editedArgs: typed, refusal }
    return refinedEdit(turn, part.toolName, typed).then(
      (editedArgs) => ({ editedArgs }),
      () => ({ editedArgs: typed, refusal: { error: wordWhy(UNREFINED), why: UNREFINED } }),
    )
  }

  /** An edit may have reached the gate by its own route, where the tool is not at hand. */
  async function objectionTo(call: PostedCall, recorded: unknown): Promise<Why | undefined> {
    const { editedArgs, refusal } = await readEdit(call, recorded)
    if (refusal) return refusal.why ?? UNREFINED
    return stableJson([editedArgs]) === stableJson([recorded]) ? undefined : UNREFINED
  }

  async function resolve(call: PostedCall, edit: Edit): Promise<CallRecord['refusal']> {
    const { part, record, response } = call
    if (!response) return undefined
    if (edit.refusal) return edit.refusal
    const listed = [record?.answer?.keepWaiting].flat().filter(isText)
    const { error, why } = await (record?.answer === null
      ? gate.cancel({ ...approvalKey(call), why: NOT_ANSWERED })
      : gate.resolve({
          ...approvalKey(call),
          ...postedAnswer(call),
          editedArgs: edit.editedArgs,
          reason: response.reason,
          call: { toolName: part.toolName, args: part.input },
          keepWaiting: [...listed, ...stillWaiting],
        }))
    return error === undefined ? undefined : { error, why }
  }

  async function decide(call: PostedCall): ReturnType<Judge['decide']> {
    const { approvalId } = approvalKey(call)
    const edit = await readEdit(call, postedAnswer(call).editedArgs)
    const refusal = await resolve(call, edit)
    let state = await lookUp(call)
    if (isUnused(state) && isOverruled(call, edit.editedArgs, state!)) state = await withdraw(call)
    if (!state) {
      const unknown = { approvalId, choices: [], reason: NO_RECORD, why: because(NO_RECORD) }
      return { state: { ...unknown, status: 'cancelled', message: NOT_KNOWN }, isUnknown: true }
    }
    if (state.status === 'pending') {
      stillWaiting.push(approvalId)
      // A page without the kit would not ask again.
      const canAskAgain = !call.response || call.record?.answer !== undefined || state.approvers
      if (canAskAgain) return { state, refusal }
      return { state: refused(approvalId, refusal?.why ?? refusal?.error ?? NOT_ANSWERED) }
    }
    if (state.outcome === 'withdrawn') {
      const { message, why, outcome } = state
      return {
        state: {
          approvalId,
          status: 'cancelled',
          by: 'policy',
          choices: [],
          message,
          why,
          outcome,
        },
      }
    }
    await count(call, state)
    if (!isUnused(state)) return { state }
    const unfit = await objectionTo(call, state.editedArgs)
    if (refusal && !unfit) return { state }
    const stance = await stanceOn({ ...call.part, input: state.editedArgs ?? call.part.input })
    const cause = stance.type === 'denied' ? denialOf(stance) : unfit
    if (!cause) return { state }
    const after = await withdraw(call)
    return { state: after?.outcome === 'withdrawn' ? refused(approvalId, cause) : state }
  }

  async function close(call: PostedCall, why?: Why): Promise<Word | undefined> {
    await gate.cancel({ ...approvalKey(call), why })
    let state = await lookUp(call)
    if (isUnused(state)) state = await withdraw(call)
    if (!state) return undefined
    const word = { approvalId: state.approvalId, outcome: endingOf(state) }
    const { outcome = 'unused' } = state
    if (state.status !== 'allowed' || outcome === 'withdrawn') {
      return { ...word, message: state.message ?? '' }
    }
    const opening = AFTER_ALLOW[outcome]
    if (outcome === 'failed') return { ...word, message: opening }
    if (outcome !== 'done') return { ...word, message: opening, provisional: true }
    const ending = await consumeUnrun(call)
    const kept = ending.status === 'already-ran' ? ending.result : undefined
    const result = kept?.status === 'done' ? { value: kept.value ?? null } : undefined
    // `toModelOutput` may be there to keep part of a result from the model.
    const isShown = result && own(tools, call.part.toolName)?.toModelOutput === undefined
    const rest = isShown
      ? `Its result: ${JSON.stringify(result.value)}`
      : 'Its result did not reach this chat.'
    return { ...word, message: `${opening} ${rest}`, result }
  }

  return { lookUp, decide, close, recall: async (call) => count(call, await lookUp(call)) }
}
