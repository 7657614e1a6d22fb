import { messageOf } from '../../core/values.ts'
import type { ToolDecisionFrame, ToolEndFrame, ToolStartFrame } from '../../core/protocol/wire.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { ApprovalState, GuardResult, NotRun } from '../types.ts'

function opening({ status, by }: Verdict): string {
  if (status === 'expired')
    return 'The approval expired before anyone answered, so the tool did not run.'
  if (status === 'cancelled') return 'The call was cancelled, so the tool did not run.'
  if (by === 'user') return 'The user denied this call, so the tool did not run.'
  if (by === 'rule') return 'The user has blocked this tool for this session, so it did not run.'
  return 'The call was refused, so the tool did not run.'
}

/** What the model is told about a call that a verdict kept from running. */
export function notRun(verdict: Verdict): NotRun {
  const { status, by, reason } = verdict
  const detail = reason ? ` ${by === 'user' ? 'Their reason: ' : ''}${reason}` : ''
  return { status: status === 'allowed' ? 'denied' : status, message: opening(verdict) + detail }
}

function timeLeft({ expiresAt }: StoredApproval): number | undefined {
  return expiresAt === undefined ? undefined : Math.max(0, expiresAt - Date.now())
}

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
  }
  if (record.server !== undefined) frame.server = record.server
  if (record.agent) frame.agent = record.agent
  if (record.argsDigest) frame.args_digest = record.argsDigest
  if (!waits) return frame
  if (record.message) frame.message = record.message
  if (record.repeat) frame.repeat = true
  if (record.expiresAt !== undefined) frame.expires_in_ms = timeLeft(record)
  frame.choices = record.choices.map((choice) => ({ ...choice }))
  frame.accepts = { reason: true, editedArgs: record.editable === true }
  frame.cancellable = true
  frame.session_id = record.session
  return frame
}

/** The `tool_decision` frame of a verdict. */
export function decisionFrame(id: string, verdict: Verdict): ToolDecisionFrame {
  const { status, by, reason, rule, decision, edit } = verdict
  const frame: ToolDecisionFrame = { type: 'tool_decision', approval_id: id, status, by }
  if (reason) frame.reason = reason
  if (rule) frame.rule = { ...rule }
  if (decision) frame.decision = decision
  if (edit) {
    frame.edited = true
    frame.edited_args = JSON.parse(edit.json)
  }
  return frame
}

function resultText(result: GuardResult): string {
  try {
    if (result.status === 'failed') return messageOf(result.error)
    if (result.status !== 'done') return result.message
    return typeof result.value === 'string' ? result.value : (JSON.stringify(result.value) ?? '')
  } catch (error) {
    return `The tool ran, but its result cannot be shown as JSON: ${messageOf(error)}`
  }
}

/** The `tool_end` frame of a call. */
export function endFrame(record: StoredApproval, result: GuardResult): ToolEndFrame {
  const ran = result.status === 'done' || result.status === 'failed'
  return {
    type: 'tool_end',
    tool_name: record.toolName,
    tool_call_id: record.toolCallId ?? record.id,
    approval_id: record.id,
    status: result.status,
    result: resultText(result),
    ...(!ran && record.verdict?.status === 'allowed' && { withdrawn: true }),
  }
}

/** What became of an allowed call, if anything has yet. */
export function executionOutcome(record: StoredApproval): ApprovalState['outcome'] {
  if (record.withdrawn) return 'withdrawn'
  return record.phase === 'started' ? 'started' : record.outcome
}

/** A record as the host sees it. */
export function stateOf(record: StoredApproval): ApprovalState {
  const { id: approvalId, verdict, repeat } = record
  const choices = record.choices.map((choice) => ({ ...choice }))
  if (!verdict) {
    const accepts = { reason: true, editedArgs: record.editable === true }
    const asking = { expiresInMs: timeLeft(record), message: record.message, repeat, accepts }
    return { approvalId, status: 'pending', choices, ...asking }
  }
  const { status, by, decision, reason, rule, receipt, edit } = verdict
  const ending = status === 'allowed' ? record.withdrawn : verdict
  return {
    approvalId,
    status,
    choices,
    message: ending && notRun(ending).message,
    by,
    decision,
    reason,
    rule: rule && { ...rule },
    editedArgs: edit && JSON.parse(edit.json),
    receipt,
    outcome: executionOutcome(record),
  }
}
