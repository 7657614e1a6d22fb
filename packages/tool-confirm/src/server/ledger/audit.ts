import type { Rule } from '../../core/types.ts'
import type { AuditEvent } from '../../protocol/wire.ts'
import { forDecidedCard } from '../declarations/for-cards.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import { ruleMention } from './verdicts.ts'
import { copyVerdict } from './views.ts'

/** An event about a record. `step` tells it from the record's other events. */
export function auditEvent(
  record: StoredApproval,
  type: AuditEvent['type'],
  step: string = type,
): AuditEvent {
  const edit = type === 'requested' ? undefined : record.verdict?.edit
  const event: AuditEvent = {
    id: `${record.id}:${step}`,
    type,
    at: Date.now(),
    approvalId: record.id,
    user: record.user,
    session: record.session,
    scope: record.scope,
    toolName: record.toolName,
    argsDigest: edit?.digest ?? record.argsDigest,
  }
  if (record.server !== undefined) event.server = record.server
  const summary = edit ? edit.summary : record.summary
  if (summary) event.summary = summary
  if (type === 'requested' && record.pattern) event.pattern = record.pattern
  const words = type === 'requested' && record.declaration && forDecidedCard(record.declaration)
  if (words) event.declaration = words
  if (record.phase === 'pending' && record.expiresAt) event.expiresAt = record.expiresAt
  if (type === 'execution_finished') event.outcome = record.outcome
  return event
}

/** The event for a record's verdict, or for the one that withdrew its allow. */
export function decidedEvent(record: StoredApproval, verdict: Verdict): AuditEvent {
  const event = auditEvent(record, 'decided', record.withdrawn ? 'withdrawn' : 'decided')
  copyVerdict(verdict, event)
  if (record.withdrawn) event.withdrawn = true
  if (verdict.receipt) event.receipt = verdict.receipt
  return event
}

/** The event for a revoked rule. It has every field that a reader of the other events counts on. */
export function revokedEvent(user: string, rule: Rule): AuditEvent {
  const { id, session = '', toolName, server, effect } = rule
  const noCall = { approvalId: '', scope: '', argsDigest: '' }
  const subject = { user, session, toolName, ...(server !== undefined && { server }) }
  const event = { id: `${id}:revoked`, at: Date.now(), ...noCall, ...subject }
  return { ...event, type: 'rule_revoked', by: 'user', effect, rule: ruleMention(rule) }
}
