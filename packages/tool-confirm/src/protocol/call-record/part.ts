import { claimOf, WAITS_FOR_APPROVER } from '../../core/approval/claim.ts'
import type { Outcome } from '../../core/types.ts'
import { approvalIdOf, recordOn, withRecord } from './codec.ts'
import type { CallRecord, Ending, Part, Word } from './types.ts'

/** What the model and the card are told of an allow that got no reply. */
export const MAY_HAVE_RUN = 'The tool may have run, but no result came back.'

/** What the model is told of a call whose arguments never arrived whole. */
export const CUT_OFF = 'The reply was stopped while this call was being written.'

/** An ending of which nothing is known. */
export const UNKNOWN: Ending = { status: 'unknown', confirmed: false }

/** A part's tool. */
export function toolNameOf(part: Part): string {
  return part.toolName ?? part.type.slice('tool-'.length)
}

/** Whether the call still lacks the result without which the model takes no further turn. */
export function isUnfinished(part: Part): boolean {
  const { state, providerExecuted, preliminary } = part
  if (state === 'input-available') return !providerExecuted
  if (state === 'approval-responded' && providerExecuted) return !recordOn(part).outcome
  return state.startsWith('approval') || (state === 'output-available' && preliminary === true)
}

/** Whether a part has a result that is the tool's own or the server's, and no stand-in. */
export function hasResult(part: Part): boolean {
  return !isUnfinished(part) && !recordOn(part).provisional
}

/** Whether anything may have let the call through. */
export function mayHaveRun(part: Part): boolean {
  const { approval } = part
  const { unsure, parked } = recordOn(part)
  return !approval || (!parked && !!(unsure || (approval.approved ?? approval.isAutomatic)))
}

function executionShown(part: Part): Outcome['execution'] {
  if (!hasResult(part)) return undefined
  if (part.state === 'output-available') return 'done'
  return part.state === 'output-error' ? 'failed' : undefined
}

/** The ending that the SDK's own fields show. */
function endingBySdk(part: Part): Ending | undefined {
  const { state, approval } = part
  const hasOutput = state.startsWith('output')
  if (!approval) return hasOutput ? UNKNOWN : undefined
  const { approved, reason, isAutomatic } = approval
  if (!hasOutput && (!isAutomatic || approved === undefined)) return undefined
  const by = isAutomatic ? 'policy' : undefined
  const isDenied = state === 'output-denied' || (approved === false && state !== 'output-available')
  if (!isDenied) return { status: 'allowed', by }
  if (recordOn(part).unsure) return UNKNOWN
  // A server may deny on resume what the person has allowed.
  return approved ? { status: 'denied', by: 'policy' } : { status: 'denied', by, reason }
}

/** How an approval ended, if the history shows it. An answer that was merely sent shows nothing. */
export function outcomeInPart(part: Part): Outcome | undefined {
  const approvalId = approvalIdOf(part)
  const { outcome, parked } = recordOn(part)
  const ending = parked ? undefined : (outcome ?? endingBySdk(part))
  if (approvalId === undefined || !ending) return undefined
  if (ending.status === 'unknown') return { ...ending, approvalId, confirmed: false }
  if (ending.status !== 'allowed') return { ...ending, approvalId }
  return { ...ending, approvalId, execution: ending.execution ?? executionShown(part) }
}

/** Whether a person can still answer. */
export function awaitsAnswer(part: Part): boolean {
  return !!part.approval && !part.approval.isAutomatic && !outcomeInPart(part)
}

/** Whether a call is one for a second person, which no later message ends, and may be under way. */
export function isLasting(part: Part): boolean {
  const { offer, parked = false } = recordOn(part)
  return offer?.approvers !== undefined && (parked || isUnfinished(part))
}

/** What the model is told about a call that has no result. It claims what the card claims. */
export function textForModel(ending: Ending): string {
  switch (claimOf(ending)) {
    case 'ended-here':
      return `The approval was ${ending.status} in this chat before an answer was sent. No result came back.`
    case 'not-run': {
      const how = ending.status === 'allowed' ? 'allowed and then stopped' : ending.status
      return `The call was ${how}, so the tool did not run. ${ending.reason ?? ''}`.trim()
    }
    case 'done':
      return 'This call was allowed and already ran. Its result did not reach this chat.'
    case 'failed':
      return 'This call was allowed, and already ran and failed.'
    default:
      return MAY_HAVE_RUN
  }
}

/**
 * The part with a text as its result. That is an error and no denial, which would claim that the
 * tool did not run, and which some apps take for an answer to post. The SDK admits an error only
 * beside `approved: true`, and a provider would act on that, so a provider's call is denied.
 */
export function withText(part: Part, text: string, record: CallRecord, isDenied = false): Part {
  const { output: _output, preliminary: _preliminary, errorText: _text, ...rest } = part
  const id = approvalIdOf(part)
  const failed = { ...rest, state: 'output-error', errorText: text }
  if (id === undefined) return failed
  const approval = { ...part.approval, id, approved: false, reason: text }
  return withRecord(
    isDenied || part.providerExecuted
      ? { ...rest, state: 'output-denied', approval }
      : { ...failed, approval: { ...approval, approved: true, reason: undefined } },
    record,
  )
}

/** How a call ends that this page stops, as far as its part shows. */
export function endingHere(part: Part): Ending {
  if (mayHaveRun(part)) return UNKNOWN
  const isOverdue = (recordOn(part).offer?.expiresAt ?? Infinity) <= Date.now()
  return { status: isOverdue ? 'expired' : 'cancelled', confirmed: false }
}

/**
 * The part with a result that says what is known, so that the next turn can go ahead. `known` is
 * what the page has heard of the call apart from this part. A call for a second person goes on
 * waiting, and gets a result too: the SDK hides an unanswered call from the model.
 */
export function closed(part: Part, known?: Ending): Part {
  if (part.state === 'input-streaming' && !part.providerExecuted) {
    // Without the provider's metadata, which would name an item that it never finished.
    const { type, toolName, toolCallId, input = {} } = part
    const call = { type, ...(toolName && { toolName }), toolCallId, input }
    return { ...call, state: 'output-error', errorText: CUT_OFF }
  }
  if (!isUnfinished(part)) return part
  const ending = (part.approval && outcomeInPart(part)) ?? known
  if (!ending && isLasting(part) && !mayHaveRun(part)) {
    const { offer, run } = recordOn(part)
    return withText(part, WAITS_FOR_APPROVER, { offer, run, parked: true, provisional: true })
  }
  const outcome = ending ?? endingHere(part)
  return withText(part, textForModel(outcome), { ...recordOn(part), outcome, provisional: true })
}

/** The part as a word leaves it. */
export function withWord(part: Part, { outcome, message, result, provisional }: Word): Part {
  const { offer, run } = recordOn(part)
  const input = outcome.editedArgs === undefined ? part.input : outcome.editedArgs
  const record = { offer, run, outcome, provisional }
  const told = withText({ ...part, input }, message, record, outcome.status === 'denied')
  if (!result || told.state !== 'output-error') return told
  const { errorText: _text, ...rest } = told
  return { ...rest, state: 'output-available', output: result.value }
}
