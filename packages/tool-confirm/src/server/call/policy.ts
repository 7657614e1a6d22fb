import { type Grant, grantOf } from '../../core/rules/grants.ts'
import { findAllow, findDeny } from '../../core/rules/matching.ts'
import type { Rule } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { within } from '../limits.ts'
import type { Settings } from '../options.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { Review, RunOptions, ToolPolicy } from '../types.ts'

/** The `review` hook's word. A hook that threw or timed out counts as `ask`. */
export type Reviewed = Review & { failed?: boolean }

/** A denial by the gate itself. */
export function policyDenial(reason: string): Verdict {
  return { status: 'denied', by: 'policy', reason }
}

/** The verdict on a call whose run ended first. */
export const ABORTED: Verdict = { status: 'cancelled', by: 'policy' }

/** The verdict on a call whose deadline passed. */
export const EXPIRED: Verdict = { status: 'expired', by: 'policy' }

/** The verdict on a tool that `only` or `hide` keeps from a run. */
export const HIDDEN = policyDenial('This tool is hidden in this run.')

/** Whether `only` or `hide` keeps a tool from a run. */
export function isHidden({ only, hide }: RunOptions, toolName: string): boolean {
  return hide?.includes(toolName) === true || only?.includes(toolName) === false
}

/** How often a write is tried again because the user's rules changed under it. */
export const MAX_ATTEMPTS = 50

/** The verdict on a call that ran out of those attempts. */
export const UNSETTLED = policyDenial("The user's rules kept changing while it was being checked.")

/** A rule's verdict. */
export function ruleVerdict({ id, covers, effect }: Rule): Verdict {
  return { status: effect === 'allow' ? 'allowed' : 'denied', by: 'rule', rule: { id, covers } }
}

/** What a remembered allow of this call, or of an edit to it, would cover. */
export function grantFor(record: StoredApproval, json = record.args): Grant | undefined {
  if (json === undefined) return undefined
  return grantOf({ toolName: record.toolName, args: JSON.parse(json) }, record.reach)
}

/** The denial that no hook, rule or answer lifts, if there is one. */
export function findBlock(
  record: StoredApproval,
  mode: ToolPolicy['mode'],
  rules: readonly Rule[],
): Verdict | undefined {
  if (mode === 'deny') return policyDenial("The server's policy denies this tool.")
  const rule = findDeny(rules, record)
  return rule && ruleVerdict(rule)
}

/** What lets an unblocked call run without asking, if anything does. */
export function findPass(
  record: StoredApproval,
  grant: Grant | undefined,
  rules: readonly Rule[],
  { mode, review, confirm }: { mode: ToolPolicy['mode']; review?: Review; confirm?: boolean },
): Verdict | undefined {
  if (mode === 'always-ask' || review?.effect === 'ask') return undefined
  if (review?.effect === 'allow') return { status: 'allowed', by: 'policy', reason: review.message }
  const rule = findAllow(rules, record, grant)
  if (rule) return ruleVerdict(rule)
  return mode === 'allow' || confirm === false ? { status: 'allowed', by: 'policy' } : undefined
}

/** Asks the `review` hook about a call, or about an edit to it. */
export async function consultReview(
  { review, limits }: Settings,
  record: StoredApproval,
  editedJson?: string,
): Promise<Reviewed | undefined> {
  const { user, session, scope, toolName, server, agent } = record
  const args: unknown = JSON.parse(editedJson ?? record.args ?? '{}')
  const call = { user, session, scope, toolName, server, agent, args, edited: !!editedJson }
  try {
    const said = await within(review?.(call), limits, 'hookMs')
    if (said == null) return undefined
    const { effect, message } = said
    if (!['allow', 'deny', 'ask'].includes(effect)) {
      throw new Error("its effect must be 'allow', 'deny' or 'ask'")
    }
    return { effect, message: typeof message === 'string' ? message : undefined }
  } catch (error) {
    return { effect: 'ask', failed: true, message: `The review failed: ${messageOf(error)}` }
  }
}
