import { because } from '../../core/why.ts'
import type {
  ApprovalReply,
  InboxCall,
  PendingFrame,
  ToolDecisionFrame,
  ToolEndFrame,
} from '../../protocol/wire.ts'
import { boundedJson } from '../bounded-json.ts'
import { logFailure } from '../errors.ts'
import { type Limits, nameLimit } from '../limits.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { GuardResult } from '../types.ts'
import { APPROVER_CHOICES } from './approvers.ts'
import {
  answersTo,
  copyChoices,
  copyVerdict,
  executionOutcome,
  timeLeft,
  whyEnded,
} from './views.ts'

/** The `tool_start` frame of a record, which is also how a list of waiting calls shows it. */
export function startFrame(record: StoredApproval, args = record.args): PendingFrame {
  const waits = record.phase === 'pending'
  const frame: PendingFrame = {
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
  if (record.declaration) frame.declaration = structuredClone(record.declaration)
  if (record.agent) frame.agent = record.agent
  if (record.argsDigest) frame.args_digest = record.argsDigest
  if (record.delegated) frame.delegated = true
  if (!waits) return frame
  if (record.message) frame.message = record.message
  if (record.facts) frame.facts = { ...record.facts }
  if (record.alwaysAsks) frame.always_asks = record.alwaysAsks
  if (record.pattern) frame.pattern = record.pattern
  if (record.repeat) frame.repeat = true
  if (record.deliberate) frame.deliberate = true
  if (!record.owner) frame.requested = true
  if (record.approvers) frame.approvers = [...record.approvers]
  if (record.expiresAt !== undefined) frame.expires_in_ms = timeLeft(record)
  frame.choices = copyChoices(record.choices)
  const { accepts, picks } = answersTo(record)
  if (picks) frame.picks = picks
  frame.accepts = accepts
  frame.cancellable = true
  return frame
}

/** A call as the inbox shows it to `viewer`, who may have asked for it. There it is answered once. */
export function inboxCall(record: StoredApproval, viewer: string): InboxCall {
  const isOwn = viewer === record.user
  const choices = isOwn ? record.choices.filter(({ remember }) => !remember) : APPROVER_CHOICES
  const call: InboxCall = {
    ...startFrame(record),
    user: record.user,
    asked_at: record.createdAt,
    approvers: [...(record.approvers ?? [])],
    choices: copyChoices(choices),
    cancellable: false,
  }
  if (isOwn) call.own = true
  if (!record.verdict) return call
  return { ...call, approval: approvalReply(record), summary: record.summary ?? record.recap }
}

/** The `tool_decision` frame of a verdict. */
export function decisionFrame(id: string, verdict: Verdict): ToolDecisionFrame {
  const { status, by, edit } = verdict
  const frame: ToolDecisionFrame = { type: 'tool_decision', approval_id: id, status, by }
  copyVerdict(verdict, frame)
  if (edit) frame.edited_args = JSON.parse(edit.json)
  return frame
}

/** Where a call stands, as a route says it. */
export function approvalReply(record: StoredApproval): ApprovalReply {
  if (!record.verdict) return { approval_id: record.id, status: 'pending' }
  const { type: _type, ...decision } = decisionFrame(record.id, record.verdict)
  const { delegated, unattended } = record
  return {
    ...decision,
    why: whyEnded(record),
    outcome: executionOutcome(record),
    delegated,
    unattended,
  }
}

type ShownResult = Pick<ToolEndFrame, 'result' | 'why'>

const UNSHOWN = because('The tool ran, but its result cannot be shown.')

/** What stands in place of a result that no frame could hold. */
export function tooLargeToShow(limits: Limits): ShownResult {
  const result = `${UNSHOWN.code} It is larger than ${nameLimit(limits, 'frameBytes')}.`
  return { result, why: UNSHOWN }
}

function shownResult(result: GuardResult, { limits, mask }: Settings): ShownResult {
  if (result.status !== 'done') {
    const { message, why } = result.status === 'failed' ? mask('tool', result.error) : result
    return why ? { result: message, why } : { result: message }
  }
  try {
    const { value } = result
    const text = typeof value === 'string' ? value : boundedJson(value, limits.frameBytes)
    return text === undefined ? tooLargeToShow(limits) : { result: text }
  } catch (error) {
    logFailure("a tool's result has no JSON form", error)
    return { result: UNSHOWN.code, why: UNSHOWN }
  }
}

/** The `tool_end` frame of a call. */
export function endFrame(
  record: StoredApproval,
  result: GuardResult,
  settings: Settings,
): ToolEndFrame {
  const frame: ToolEndFrame = {
    type: 'tool_end',
    tool_name: record.toolName,
    tool_call_id: record.toolCallId ?? record.id,
    approval_id: record.id,
    status: result.status,
    ...shownResult(result, settings),
  }
  const ran = result.status === 'done' || result.status === 'failed'
  if (!ran && record.verdict?.status === 'allowed') frame.withdrawn = true
  return frame
}
