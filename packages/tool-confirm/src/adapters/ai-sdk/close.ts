import type { UIMessage } from 'ai'
import { claimOf } from '../../core/approval/claim.ts'
import { isOpen } from '../../core/approval/status.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { ApprovalRequest } from '../../core/types.ts'
import { approvalIdOf } from '../../protocol/call-record/codec.ts'
import { mapParts, toolParts } from '../../protocol/call-record/history.ts'
import {
  closed,
  CUT_OFF,
  endingHere,
  isUnfinished,
  outcomeInPart,
  textForModel,
  UNKNOWN,
  withText,
} from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'

/**
 * A call closed with what the store knows of it, which may be more than this copy of its message
 * shows. Only if its turn `isStopped` does that end a wait for a second person.
 */
export function closedAsKnown(
  store: ConfirmationStore,
  scope: string,
  part: Part,
  isStopped = false,
): Part {
  const approvalId = isUnfinished(part) ? approvalIdOf(part) : undefined
  const known = approvalId === undefined ? undefined : store.get({ scope, approvalId })
  if (known && !isOpen(known.status)) {
    const { status, confirmed, execution, by, approver, reason, why } = known
    return closed(part, { status, confirmed, execution, by, approver, reason, why })
  }
  const isOnItsWay = known?.status === 'sending' && known.choice?.effect === 'allow'
  if (isOnItsWay) return closed(part, UNKNOWN)
  return closed(part, isStopped ? endingHere(part) : undefined)
}

/** A stopped reply with what the gate's log adds: the calls that started unseen, and so those that did not. */
function withUnseen(message: UIMessage, calls: ApprovalRequest[]): UIMessage {
  const known = new Set(toolParts(message).map(approvalIdOf))
  const added = calls
    .filter(({ approvalId }) => !known.has(approvalId))
    .map(({ approvalId: id, toolName, message, outcome = UNKNOWN }) => {
      const part = {
        type: 'dynamic-tool',
        state: '',
        toolName,
        toolCallId: id,
        input: {},
        approval: { id },
      }
      const record = { offer: { choices: [], message }, outcome, provisional: true }
      return withText(part, textForModel(outcome), record)
    })
  const { parts } = mapParts(message, (part) =>
    part.errorText === CUT_OFF && calls.length === 0
      ? { ...part, errorText: `${CUT_OFF} The tool did not run.` }
      : part,
  )
  return { ...message, parts: [...parts, ...added] as UIMessage['parts'] }
}

/** The history with that in the message of this id, or in its reply if it is the user's. */
export function withUnseenIn(
  history: UIMessage[],
  id: string,
  calls: ApprovalRequest[],
): UIMessage[] {
  const at = history.findIndex((message) => message.id === id)
  const [message, next] = [history[at], history[at + 1]]
  if (message?.role === 'assistant') return history.with(at, withUnseen(message, calls))
  if (!message || calls.length === 0) return history
  const hasReply = next?.role === 'assistant'
  const reply: UIMessage = hasReply ? next : { id: `${id}-reply`, role: 'assistant', parts: [] }
  return history.toSpliced(at + 1, Number(hasReply), withUnseen(reply, calls))
}

/**
 * A message with the approvals back that were taken off its waiting calls. `addToolOutput` does
 * that, and so does assistant-ui when a new message comes. Their cards would vanish.
 */
export function withLostApprovals(
  store: ConfirmationStore,
  message: UIMessage,
  earlier: UIMessage,
): UIMessage {
  return mapParts(message, (part, index) => {
    const before = earlier.parts[index] as Part | undefined
    const hasLostIt = before?.approval && before.toolCallId === part.toolCallId && !part.approval
    if (!hasLostIt || !isUnfinished(before) || isUnfinished(part)) return part
    if (part.state === 'output-available') {
      return { ...part, approval: { ...before.approval!, approved: true } }
    }
    const ended = closedAsKnown(store, message.id, before)
    const outcome = outcomeInPart(ended)
    const keepsText = ended.errorText && outcome && claimOf(outcome) === 'ended-here'
    return keepsText ? { ...ended, errorText: part.errorText } : ended
  })
}
