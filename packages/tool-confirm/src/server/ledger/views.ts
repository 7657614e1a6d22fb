import { remembersAllow } from '../../core/rules/matching.ts'
import type { Choice } from '../../core/types.ts'
import type { Why } from '../../core/why.ts'
import { plainText } from '../../core/words/plain-text.ts'
import type { AuditEvent, ToolDecisionFrame } from '../../protocol/wire.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { ApprovalState, AskedCall, ResolveResult } from '../types.ts'
import { notRun } from './messages.ts'

/** Whether an answer won, and the record afterwards, if the one who answered may know of it. */
export interface Answered {
  resolved: boolean
  record?: StoredApproval
}

/** Whether a record's deadline has passed. */
export function isOverdue({ expiresAt }: StoredApproval): boolean {
  return expiresAt !== undefined && expiresAt <= Date.now()
}

/** The gate's own reason for a verdict or, if its allow was withdrawn, for that. */
export function whyEnded({ verdict, withdrawn }: StoredApproval): Why | undefined {
  return withdrawn ? notRun(withdrawn).why : verdict?.why
}

/** How long a record has until its deadline, if it has one. */
export function timeLeft({ expiresAt }: StoredApproval): number | undefined {
  return expiresAt === undefined ? undefined : Math.max(0, expiresAt - Date.now())
}

/** A choice or a rule's mention that the host can change without changing the record. */
function copyCovered<Covered extends Pick<Choice, 'parts'>>(covered: Covered): Covered {
  const parts = covered.parts?.map((part) =>
    part.folders ? { ...part, folders: [...part.folders] } : { ...part },
  )
  return parts ? { ...covered, parts } : { ...covered }
}

/** Choices that the host can change without changing the record. */
export function copyChoices(choices: Choice[]): Choice[] {
  return choices.map(copyCovered)
}

/** What an answer to a waiting call may come with. */
export function answersTo({
  choices,
  picks,
  editable,
}: StoredApproval): Pick<ApprovalState, 'accepts' | 'picks'> {
  const accepts = { reason: true, editedArgs: editable === true }
  if (!choices.some(remembersAllow)) return { accepts }
  return { accepts, picks: picks ? JSON.parse(JSON.stringify(picks)) : {} }
}

/** Writes what a frame and an audit event both say of a verdict. What it lacks stays out. */
export function copyVerdict(verdict: Verdict, to: ToolDecisionFrame | AuditEvent): void {
  const { reason, why, rule, pattern, approver, decision, edit } = verdict
  to.status = verdict.status
  to.by = verdict.by
  if (reason) to.reason = reason
  if (why) to.why = why
  if (rule) to.rule = copyCovered(rule)
  if (pattern) to.pattern = pattern
  if (approver) to.approver = approver
  if (decision) to.decision = decision
  if (edit) to.edited = true
}

/** What became of an allowed call, if anything has yet. */
export function executionOutcome(record: StoredApproval): ApprovalState['outcome'] {
  if (record.withdrawn) return 'withdrawn'
  return record.phase === 'started' ? 'started' : record.outcome
}

/** A record as the host sees it. */
export function stateOf(record: StoredApproval): ApprovalState {
  const { id: approvalId, scope, verdict, delegated } = record
  const choices = copyChoices(record.choices)
  const approvers = record.approvers && [...record.approvers]
  const declaration = record.declaration && structuredClone(record.declaration)
  const always = { approvalId, scope, choices, approvers, delegated, declaration }
  if (!verdict) {
    const { message, pattern, alwaysAsks, repeat, deliberate, turn } = record
    const asking = { message, pattern, alwaysAsks, repeat, deliberate, turn, ...answersTo(record) }
    return { ...always, ...asking, status: 'pending', expiresInMs: timeLeft(record) }
  }
  const { edit, stop: _stop, rule, ...ruling } = verdict
  const ending = verdict.status === 'allowed' ? record.withdrawn : verdict
  return {
    ...always,
    ...ruling,
    message: ending && notRun(ending).message,
    why: whyEnded(record),
    rule: rule && copyCovered(rule),
    editedArgs: edit && JSON.parse(edit.json),
    outcome: executionOutcome(record),
    unattended: record.unattended,
  }
}

/** What became of an answer, as the host sees it. */
export function resolveResult({ resolved, record }: Answered): ResolveResult {
  if (!record?.verdict) return { resolved }
  const { status, edit } = record.verdict
  if (resolved || !edit) return { resolved, status }
  return { resolved, status, editedArgs: JSON.parse(edit.json) }
}

/** A waiting call, as `onAsk` sees it. */
export function askedCall(record: StoredApproval): AskedCall {
  const { id, user, session, scope, toolName, server, agent, message, expiresAt } = record
  const args: unknown = JSON.parse(record.args ?? '{}')
  const approvers = record.approvers && [...record.approvers]
  const call = { toolName, server, agent, args, declaration: structuredClone(record.declaration) }
  const words = { message, repeat: !!record.repeat, text: plainText({ ...record, args }) }
  return { approvalId: id, user, session, scope, ...call, ...words, approvers, expiresAt }
}
