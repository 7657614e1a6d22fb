import {
  asSchema,
  type GenericToolApprovalFunction,
  type Tool,
  type ToolApprovalStatus,
  type ToolSet,
} from 'ai'
import { isRecord } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'

/** The SDK's one-function form of `toolApproval`, with the tool types forgotten. */
export type Approve = GenericToolApprovalFunction<ToolSet, never, unknown>

/** What the SDK hands to `toolApproval`. */
export type Question = Parameters<Approve>[0] & {
  /** What version 6 hands to `needsApproval` in place of the tool's context. */
  experimental_context?: unknown
}

/** A `ToolApprovalStatus` in its long form. */
export type Stance = Exclude<ToolApprovalStatus, string | undefined>

const STANCES = ['not-applicable', 'approved', 'denied', 'user-approval']

/** Reads a field by a name that the model or the client chose, such as `constructor`. */
export function own<Value>(
  fields: Record<string, Value> | undefined,
  name: string,
): Value | undefined {
  return fields && Object.hasOwn(fields, name) ? fields[name] : undefined
}

/** The context that a tool gets, as its own schema reads it. */
export async function contextOf(tool: Tool | undefined, given: unknown): Promise<unknown> {
  const checked = tool?.contextSchema && (await asSchema(tool.contextSchema).validate?.(given))
  if (checked && !checked.success) throw checked.error
  return checked ? checked.value : given
}

async function ask(config: unknown, question: Question): Promise<ToolApprovalStatus> {
  if (typeof config === 'function') return (config as Approve)(question)
  const { toolCall, tools, toolsContext, messages, runtimeContext } = question
  const { toolName, toolCallId, input } = toolCall
  const tool = own(tools, toolName)
  const context = (): Promise<unknown> => contextOf(tool, own(toolsContext, toolName))
  const entry = isRecord(config) ? own(config, toolName) : undefined
  if (typeof entry === 'function') {
    return entry(input, { toolCallId, messages, toolContext: await context(), runtimeContext })
  }
  if (entry != null) return entry as ToolApprovalStatus
  const needs = tool?.needsApproval
  if (typeof needs !== 'function') return needs ? 'user-approval' : undefined
  const { experimental_context } = question
  const details = {
    toolCallId,
    messages,
    experimental_context,
    context: (await context()) as never,
  }
  return (await needs.call(tool, input as never, details)) ? 'user-approval' : undefined
}

/**
 * What the host's own `toolApproval`, or else the tool's `needsApproval`, says about a call. The
 * SDK stops consulting both once the gate's function takes their place, and exports no resolver.
 */
export async function hostStance(config: unknown, question: Question): Promise<Stance> {
  const status = (await ask(config, question)) ?? 'not-applicable'
  const stance = typeof status === 'string' ? { type: status } : status
  if (STANCES.includes(stance.type)) return stance
  throw new TypeError(
    `withGate: toolApproval gave ${JSON.stringify(status)} for "${question.toolCall.toolName}". Use ${STANCES.join(', ')}.`,
  )
}

/** The reason that goes with a denial by the host's policy. */
export function denialOf({ reason }: Stance): Why | string {
  return reason ?? because("The server's policy denies this call.")
}
