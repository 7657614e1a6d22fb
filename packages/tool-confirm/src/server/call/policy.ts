import { standardChoices } from '../../core/approval/choices.ts'
import { type Grant, grantOf } from '../../core/rules/grants.ts'
import { findAllow } from '../../core/rules/matcher.ts'
import { findDeny } from '../../core/rules/matching.ts'
import { pickOffer, RULES_COMPARED } from '../../core/rules/pick-offer.ts'
import type { Choice, PickOffer, Rule } from '../../core/types.ts'
import { ASKER_CHOICES } from '../ledger/approvers.ts'
import { callTags, rulesNear, rulesWith } from '../ledger/rule-tags.ts'
import { policyDenial, ruleVerdict } from '../ledger/verdicts.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { CallOptions, Review, RunOptions, ToolPolicy } from '../types.ts'
import { lessHeld } from './count.ts'
import { matchPatterns, type PatternMatch } from './patterns/index.ts'

/** What is known of a call before the user's rules are read. It is read once, however often it is judged. */
export interface Facts extends Pick<CallOptions, 'ask' | 'remember'>, Pick<RunOptions, 'confirm'> {
  matched?: PatternMatch
  /** Made when it is first needed. */
  grant?: Grant
}

/** What a person is asked about a call. */
export type Question = Pick<
  StoredApproval,
  'choices' | 'picks' | 'approvers' | 'pattern' | 'alwaysAsks' | 'tags'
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
  const { toolName, server, declaration, hostDeclared, reach } = record
  return grantOf({ toolName, server, declaration, hostDeclared, args: JSON.parse(json) }, reach)
}

/** Whether `reads: 'allow'` lets a call run: the host has declared it a read, and nothing is pinned. */
function isFreeRead(settings: Settings, record: StoredApproval): boolean {
  const { toolName, hostDeclared, declaration, reach } = record
  if (settings.reads !== 'allow' || settings.policyOf(toolName).mode) return false
  if (!hostDeclared || !declaration?.annotations?.readOnlyHint) return false
  return !!grantFor(reach === 'tool' ? { ...record, reach: undefined } : record).isFreeRead
}

/** What the host's patterns say about the arguments that would run. */
export function patternFor(
  settings: Settings,
  record: StoredApproval,
  json = record.verdict?.edit?.json ?? record.args ?? '{}',
): PatternMatch | undefined {
  const { toolName, argumentNames } = record
  const policy = settings.policyOf(toolName)
  if (!policy.allow && !policy.ask && !policy.deny) return undefined
  return matchPatterns(policy, { toolName, argumentNames, args: JSON.parse(json) })
}

/** The denial that no hook, rule or answer lifts, if there is one. */
export function findBlock(
  settings: Settings,
  record: StoredApproval,
  rules: Rule[],
  matched: PatternMatch | undefined,
): Verdict | undefined {
  const { mode } = settings.policyOf(record.toolName)
  if (mode === 'deny') return policyDenial("The server's policy denies this tool.")
  if (matched?.effect === 'deny') {
    const { pattern } = matched
    return { ...policyDenial(DENIES_PATTERN, { pattern: `${pattern}` }), pattern }
  }
  const rule = findDeny(rulesWith(rules, []), record)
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

/** What a call's picker needs to know under these rules, if anything. */
export function picksFor(
  record: StoredApproval,
  choices: Choice[],
  grant: Grant,
  rules: Rule[],
): PickOffer | undefined {
  const near = rulesNear(rules, grant)
  const newest =
    near === rules ? [] : rules.slice(-RULES_COMPARED).filter((rule) => !near.includes(rule))
  const offer = pickOffer(record, choices, grant, lessHeld([...newest, ...near]))
  // An empty one follows from the choices, and would only add to every waiting record.
  return offer && Object.keys(offer).length > 0 ? offer : undefined
}

/** The policy table below the blocks: the verdict on a call, or the question to ask about it. */
export function applyPolicy(
  settings: Settings,
  record: StoredApproval,
  facts: Facts,
  rules: Rule[],
  review: Review | undefined,
): Verdict | Question {
  const { matched, ask, remember, confirm } = facts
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

  const isUnasked =
    !ask && (policy.mode === 'allow' || confirm === false || isFreeRead(settings, record))
  // With no rule to match and no button to offer, the arguments need not be read.
  if (isUnasked && rules.length === 0) return BY_POLICY
  const grant = (facts.grant ??= grantFor(record))
  const near = rulesNear(rules, grant)
  // A call that would run anyway uses up no count.
  const usable = isUnasked ? near.filter(({ times }) => !times) : lessHeld(near)
  const rule = findAllow(usable, record, grant)
  if (rule) return ruleVerdict(rule)
  if (isUnasked) return BY_POLICY
  if (remember === false) return askEachTime(record)
  const choices = standardChoices(toolName, grant, CAN_REMEMBER)
  const picks = picksFor(record, choices, grant, rules)
  return { choices, picks, alwaysAsks: grant.alwaysAsks, tags: callTags(grant) }
}
