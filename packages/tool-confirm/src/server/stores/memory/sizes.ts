// The fields are named, since a walk over every field was a fifth of a whole call's time.
import type { AuditEvent } from '../../../protocol/wire.ts'
import type { StoredApproval, Verdict } from '../contract.ts'

function namesSize(about: StoredApproval | AuditEvent): number {
  const { user, session, scope, toolName, server = '', summary = '', declaration } = about
  const names = user.length + session.length + scope.length + toolName.length + server.length
  return names + summary.length + (declaration ? JSON.stringify(declaration).length : 0)
}

/** The values of `why` repeat a part of `reason`, and a rule's `parts` repeat its `covers`. */
function rulingSize({ reason = '', why, receipt = '', rule, edit }: Partial<Verdict> = {}): number {
  const repeated = (why?.values ? reason.length : 0) + 2 * (rule?.covers?.length ?? 0)
  return reason.length + receipt.length + (edit?.json.length ?? 0) + repeated
}

/** How many characters a record holds in the fields whose length a caller chooses. */
export function recordSize(record: StoredApproval): number {
  const { toolCallId = '', agent = '', message = '', result = '' } = record
  let size = namesSize(record) + toolCallId.length + agent.length + message.length + result.length
  for (const { covers = '' } of record.choices) size += 2 * covers.length
  return size + rulingSize(record.verdict) + rulingSize(record.withdrawn)
}

/** The same for an audit event. */
export function eventSize(event: AuditEvent): number {
  return namesSize(event) + rulingSize(event)
}
