import type { LogEvent } from './gate-api.ts'

/** One call's events. Any of them can be on a page that is not loaded. */
export interface AuditRow {
  /** The oldest loaded event. */
  first: LogEvent
  decided?: LogEvent
  started?: LogEvent
  finished?: LogEvent
}

const SLOTS = new Map<string, 'decided' | 'started' | 'finished'>([
  ['decided', 'decided'],
  ['execution_started', 'started'],
  ['execution_finished', 'finished'],
])

/** Groups events, newest first, into one row for each call. */
export function auditRows(events: LogEvent[]): AuditRow[] {
  const rows = new Map<string, AuditRow>()
  for (const event of events) {
    const slot = SLOTS.get(event.type)
    rows.set(event.approvalId, {
      ...rows.get(event.approvalId),
      first: event,
      ...(slot && { [slot]: event }),
    })
  }
  return [...rows.values()]
}
