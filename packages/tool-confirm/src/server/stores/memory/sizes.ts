// The fields are named, since a walk over every field was a fifth of a whole call's time.
import type { AuditEvent } from '../../../protocol/wire.ts'
import type { Choice } from '../../../core/types.ts'
import type { StoredApproval, Verdict } from '../contract.ts'

function lengthOf(...texts: (string | undefined)[]): number {
  let sum = 0
  for (const text of texts) sum += text?.length ?? 0
  return sum
}

/** `parts` repeats what `covers` says. */
function coverSize(covering: Pick<Choice, 'covers'> | undefined): number {
  return 2 * lengthOf(covering?.covers)
}

/** The values of `why` repeat a part of `reason`. */
function reasonSize({ reason, why }: Pick<Verdict, 'reason' | 'why'>): number {
  return lengthOf(reason) * (why?.values ? 2 : 1)
}

function verdictSize(verdict: Verdict | undefined): number {
  if (!verdict) return 0
  return (
    reasonSize(verdict) + lengthOf(verdict.edit?.json, verdict.receipt) + coverSize(verdict.rule)
  )
}

/** How many characters a record holds in the fields whose length a caller chooses. */
export function recordSize(record: StoredApproval): number {
  const { user, session, scope, toolName, toolCallId, server, agent, message, result } = record
  let size = lengthOf(user, session, scope, toolName, toolCallId, server, agent, message, result)
  for (const choice of record.choices) size += coverSize(choice)
  if (record.declaration) size += JSON.stringify(record.declaration).length
  return size + verdictSize(record.verdict) + verdictSize(record.withdrawn)
}

/** How many characters an event holds in the fields whose length a caller chooses. */
export function eventSize(event: AuditEvent): number {
  const { user, session, scope, toolName, server, summary, receipt, rule } = event
  return (
    lengthOf(user, session, scope, toolName, server, summary, receipt) +
    (event.declaration ? JSON.stringify(event.declaration).length : 0) +
    reasonSize(event) +
    coverSize(rule)
  )
}
