import { standardChoices } from '../../core/approval/choices.ts'
import { type Grant, grantOf } from '../../core/rules/grants.ts'
import { findAllow } from '../../core/rules/matcher.ts'
import { findDeny } from '../../core/rules/matching.ts'
import type { Rule } from '../../core/types.ts'
import { ASKER_CHOICES } from '../ledger/approvers.ts'
import { callTags } from '../ledger/rule-tags.ts'
import { policyDenial, ruleVerdict } from '../ledger/verdicts.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { CallOptions, Review, RunOptions, ToolPolicy } from '../types.ts'
import { matchPatterns, type PatternMatch } from './patterns/index.ts'

/** What, besides the tool's policy, bears on an unblocked call. */
export interface Circumstances extends Pick<CallOptions, 'ask' | 'remember'> {
  rules: readonly Rule[]
  matched?: PatternMatch
  review?: Review
  confirm?: boolean
  /** The call's grant and its tags, if they have been worked out. */
  grant?: Grant
  tags?: number[]
}

/** What a person is asked about a call. */
export type Question = Pick<
  StoredApproval,
  'choices' | 'approvers' | 'pattern' | 'alwaysAsks' | 'tags'
>

const BY_POLICY: Verdict = { status: 'allowed', by: 'policy' }
const DENIES_PATTERN = 'The server\'s policy denies calls that match "{pattern}".'
const CAN_REMEMBER = { session: true, always: true }

/** Whether `only` or `hide` keeps a tool from a run. */
export function isHidden(
  { only, hide }: Pick<RunOptions, 'only' | 'hide'>,
  toolName: string,
): boolean {
  return hide?.includes(toolName) === true || only?.includes(toolName) === false
}

/** A tool's mode. It is `allow` only if nothing in its policy could keep a call from running. */
export function modeOf(policy: ToolPolicy): NonNullable<ToolPolicy['mode']> {
  const { mode = 'ask', approvers, ask, deny } = policy
  if (approvers && mode !== 'deny') return 'always-ask'
  return mode === 'allow' && (ask?.length || deny?.length) ? 'ask' : mode
}

/** What a remembered allow of this call, or of an edit to it, would cover. */
export function grantFor(record: StoredApproval, json = record.args ?? '{}'): Grant {
  const { toolName, server, reach } = record
  return grantOf({ toolName, server, args: JSON.parse(json) }, reach)
}

/** Whether a call that nothing else decides runs with no question. */
function runsUnasked(
  { mode }: ToolPolicy,
  { ask, confirm }: Pick<Circumstances, 'ask' | 'confirm'>,
): boolean {
  return !ask && (mode === 'allow' || confirm === false)
}

/** The grant of a call that only a rule is likely to spare a question. Others need not be read yet. */
export function grantIfAsking(
  settings: Settings,
  record: StoredApproval,
  asking: Pick<Circumstances, 'ask' | 'confirm'>,
): Grant | undefined {
  const policy = settings.policyOf(record.toolName)
  const isRuledOut = modeOf(policy) === 'deny' || modeOf(policy) === 'always-ask'
  return isRuledOut || runsUnasked(policy, asking) ? undefined : grantFor(record)
}

/** What the host's patterns say about the arguments that would run. */
export function patternFor(
  settings: Settings,
  record: StoredApproval,
  json = record.verdict?.edit?.json ?? record.args ?? '{}',
): PatternMatch | undefined {
  const { toolName } = record
  const policy = settings.policyOf(toolName)
  if (!policy.allow && !policy.ask && !policy.deny) return undefined
  return matchPatterns(policy, { toolName, args: JSON.parse(json) })
}

/** The denial that no hook, rule or answer lifts, if there is one. */
export function findBlock(
  settings: Settings,
  record: StoredApproval,
  rules: readonly Rule[],
  matched: PatternMatch | undefined,
): Verdict | undefined {
  const { mode } = settings.policyOf(record.toolName)
  if (mode === 'deny') return policyDenial("The server's policy denies this tool.")
  if (matched?.effect === 'deny') {
    const { pattern } = matched
    return { ...policyDenial(DENIES_PATTERN, { pattern: `${pattern}` }), pattern }
  }
  const rule = findDeny(rules, record)
  return rule && ruleVerdict(rule)
}

/** A question to which the host wants no remembering allow. */
function askEachTime({ toolName }: StoredApproval, pattern?: string): Question {
  return {
    choices: standardChoices(toolName, undefined, CAN_REMEMBER),
    alwaysAsks: 'policy',
    pattern,
  }
}

/** The policy table below the blocks: the verdict on a call, or the question to ask about it. */
export function applyPolicy(
  settings: Settings,
  record: StoredApproval,
  circumstances: Circumstances,
): Verdict | Question {
  const { rules, matched, review, ask, remember } = circumstances
  const { toolName } = record
  const policy = settings.policyOf(toolName)
  if (review?.effect === 'deny') {
    const reason = review.message
    return reason
      ? { status: 'denied', by: 'policy', reason }
      : policyDenial('The review denied it.')
  }
  const approvers = review?.approvers ?? policy.approvers
  if (approvers) return { approvers: [...approvers], choices: ASKER_CHOICES, alwaysAsks: 'policy' }
  if (policy.mode === 'always-ask') {
    return { choices: standardChoices(toolName, undefined, {}), alwaysAsks: 'policy' }
  }
  if (matched?.effect === 'ask') {
    if (matched.pattern) return askEachTime(record, matched.pattern)
    return { ...askEachTime(record), alwaysAsks: grantFor(record).alwaysAsks ?? 'policy' }
  }
  if (ask === 'always' || review?.effect === 'ask') return askEachTime(record)
  if (review?.effect === 'allow') return { ...BY_POLICY, reason: review.message }
  if (matched?.effect === 'allow') return { ...BY_POLICY, pattern: matched.pattern }

  const isUnasked = runsUnasked(policy, circumstances)
  // With no rule to match and no button to offer, the arguments need not be read.
  if (isUnasked && rules.length === 0) return BY_POLICY
  const grant = circumstances.grant ?? grantFor(record)
  const rule = findAllow(rules, record, grant)
  if (rule) return ruleVerdict(rule)
  if (isUnasked) return BY_POLICY
  if (remember === false) return askEachTime(record)
  const choices = standardChoices(toolName, grant, CAN_REMEMBER)
  return { choices, alwaysAsks: grant.alwaysAsks, tags: circumstances.tags ?? callTags(grant) }
}
