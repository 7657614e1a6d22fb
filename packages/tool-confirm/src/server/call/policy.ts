import { standardChoices } from '../../core/approval/choices.ts'
import { type Grant, grantOf } from '../../core/rules/grants.ts'
import { findAllow, findDeny } from '../../core/rules/matching.ts'
import type { Rule } from '../../core/types.ts'
import type { Settings } from '../options.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { CallOptions, Review, RunOptions, ToolPolicy } from '../types.ts'
import { ASKER_CHOICES } from './approvers.ts'
import { policyDenial, ruleVerdict } from './verdicts.ts'

/** What, besides the tool's policy, bears on an unblocked call. */
export interface Circumstances extends Pick<CallOptions, 'ask' | 'remember'> {
  rules: readonly Rule[]
  review?: Review
  confirm?: boolean
}

/** What a person is asked about a call. */
export type Question = Pick<StoredApproval, 'choices' | 'approvers' | 'pattern'>

const BY_POLICY: Verdict = { status: 'allowed', by: 'policy' }

/** Whether `only` or `hide` keeps a tool from a run. */
export function isHidden(
  { only, hide }: Pick<RunOptions, 'only' | 'hide'>,
  toolName: string,
): boolean {
  return hide?.includes(toolName) === true || only?.includes(toolName) === false
}

/** A tool's mode. It is `allow` only if nothing in its policy could keep a call from running. */
export function modeOf({ mode = 'ask', approvers }: ToolPolicy): NonNullable<ToolPolicy['mode']> {
  return approvers && mode !== 'deny' ? 'always-ask' : mode
}

/** What a remembered allow of this call, or of an edit to it, would cover. */
export function grantFor(record: StoredApproval, json = record.args): Grant | undefined {
  if (json === undefined) return undefined
  return grantOf({ toolName: record.toolName, args: JSON.parse(json) }, record.reach)
}

/** The denial that no hook, rule or answer lifts, if there is one. */
export function findBlock(
  settings: Settings,
  record: StoredApproval,
  rules: readonly Rule[],
): Verdict | undefined {
  const { mode } = settings.policyOf(record.toolName)
  if (mode === 'deny') return policyDenial("The server's policy denies this tool.")
  const rule = findDeny(rules, record)
  return rule && ruleVerdict(rule)
}

/** The policy table below the blocks: the verdict on a call, or the question to ask about it. */
export function applyPolicy(
  settings: Settings,
  record: StoredApproval,
  { rules, review, confirm, ask, remember }: Circumstances,
): Verdict | Question {
  const { toolName } = record
  const policy = settings.policyOf(toolName)
  const asking = (grant?: Grant): Question => ({
    choices: standardChoices(toolName, grant?.covers, { session: true, always: true }),
  })

  if (review?.effect === 'deny') return policyDenial(review.message ?? 'The review denied it.')
  const approvers = review?.approvers ?? policy.approvers
  if (approvers) return { approvers: [...approvers], choices: ASKER_CHOICES }
  if (policy.mode === 'always-ask') return { choices: standardChoices(toolName, undefined, {}) }
  if (ask === 'always' || review?.effect === 'ask') return asking()
  if (review?.effect === 'allow') return { ...BY_POLICY, reason: review.message }

  const runsUnasked = !ask && (policy.mode === 'allow' || confirm === false)
  // With no rule to match and no button to offer, the arguments need not be read.
  if (runsUnasked && rules.length === 0) return BY_POLICY
  const grant = grantFor(record)
  const rule = findAllow(rules, record, grant)
  if (rule) return ruleVerdict(rule)
  return runsUnasked ? BY_POLICY : asking(remember === false ? undefined : grant)
}
