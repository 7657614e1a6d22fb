import type { ProviderMetadata, ToolSet } from 'ai'
import { type Why, wordWhy } from '../../core/why.ts'
import type { CallRecord, Word } from '../../protocol/call-record/types.ts'
import type { ApprovalState, Gate, GateRun, RunOptions } from '../types.ts'
import type { SdkTraits } from './sdk-traits.ts'

/** Who a model call is for: the options of `gate.openRun`, except `emit`. */
export type Who = Omit<RunOptions, 'emit'>

/** One request's way through the gate. */
export interface Turn {
  gate: Gate
  run: GateRun
  who: Who
  /** The host's own tools. */
  tools: ToolSet
  /** The host's `experimental_refineToolInput`. */
  refinements?: Record<string, ((input: unknown) => unknown) | undefined>
  traits: SdkTraits
  tickets: Ticket[]
  /** What the page may be told, by what a tool has thrown. */
  masks: Map<unknown, string>
  /** Until the first step, the SDK deals only with the answers in the history. */
  isResuming: boolean
  /** How many of the history's messages are the user's. */
  number: number
  /** A newer message has come, and the run could not be stopped, as it has a lasting call. */
  isOvertaken?: boolean
  /** Settles once the last tool to be called has started, or has been refused. */
  lastStart: Promise<unknown>
}

/** One tool call in the SDK's terms. */
export interface Call {
  toolCallId: string
  toolName: string
  input: unknown
}

/** How the page holds a call whose answer it has posted. */
export interface PageCopy {
  approved: boolean
  dynamic: boolean
  /** The call can be sent again without showing twice. */
  canRestate: boolean
  providerMetadata: ProviderMetadata | undefined
}

/** Ties one of the SDK's calls to its record at the gate. */
export interface Ticket {
  call: Call
  state: ApprovalState
  /** Present if the call comes from the history. */
  onPage?: PageCopy
  /** The tools that the call's own tool can call in its step. */
  reaches?: string[]
  /** The gate has no record of the call. */
  isUnknown?: boolean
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
}

/** A posted answer whose call the SDK will not run, with the result that it gets instead. */
export interface Replay {
  call: Call
  onPage: PageCopy
  word: Word
}

/** The state of a call that is refused outside the gate's own record. A host's own words have no code. */
export function refused(approvalId: string, cause: Why | string): ApprovalState {
  const [reason, why] = typeof cause === 'string' ? [cause] : [wordWhy(cause), cause]
  const message = `The call was refused, so the tool did not run. ${reason}`
  return { approvalId, status: 'denied', by: 'policy', choices: [], reason, why, message }
}

/** Whether a call is allowed, and has yet to start or is running. */
export function isUnderWay({ status, outcome, unattended }: ApprovalState): boolean {
  return status === 'allowed' && (outcome ?? 'started') === 'started' && !unattended
}

/** Models repeat call ids, even within a step, so the input must be the very same value too. */
export function isFor({ call }: Ticket, { toolCallId, toolName, input }: Call): boolean {
  return call.toolCallId === toolCallId && call.toolName === toolName && call.input === input
}
