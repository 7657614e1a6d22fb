import { statusAskedBy } from '../../core/approval/status.ts'
import type { Approval, Outcome } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'
import { because } from '../../core/why.ts'
import type { Offer } from '../shared/ask-and-reply.ts'
import { firstText, recordOf } from '../shared/fields.ts'
import {
  type CodexCommandReply,
  type CodexCommandRequest,
  commandOffers,
  type NetworkAmendment,
} from '../shared/requests/codex-command.ts'
import {
  elicitationOffers,
  type McpElicitation,
  type McpReply,
} from '../shared/requests/elicitation.ts'

/** Codex's own name for how a review ended. */
export type ReviewDecision =
  | 'approved'
  | 'approved_for_session'
  | 'approved_mcp_policy_amendment'
  | { approved_execpolicy_amendment: { proposed_execpolicy_amendment: string[] } }
  | { network_policy_amendment: { network_policy_amendment: NetworkAmendment } }
  | { denied: { rejection: string } }
  | 'timed_out'
  | 'abort'

type ReviewedRequest = CodexCommandRequest | McpElicitation
type AnyOffer = Offer<CodexCommandReply | McpReply>

const NOT_OFFERED = 'The decision is unknown, or is not one that this request offers.'

function reviewedOffers(request: ReviewedRequest | undefined): AnyOffer[] {
  return request && 'message' in request ? elicitationOffers(request) : commandOffers(request ?? {})
}

/** The decision that stands for an allow or an amendment. */
function grantingDecision({ choice, reply }: AnyOffer): ReviewDecision | undefined {
  const decision = reply && 'decision' in reply ? reply.decision : undefined
  if (typeof decision === 'object') {
    if ('applyNetworkPolicyAmendment' in decision) {
      return { network_policy_amendment: decision.applyNetworkPolicyAmendment }
    }
    const prefix = decision.acceptWithExecpolicyAmendment.execpolicy_amendment
    return { approved_execpolicy_amendment: { proposed_execpolicy_amendment: prefix } }
  }
  if (choice.effect === 'deny') return undefined
  if (choice.remember === 'always') return 'approved_mcp_policy_amendment'
  return choice.remember ? 'approved_for_session' : 'approved'
}

/**
 * The `ReviewDecision` for an outcome or an approval. An allow that `request` does not offer is a
 * denial, as is one with edited arguments, which Codex would ignore.
 */
export function toReviewDecision(
  ending: Pick<Approval, 'status' | 'choice' | 'reason' | 'editedArgs'> & Pick<Outcome, 'choiceId'>,
  request?: ReviewedRequest,
): ReviewDecision {
  const { status, reason, editedArgs } = ending
  if (status === 'expired') return 'timed_out'
  if (status !== 'allowed' && status !== 'denied') return 'abort'
  const effect = status === 'allowed' ? 'allow' : 'deny'
  const id = ending.choice?.id ?? ending.choiceId ?? `${effect}_once`
  const offer = reviewedOffers(request).find(
    ({ choice }) => choice.id === id && choice.effect === effect,
  )
  const decision = offer && editedArgs === undefined ? grantingDecision(offer) : undefined
  if (decision) return decision
  if (effect === 'allow') return { denied: { rejection: NOT_OFFERED } }
  return { denied: { rejection: reason || 'The user denied this call.' } }
}

/** The outcome for a `ReviewDecision`. One that is unknown, or that `request` does not offer, denies. */
export function fromReviewDecision(
  decision: unknown,
  request?: ReviewedRequest,
): Omit<Outcome, 'approvalId'> {
  if (decision === 'timed_out') return { status: 'expired' }
  if (decision === 'abort') return { status: 'cancelled' }
  const { denied } = recordOf(decision)
  // Older versions of Codex send `denied` with no text.
  if (denied || decision === 'denied') {
    const reason = firstText(recordOf(denied).rejection)
    return { status: 'denied', choiceId: 'deny_once', reason }
  }
  for (const offer of reviewedOffers(request)) {
    const granting = grantingDecision(offer)
    if (!granting || stableJson(granting) !== stableJson(decision)) continue
    return { status: statusAskedBy(offer.choice), choiceId: offer.choice.id }
  }
  return { status: 'denied', by: 'policy', reason: NOT_OFFERED, why: because(NOT_OFFERED) }
}
