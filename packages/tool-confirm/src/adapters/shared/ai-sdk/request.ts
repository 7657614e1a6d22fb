import { readNote } from '../../../core/protocol/ai-sdk-note.ts'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import type { ApprovalRequest } from '../../../core/types.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../once-choices.ts'
import { MAY_HAVE_RUN, mayHaveRun, recordedOutcome, type Part } from './parts.ts'

/** The store's request for a part. It is `live` if it came in on a stream, not out of storage. */
export function requestFromPart(
  part: Part,
  store: ConfirmationStore,
  live?: boolean,
): ApprovalRequest {
  const { id, signature, requestReason } = part.approval!
  const toolName = part.toolName ?? part.type.slice('tool-'.length)
  const note = readNote(signature)
  const outcome = recordedOutcome(part)
  const unsure = !outcome && mayHaveRun(part)
  // A stored history may be older than its resume, so no local rule may send that resume again.
  const needsClick = !live && store.rules.list().some((rule) => rule.toolName === toolName)
  // Past the deadline, only the gate can tell whether an earlier allow arrived in time.
  const expiresAt = unsure ? undefined : note?.expiresAt
  return {
    approvalId: id,
    toolCallId: part.toolCallId,
    toolName,
    args: part.input,
    message: unsure ? MAY_HAVE_RUN : requestReason,
    repeat: note?.repeat,
    choices: note?.choices ?? (unsure || needsClick ? [ALLOW_ONCE, DENY_ONCE] : undefined),
    expiresInMs: expiresAt && (live ? note!.expiresInMs : expiresAt - Date.now()),
    accepts: { reason: true },
    outcome,
  }
}
