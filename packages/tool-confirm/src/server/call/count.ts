// A rule's count goes down in the write that starts a call. By then the call can no longer ask, so
// the write that allows it holds a use for it, and a call that finds every use held asks.
import { MAX_TIMES } from '../../core/rules/check-pick.ts'
import type { Rule } from '../../core/types.ts'
import type { Terms } from '../ledger/ledger.ts'
import { rulesWith } from '../ledger/rule-tags.ts'
import { MAX_ATTEMPTS } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import type { RuleSet, StoredApproval, Verdict } from '../stores/contract.ts'
import { DAY_MS } from '../stores/retention.ts'

/** Each hold and each use of a rule can make a racing write try again. */
export const COUNTED_ATTEMPTS: number = MAX_ATTEMPTS + 2 * MAX_TIMES

function holdsOf({ held = {} }: Rule): [approvalId: string, until: number][] {
  return Object.entries(held).filter(([, until]) => until > Date.now())
}

/** The id of the rule that gave a verdict, if that has a count. */
function countedId(verdict: Verdict | undefined): string | undefined {
  return verdict?.by === 'rule' && verdict.rule?.times !== undefined ? verdict.rule.id : undefined
}

function countedRule(verdict: Verdict | undefined, rules: Rule[]): Rule | undefined {
  const id = countedId(verdict)
  return id ? rulesWith(rules, [id]).find((rule) => rule.id === id && rule.times) : undefined
}

function withoutHold(rule: Rule, { id }: StoredApproval): Rule {
  const others = holdsOf(rule).filter(([holder]) => holder !== id)
  return { ...rule, held: others.length > 0 ? Object.fromEntries(others) : undefined }
}

/** Rules with only the uses that no allowed call holds. */
export function lessHeld(rules: readonly Rule[]): readonly Rule[] {
  if (!rules.some(({ held }) => held)) return rules
  return rules.map((rule) =>
    rule.held ? { ...rule, times: Math.max(0, rule.times! - holdsOf(rule).length) } : rule,
  )
}

/** The change that holds a use for as long as a verdict's allow lasts, if a counted rule gave it. */
export function holdUse(
  { id, timeoutMs = DAY_MS }: StoredApproval,
  verdict: Verdict | undefined,
  read: RuleSet,
): Terms | undefined {
  const rule = countedRule(verdict, read.rules)
  if (!rule) return undefined
  const held = Object.fromEntries([...holdsOf(rule), [id, Date.now() + timeoutMs]])
  return { addRule: { ...rule, held }, revision: read.revision }
}

/** The rules that an allowed call may start under: it may count against no rule but its own. */
export function rulesForStart({ verdict, phase }: StoredApproval, rules: Rule[]): Rule[] {
  return rules.flatMap((rule) => {
    if (rule.id !== verdict?.rule?.id) return rule.times === undefined ? rule : []
    // A start whose reply was lost has been counted.
    return phase === 'started' ? { ...rule, times: undefined } : rule
  })
}

/** The rule as a call's start leaves it, if that takes one of its uses. */
export function spendUse(record: StoredApproval, rules: Rule[]): Rule | undefined {
  const rule = record.phase === 'allowed' ? countedRule(record.verdict, rules) : undefined
  return rule && { ...withoutHold(rule, record), times: rule.times! - 1 }
}

/** Frees the use that a call held and will not take. If this fails, the hold lapses by itself. */
export async function releaseUse({ ledger }: GateContext, record: StoredApproval): Promise<void> {
  const { user, id, verdict } = record
  const ruleId = countedId(verdict)
  if (!ruleId) return
  await ledger.changeRules({ user, ruleId }, (rules) => {
    const rule = countedRule(verdict, rules)
    return rule?.held?.[id] ? { addRule: withoutHold(rule, record) } : undefined
  })
}
