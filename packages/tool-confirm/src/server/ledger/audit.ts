import type { Rule } from '../../core/types.ts'
import type { AuditEvent } from '../../protocol/wire.ts'
import { forDecidedCard } from '../declarations/for-cards.ts'
import type { Phase, StoredApproval, Verdict } from '../stores/contract.ts'
import { ruleMention } from './verdicts.ts'
import { copyVerdict } from './views.ts'

/** An event about a record. `step` tells it from the record's other events. */
function auditEvent(
  record: StoredApproval,
  type: AuditEvent['type'],
  step: string = type,
): AuditEvent {
  const { id: approvalId, user, session, scope, toolName, server } = record
  const edit = type === 'requested' ? undefined : record.verdict?.edit
  const { summary } = edit ?? record
  const argsDigest = edit?.digest ?? record.argsDigest
  const id = `${approvalId}:${step}`
  const at = Date.now()
  const event: AuditEvent = { id, type, at, approvalId, user, session, scope, toolName, argsDigest }
  if (server !== undefined) event.server = server
  if (summary) event.summary = summary
  if (record.outcome) event.outcome = record.outcome
  return event
}

function requestedEvent(record: StoredApproval): AuditEvent {
  const event = auditEvent(record, 'requested')
  const words = record.declaration && forDecidedCard(record.declaration)
  if (words) event.declaration = words
  if (record.pattern) event.pattern = record.pattern
  if (record.phase === 'pending' && record.expiresAt) event.expiresAt = record.expiresAt
  return event
}

/** The event for a record's verdict, or for the one that withdrew its allow. */
function decidedEvent(record: StoredApproval, verdict: Verdict): AuditEvent {
  const event = auditEvent(record, 'decided', record.withdrawn ? 'withdrawn' : 'decided')
  copyVerdict(verdict, event)
  if (record.withdrawn) event.withdrawn = true
  if (verdict.receipt) event.receipt = verdict.receipt
  return event
}

/** The events that go with the write of a record which was in the phase `from`, or is new. */
export function eventsOf(record: StoredApproval, from: Phase | undefined): AuditEvent[] {
  const { phase, outcome } = record
  if (outcome) return [auditEvent(record, 'execution_finished')]
  // A start whose reply was lost is written again.
  if (phase === 'started') return from === phase ? [] : [auditEvent(record, 'execution_started')]
  const events = from ? [] : [requestedEvent(record)]
  const verdict = record.withdrawn ?? record.verdict
  if (verdict) events.push(decidedEvent(record, verdict))
  return events
}

/** The event for a revoked rule. It has every field that a reader of the other events counts on. */
export function revokedEvent(user: string, rule: Rule): AuditEvent {
  const { id, session = '', toolName, server, effect } = rule
  const noCall = { approvalId: '', scope: '', argsDigest: '' }
  const subject = { user, session, toolName, ...(server !== undefined && { server }) }
  const event = { id: `${id}:revoked`, at: Date.now(), ...noCall, ...subject }
  return { ...event, type: 'rule_revoked', by: 'user', effect, rule: ruleMention(rule) }
}
