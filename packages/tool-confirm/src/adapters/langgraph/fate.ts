import type { Answer } from '../../core/types.ts'
import { parsed, stableJson } from '../../core/values.ts'
import { allows, type Fate } from '../shared/paused-call.ts'
import { type Fields, firstText, listOf, recordOf } from '../shared/fields.ts'
import type { ReviewedCall } from './calls.ts'
import type { Action } from './interrupts.ts'
import { isAi, threadMessages, toolCallsIn } from './messages.ts'

/** What `per_call` mode writes in front of an edited call's result. */
const EDIT_NOTICE = /^[^\n]*? Executed instead: \S+ with arguments (\{[^\n]*\})\.(?:\n|$)/

/** The id of a result that LangChain's chat UI makes up for a call that a new message leaves behind. */
const STAND_IN = 'do-not-render-'

const UNKNOWN: Fate = { status: 'unknown' }

/** The fate of a call that its thread has gone on without. */
export const LEFT_BEHIND: Fate = { status: 'cancelled', confirmed: false }

/**
 * Whether a result may be a person's `respond`, which Python writes as if the tool had. The hooks
 * respell its interrupts, but only Python gives every result a null `artifact`.
 */
function mayBeResponse({ allowed, hidesRespond }: Action, { artifact }: Fields): boolean {
  return hidesRespond || (artifact === null && allowed.includes('respond'))
}

/** An allowed call, with the edit that ran. `batched` mode writes that over the call itself. */
function allowedWith(action: Action, callArgs: unknown, text: string, sent: Answer[]): Fate {
  const isChange = (args: unknown): boolean =>
    args !== undefined && stableJson(args) !== stableJson(action.args)
  if (isChange(callArgs)) return { status: 'allowed', editedArgs: callArgs }
  const noticed = parsed(EDIT_NOTICE.exec(text)?.[1])
  const hasSentEdit = sent.some(({ editedArgs }) => isChange(editedArgs))
  // A tool can print the notice too, so it counts only beside an edit that this page has sent.
  if (isChange(noticed)) return hasSentEdit ? { status: 'allowed', editedArgs: noticed } : UNKNOWN
  return hasSentEdit ? UNKNOWN : { status: 'allowed' }
}

/**
 * What a result shows of a call, as a graph ignores an answer that comes second or too late. `sent`
 * holds this page's answers to it. Nothing is returned while the result does not say.
 */
export function readFate(
  result: unknown,
  { action, origin, request: { toolCallId } }: ReviewedCall,
  sent: Answer[] = [],
): Fate | undefined {
  if (!origin || !toolCallId) return undefined
  const messages = threadMessages(result)
  const index = origin.id ? messages.findIndex(({ id }) => id === origin.id) : origin.index
  const call = toolCallsIn(messages[index]).find(({ id }) => id === toolCallId)
  const next = messages.slice(index + 1).find((one) => isAi(one) || one.tool_call_id === toolCallId)
  if (!call || !next) return undefined
  // A tool that throws, or is stopped, leaves no message either.
  if (isAi(next) || String(next.id).startsWith(STAND_IN)) return LEFT_BEHIND
  const { decision } = recordOf(recordOf(next.additional_kwargs).lc_data)
  if (decision === 'reject' || decision === 'respond') return { status: 'denied' }
  const [block] = listOf(next.content)
  const text = firstText(next.content, block, recordOf(block).text) ?? ''
  const isError = next.status === 'error'
  if (!isError && next.status !== 'success') return undefined
  if (!isError && !mayBeResponse(action, next)) {
    return { ...allowedWith(action, call.args, text, sent), execution: 'done' }
  }
  // Python does not mark a rejection.
  const isRejection = text.startsWith('User rejected') || sent.some(({ reason }) => reason === text)
  if (isError && isRejection) return { status: 'denied' }
  // After an allow, an error is the tool's own, or its schema's: whether it ran is left open.
  const last = sent.at(-1)
  return last && allows(last) ? allowedWith(action, call.args, text, sent) : UNKNOWN
}
