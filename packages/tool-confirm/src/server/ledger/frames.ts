import type {
  ApprovalReply,
  InboxCall,
  PendingFrame,
  ToolDecisionFrame,
  ToolEndFrame,
  ToolStartFrame,
} from '../../protocol/wire.ts'
import { messageOf } from '../../core/values.ts'
import { boundedJson } from '../bounded-json.ts'
import { APPROVER_CHOICES } from './approvers.ts'
import { type Limits, nameLimit } from '../limits.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { GuardResult } from '../types.ts'
import { copyChoices, copyCovered, executionOutcome, timeLeft } from './views.ts'

/** The `tool_start` frame of a record. */
export function startFrame(record: StoredApproval, args = record.args): ToolStartFrame {
  const waits = record.phase === 'pending'
  const frame: ToolStartFrame = {
    type: 'tool_start',
    tool_name: record.toolName,
    tool_call_id: record.toolCallId ?? record.id,
    arguments: JSON.parse(args ?? '{}'),
    approval_id: record.id,
    awaiting_confirmation: waits,
    session_id: record.session,
    scope: record.scope,
  }
  if (record.server !== undefined) frame.server = record.server
  if (record.agent) frame.agent = record.agent
  if (record.argsDigest) frame.args_digest = record.argsDigest
  if (record.delegated) frame.delegated = true
  if (!waits) return frame
  if (record.message) frame.message = record.message
  if (record.alwaysAsks) frame.always_asks = record.alwaysAsks
  if (record.pattern) frame.pattern = record.pattern
  if (record.repeat) frame.repeat = true
  if (record.deliberate) frame.deliberate = true
  if (record.approvers) frame.approvers = [...record.approvers]
  if (record.expiresAt !== undefined) frame.expires_in_ms = timeLeft(record)
  frame.choices = copyChoices(record.choices)
  frame.accepts = { reason: true, editedArgs: record.editable === true }
  frame.cancellable = true
  return frame
}

/** A waiting call, as its asker's list shows it. */
export function pendingFrame(record: StoredApproval): PendingFrame {
  return { ...startFrame(record), scope: record.scope, session_id: record.session }
}

/** A waiting call, as a second person's list shows it. */
export function inboxCall(record: StoredApproval): InboxCall {
  return {
    ...pendingFrame(record),
    user: record.user,
    asked_at: record.createdAt,
    approvers: [...(record.approvers ?? [])],
    choices: copyChoices(APPROVER_CHOICES),
    cancellable: false,
  }
}

/** The `tool_decision` frame of a verdict. */
export function decisionFrame(id: string, verdict: Verdict): ToolDecisionFrame {
  const { status, by, reason, rule, pattern, approver, decision, edit } = verdict
  const frame: ToolDecisionFrame = { type: 'tool_decision', approval_id: id, status, by }
  if (reason) frame.reason = reason
  if (rule) frame.rule = copyCovered(rule)
  if (pattern) frame.pattern = pattern
  if (approver) frame.approver = approver
  if (decision) frame.decision = decision
  if (edit) {
    frame.edited = true
    frame.edited_args = JSON.parse(edit.json)
  }
  return frame
}

/** Where a call stands, as a route says it. */
export function approvalReply(record: StoredApproval): ApprovalReply {
  if (!record.verdict) return { approval_id: record.id, status: 'pending' }
  const { type: _type, ...decision } = decisionFrame(record.id, record.verdict)
  const { delegated, unattended } = record
  return { ...decision, outcome: executionOutcome(record), delegated, unattended }
}

function resultText(result: GuardResult, limits: Limits): string {
  try {
    if (result.status === 'failed') return messageOf(result.error)
    if (result.status !== 'done') return result.message
    if (typeof result.value === 'string') return result.value
    return (
      boundedJson(result.value, limits.frameBytes) ??
      `The result cannot be shown. It is larger than ${nameLimit(limits, 'frameBytes')}.`
    )
  } catch (error) {
    return `The tool ran, but its result cannot be shown as JSON: ${messageOf(error)}`
  }
}

/** The `tool_end` frame of a call. */
export function endFrame(
  record: StoredApproval,
  result: GuardResult,
  limits: Limits,
): ToolEndFrame {
  const frame: ToolEndFrame = {
    type: 'tool_end',
    tool_name: record.toolName,
    tool_call_id: record.toolCallId ?? record.id,
    approval_id: record.id,
    status: result.status,
    result: resultText(result, limits),
  }
  const ran = result.status === 'done' || result.status === 'failed'
  if (!ran && record.verdict?.status === 'allowed') frame.withdrawn = true
  return frame
}
