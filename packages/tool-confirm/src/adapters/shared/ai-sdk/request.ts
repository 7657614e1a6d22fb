import {
  approvalIdOf,
  MAY_HAVE_RUN,
  mayHaveRun,
  noteOn,
  type Part,
  outcomeInPart,
  toolNameOf,
} from '../../../protocol/ai-sdk-part.ts'
import { readAskReason, readParts } from '../../../core/rules/covered-part.ts'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import type { ApprovalRequest } from '../../../core/types.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../once-choices.ts'

/** The store's request for a part. It is `live` if it came in on a stream, not out of storage. */
export function requestFromPart(
  part: Part,
  store: ConfirmationStore,
  live?: boolean,
): ApprovalRequest {
  const toolName = toolNameOf(part)
  const note = noteOn(part)
  const outcome = outcomeInPart(part)
  const unsure = !outcome && mayHaveRun(part)
  // A stored history may be older than its resume, so no local rule may send that resume again.
  const needsClick = !live && store.rules.list().some((rule) => rule.toolName === toolName)
  const offered = note?.choices?.map((choice) => ({ ...choice, parts: readParts(choice.parts) }))
  // Past the deadline, only the gate can tell whether an earlier allow arrived in time.
  const expiresAt = unsure ? undefined : note?.expiresAt
  const rule = outcome?.rule && { ...outcome.rule, parts: readParts(outcome.rule.parts) }
  return {
    approvalId: approvalIdOf(part)!,
    toolCallId: part.toolCallId,
    toolName,
    args: part.input,
    message: unsure ? MAY_HAVE_RUN : (part.approval?.requestReason ?? note?.message),
    repeat: note?.repeat,
    alwaysAsks: readAskReason(note?.alwaysAsks),
    pattern: note?.pattern,
    approvers: note?.approvers,
    choices: offered ?? (unsure || needsClick ? [ALLOW_ONCE, DENY_ONCE] : undefined),
    expiresInMs: expiresAt && (live ? note?.expiresInMs : expiresAt - Date.now()),
    accepts: { reason: true, ...(note?.editable && { editedArgs: true }) },
    outcome: outcome && { ...outcome, rule },
  }
}
