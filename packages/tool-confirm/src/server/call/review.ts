import * as v from 'valibot'
import { because } from '../../core/why.ts'
import { GateError } from '../errors.ts'
import { within } from '../limits.ts'
import { findIssue, rolesSchema } from '../schemas.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { Review } from '../types.ts'

const reviewSchema = v.strictObject({
  effect: v.picklist(['allow', 'deny', 'ask']),
  message: v.nullish(v.string('Expected text')),
  approvers: v.optional(rolesSchema),
})

/**
 * Asks the `review` hook about a call, or about an edit to it. Rejects unless the hook gives a clear
 * word or none, since it might have meant to deny the call or to name an approver.
 */
export async function consultReview(
  { review, limits, mask }: Settings,
  record: StoredApproval,
  editedJson?: string,
): Promise<Review | undefined> {
  if (!review) return undefined
  const { user, session, scope, toolName, server, agent } = record
  const args: unknown = JSON.parse(editedJson ?? record.args ?? '{}')
  const call = { user, session, scope, toolName, server, agent, args, edited: !!editedJson }
  try {
    const said = await within(review(call), limits, 'hookMs')
    if (said == null) return undefined
    const issue = findIssue(reviewSchema, said)
    if (!issue) return { ...said, message: said.message ?? undefined }
    throw new GateError(`The review failed: ${issue}.`, 500, because('The review failed:'))
  } catch (error) {
    throw mask('review', error)
  }
}
