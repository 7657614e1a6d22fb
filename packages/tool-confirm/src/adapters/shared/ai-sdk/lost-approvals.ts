import type { UIMessage } from 'ai'
import { claimOf } from '../../../core/approval/claim.ts'
import { mapParts } from '../../../protocol/ai-sdk-history.ts'
import { isUnfinished, type Part, outcomeInPart } from '../../../protocol/ai-sdk-part.ts'
import type { Link } from './link.ts'
import { closedAsKnown } from './show-message.ts'

/**
 * A message with the approvals back that were taken off its waiting calls. `addToolOutput` does
 * that, and so does assistant-ui when a new message comes. Their cards would vanish.
 */
export function withLostApprovals(link: Link, message: UIMessage, earlier: UIMessage): UIMessage {
  return mapParts(message, (part, index) => {
    const before = earlier.parts[index] as Part | undefined
    const hasLostIt =
      before?.approval &&
      before.toolCallId === part.toolCallId &&
      isUnfinished(before) &&
      !part.approval
    if (!hasLostIt || isUnfinished(part)) return part
    if (part.state === 'output-available')
      return { ...part, approval: { ...before.approval!, approved: true } }
    const ended = closedAsKnown(link, message.id, before)
    const keepsText = claimOf(outcomeInPart(ended)!) === 'ended-here'
    return keepsText ? { ...ended, errorText: part.errorText } : ended
  })
}
