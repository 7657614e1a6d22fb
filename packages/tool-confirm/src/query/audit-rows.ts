import type { LogEvent } from './gate-api.ts'

/** One call's events, any of which can be on a page that is not loaded; or one rule's revocation. */
export interface AuditRow {
  key: string
  /** The oldest loaded event. */
  first: LogEvent
  decided?: LogEvent
  /** A second decision, which took back an allow before the tool was called. */
  withdrawn?: LogEvent
  started?: LogEvent
  finished?: LogEvent
}

/** Groups events, newest first, into one row for each call and each revoked rule. */
export function auditRows(events: LogEvent[]): AuditRow[] {
  const rows = new Map<string, AuditRow>()
  for (const event of events) {
    const key = event.approvalId || `rule ${event.rule?.id}`
    const row = { ...rows.get(key), key, first: event }
    rows.set(key, row)
    if (event.type === 'execution_started') row.started = event
    if (event.type === 'execution_finished') row.finished = event
    if (event.type !== 'decided') continue
    // A stored event may lack the mark, but only a withdrawal ever follows a decision.
    row.withdrawn ??= event.withdrawn ? event : row.decided
    if (!event.withdrawn) row.decided = event
  }
  return [...rows.values()]
}
