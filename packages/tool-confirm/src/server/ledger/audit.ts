import type { AuditEvent } from '../../protocol/wire.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'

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
  if (type === 'execution_finished') event.outcome = record.outcome
  return event
}

/** The event for a record's verdict, or for the one that withdrew its allow. */
export function decidedEvent(record: StoredApproval, verdict: Verdict): AuditEvent {
  const event = auditEvent(record, 'decided', record.withdrawn ? 'withdrawn' : 'decided')
  event.status = verdict.status
  event.by = verdict.by
  if (verdict.decision) event.decision = verdict.decision
  if (verdict.reason) event.reason = verdict.reason
  if (verdict.rule) event.rule = verdict.rule
  if (verdict.pattern) event.pattern = verdict.pattern
  if (verdict.approver) event.approver = verdict.approver
  if (verdict.edit) event.edited = true
  if (verdict.receipt) event.receipt = verdict.receipt
  return event
}
