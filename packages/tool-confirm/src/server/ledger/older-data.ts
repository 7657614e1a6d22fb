// A host's own store gives back whatever an earlier release put in it, and has no migration of ours.
import { migrateRule } from '../../core/rules/migrate-rule.ts'
import type { Rule } from '../../core/types.ts'
import { migrateApproval } from '../stores/codec.ts'
import type { RuleSet, StoredApproval } from '../stores/contract.ts'
import { isKept } from '../stores/rule-reader.ts'

/** Rules in today's format. */
export function currentRules(stored: RuleSet): RuleSet {
  const { rules, revision } = stored
  return isKept(rules) ? stored : { rules: rules.map(migrateRule) as Rule[], revision }
}

/** A record in today's format. */
export function currentRecord(record: StoredApproval | undefined): StoredApproval | undefined {
  return record && 'hostReach' in record ? (migrateApproval(record) as StoredApproval) : record
}
