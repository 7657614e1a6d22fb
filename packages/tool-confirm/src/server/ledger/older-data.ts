// A host's own store gives back whatever an earlier release put in it, and has no migration of ours.
import { migrateRule } from '../../core/rules/migrate-rule.ts'
import type { Rule } from '../../core/types.ts'
import { migrateApproval } from '../stores/codec.ts'
import type { RuleSet, StoredApproval } from '../stores/contract.ts'

/** Frozen lists that have no old rule, which need not be gone through again. */
const current = new WeakSet<Rule[]>()

/** Rules in today's format. */
export function currentRules(stored: RuleSet): RuleSet {
  const { rules, revision } = stored
  if (rules.length === 0 || current.has(rules)) return stored
  if (rules.some(({ match }) => !match.parts)) {
    return { rules: rules.map(migrateRule) as Rule[], revision }
  }
  if (Object.isFrozen(rules)) current.add(rules)
  return stored
}

/** A record in today's format. */
export function currentRecord(record: StoredApproval | undefined): StoredApproval | undefined {
  return record && 'hostReach' in record ? (migrateApproval(record) as StoredApproval) : record
}
