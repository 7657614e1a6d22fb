import { isText } from '../../core/values.ts'
import { newId } from '../runtime/new-id.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { CallRequest } from '../types.ts'

/** A longer wait has no deadline, as its end would not be a safe integer for long. */
const MAX_TIMEOUT_MS = 1e15

/** A label to store. One past its limit refuses the call, whose record then goes without it. */
function labelText(value: unknown, maxLength: number): string | undefined {
  if (typeof value === 'number') return `${value}`
  return isText(value) && value.length <= maxLength ? value : undefined
}

/** A wait's length as it is stored. */
export function deadlineMs(timeoutMs: number): number | undefined {
  return timeoutMs < MAX_TIMEOUT_MS ? Math.ceil(timeoutMs) : undefined
}

/** The record of a call, before its arguments are read and policy is applied. */
export function newRecord(run: RunState, call: CallRequest): StoredApproval {
  const { settings, lifetime } = run.context
  const { nameLength, labelLength } = settings.limits
  const toolName = labelText(call.toolName, nameLength) ?? ''
  const policy = settings.policyOf(toolName)
  const timeoutMs = deadlineMs(run.options.timeoutMs ?? settings.timeoutMs)
  lifetime.noteTimeout(timeoutMs)
  // Fields that are set later are named too, so that all records have one shape and copy quickly.
  return {
    id: newId(),
    user: run.user,
    session: run.session,
    scope: run.scope,
    phase: 'pending',
    createdAt: Date.now(),
    expiresAt: undefined,
    timeoutMs,
    owner: undefined,
    runner: undefined,
    turn: call.turn,
    toolName,
    toolCallId: labelText(call.toolCallId, labelLength),
    server: call.server === '' ? '' : labelText(call.server, nameLength),
    agent: labelText(call.agent, labelLength),
    message: labelText(call.message, labelLength),
    facts: call.facts,
    repeat: undefined,
    deliberate: call.deliberate ? true : undefined,
    delegated: undefined,
    args: undefined,
    argsDigest: '',
    summary: undefined,
    reach: policy.reach,
    alwaysAsks: undefined,
    approvers: undefined,
    approversKey: undefined,
    pattern: undefined,
    tags: undefined,
    declaration: undefined,
    hostDeclared: undefined,
    argumentNames: undefined,
    editable: policy.validate !== undefined && policy.editable !== false,
    editSchema: undefined,
    choices: [],
    picks: undefined,
    verdict: undefined,
    outcome: undefined,
  }
}
