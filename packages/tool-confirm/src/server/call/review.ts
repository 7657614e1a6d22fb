import { messageOf } from '../../core/values.ts'
import { within } from '../limits.ts'
import { findIssue, rolesSchema } from '../schemas.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { Review } from '../types.ts'

/** The `review` hook's word. A hook that threw or timed out counts as `ask`. */
export type Reviewed = Review & { failed?: boolean }

function approversIssue(review: Review): string | undefined {
  if (review.approvers !== undefined) return findIssue(rolesSchema, review.approvers)
  const isMisspelt = review.effect === 'ask' && 'approver' in review && review.approver != null
  return isMisspelt ? 'They go in a field named approvers' : undefined
}

function readReview(review: Review): Review {
  const { effect, message, approvers } = review
  const issue = approversIssue(review)
  // Not `ask`, which would leave to the asker a call that was meant for someone else.
  if (issue) return { effect: 'deny', message: `The review's approvers are not valid. ${issue}.` }
  if (!approvers && !['allow', 'deny', 'ask'].includes(effect)) {
    throw new Error("its effect must be 'allow', 'deny' or 'ask'")
  }
  return { effect, message: typeof message === 'string' ? message : undefined, approvers }
}

/** Asks the `review` hook about a call, or about an edit to it. */
export async function consultReview(
  { review, limits }: Settings,
  record: StoredApproval,
  editedJson?: string,
): Promise<Reviewed | undefined> {
  if (!review) return undefined
  const { user, session, scope, toolName, server, agent } = record
  const args: unknown = JSON.parse(editedJson ?? record.args ?? '{}')
  const call = { user, session, scope, toolName, server, agent, args, edited: !!editedJson }
  try {
    const said = await within(review(call), limits, 'hookMs')
    return said == null ? undefined : readReview(said)
  } catch (error) {
    return { effect: 'ask', failed: true, message: `The review failed: ${messageOf(error)}` }
  }
}
