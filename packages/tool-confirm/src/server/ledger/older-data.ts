// A host's own store gives back whatever an earlier release put in it, and has no migration of ours.
import { migrateRule } from '../../core/rules/migrate-rule.ts'
import type { Rule } from '../../core/types.ts'
import { migrateApproval } from '../stores/codec.ts'
import type { RuleSet, StoredApproval } from '../stores/contract.ts'

const ofFrozen = new WeakMap<Rule[], Rule[]>()

/** Rules in today's format. A frozen list is gone through once, and gives a frozen list. */
export function currentRules({ rules: stored, revision }: RuleSet): RuleSet {
  const rules = ofFrozen.get(stored) ?? (stored.map(migrateRule) as Rule[])
  if (Object.isFrozen(stored)) ofFrozen.set(stored, Object.freeze(rules) as Rule[])
  return { rules, revision }
}

/** A record in today's format. */
export function currentRecord(record: StoredApproval | undefined): StoredApproval | undefined {
  return record && 'hostReach' in record ? (migrateApproval(record) as StoredApproval) : record
}
