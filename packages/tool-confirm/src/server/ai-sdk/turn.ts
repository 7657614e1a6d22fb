import type { ProviderMetadata, ToolSet } from 'ai'
import { type Why, wordWhy } from '../../core/why.ts'
import type { CallRecord } from '../../protocol/call-record/types.ts'
import type { ApprovalState, ConsumeResult, Gate, GateRun } from '../types.ts'
import type { History } from './read-history.ts'
import type { SdkTraits } from './sdk-traits.ts'
import type { AnyOptions, Who } from './sdk-types.ts'

/** One request's way through the gate. */
export interface Turn {
  gate: Gate
  run: GateRun
  who: Who
  /** The host's own options and tools. */
  options: AnyOptions
  tools: ToolSet
  history: History
  traits: SdkTraits
  tickets: Ticket[]
  /** What the page may be told, by what a tool has thrown. */
  masks: Map<unknown, string>
  /** Until the first step, the SDK deals only with the answers in the history. */
  isResuming: boolean
  /** A newer message has come, and the run could not be stopped, as it has a lasting call. */
  isOvertaken?: boolean
  /** Settles once the last tool to be called has started, or has been refused. */
  lastStart?: Promise<void>
}

/** One tool call in the SDK's terms. */
export interface Call {
  toolCallId: string
  toolName: string
  input: unknown
}

/** A call as the page holds it. */
export interface PageCall extends Call {
  approved?: boolean
  dynamic?: true
  /** The call can be sent again without showing twice. */
  canRestate?: boolean
  providerMetadata?: ProviderMetadata
}

/** Ties one of the SDK's calls to its record at the gate. */
export interface Ticket {
  call: PageCall
  state: ApprovalState
  /** The tools that the call's own tool can call in its step. */
  reaches?: string[]
  /** Why the posted answer was not taken. */
  refusal?: CallRecord['refusal']
  /** The tool was handed this ticket, so a namesake of the call cannot take it. */
  used?: boolean
  /** The tool yields its output bit by bit. */
  streams?: boolean
  /** Another request is running the call, or has just done so. */
  isTaken?: boolean
  /** The error that the call ends with is not the tool's own. */
  standsIn?: boolean
  /** What stands for the tool's own error, which is its `cause`. */
  failure?: Error
}

/** Reads a field by a name that the model or the client chose, such as `constructor`. */
export function own<Value>(
  fields: Record<string, Value> | undefined,
  name: string,
): Value | undefined {
  return fields && Object.hasOwn(fields, name) ? fields[name] : undefined
}

/** Models repeat call ids, even within a step, so the input must be the very same value too. */
export function isFor({ call }: Ticket, { toolCallId, toolName, input }: Call): boolean {
  return call.toolCallId === toolCallId && call.toolName === toolName && call.input === input
}

/** Where an approval stands at the gate. */
export function lookUp(
  { gate, who }: Turn,
  approvalId: string,
): Promise<ApprovalState | undefined> {
  return gate.getApproval({ ...who, approvalId })
}

/** Runs nothing: on a run that has ended, it withdraws an unused allow or gives the recorded result. */
export function consumeUnrun(
  { gate, who: { user, session } }: Turn,
  approvalId: string,
  { toolName, input: args }: Call,
  run: GateRun = gate.openRun({ user, session, signal: AbortSignal.abort() }),
): Promise<ConsumeResult> {
  return run.consume({ approvalId, toolName, args }, () => {})
}

/** The state of a call that is refused outside the gate's own record. A host's own words have no code. */
export function refused(
  cause: Why | string,
  approvalId: string = crypto.randomUUID(),
): ApprovalState {
  const [reason, why] = typeof cause === 'string' ? [cause] : [wordWhy(cause), cause]
  const message = `The call was refused, so the tool did not run. ${reason}`
  return { approvalId, status: 'denied', by: 'policy', choices: [], reason, why, message }
}

/** Whether a call is allowed and has yet to start. */
export function isUnused(state: ApprovalState | undefined): boolean {
  return state?.status === 'allowed' && !state.outcome
}

/** Whether a call is allowed, and has yet to start or is running. */
export function isUnderWay({ status, outcome, unattended }: ApprovalState): boolean {
  return status === 'allowed' && (outcome ?? 'started') === 'started' && !unattended
}
