// The SDK stops consulting the host's `toolApproval` and `needsApproval` once the gate's function
// takes their place, and exports no resolver.
import { asSchema, type Tool, type ToolApprovalStatus } from 'ai'
import { isRecord } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'
import { canGate } from './gateable.ts'
import type { Approve, Question } from './sdk-types.ts'
import { toolValue } from './tool-input.ts'
import { type Call, own, type Turn } from './turn.ts'

/** A `ToolApprovalStatus` in its long form. */
export type Stance = Exclude<ToolApprovalStatus, string | undefined>

/** A question about a call. What it leaves out comes from the turn. */
export type Asked = Partial<Omit<Question, 'toolCall'>> & { toolCall: Call }

const STANCES = ['not-applicable', 'approved', 'denied', 'user-approval']

/** What the SDK would hand to the host's functions, for when the gate calls them in its place. */
export function surroundings({ options, history }: Turn): Question {
  const given = options as Partial<Question>
  const { toolsContext = {}, runtimeContext = {}, experimental_context } = given
  const { messages } = history
  return { messages, toolsContext, runtimeContext, experimental_context } as Question
}

/** The context that a tool gets, as its own schema reads it. */
export async function contextOf(tool: Tool | undefined, given: unknown): Promise<never> {
  const checked = tool?.contextSchema && (await asSchema(tool.contextSchema).validate?.(given))
  if (checked && !checked.success) throw checked.error
  return (checked ? checked.value : given) as never
}

async function ask(turn: Turn, asked: Asked): Promise<ToolApprovalStatus> {
  const { toolApproval: config, tools = {} } = turn.options
  const { toolName, toolCallId, input: json } = asked.toolCall
  const tool = own(tools, toolName)
  const isAsked = tool && canGate(tool) && (config ?? tool.needsApproval)
  const input = isAsked ? await toolValue(tool, json) : json
  const question = {
    ...surroundings(turn),
    ...asked,
    tools,
    toolCall: { ...asked.toolCall, input },
  }
  if (typeof config === 'function') return (config as Approve)(question as Question)

  const { toolsContext, messages, runtimeContext, experimental_context } = question
  const context = (): Promise<never> => contextOf(tool, own(toolsContext, toolName))
  const entry: unknown = isRecord(config) ? own(config, toolName) : undefined
  if (typeof entry === 'function') {
    return entry(input, { toolCallId, messages, toolContext: await context(), runtimeContext })
  }
  if (entry != null) return entry as ToolApprovalStatus
  const needs = tool?.needsApproval
  if (typeof needs !== 'function') return needs ? 'user-approval' : undefined
  const details = { toolCallId, messages, experimental_context, context: await context() }
  return (await needs.call(tool, input as never, details)) ? 'user-approval' : undefined
}

/** What the host's own `toolApproval`, or else the tool's `needsApproval`, says about a call. */
export async function hostStance(turn: Turn, asked: Asked): Promise<Stance> {
  const status = (await ask(turn, asked)) ?? 'not-applicable'
  const stance = typeof status === 'string' ? { type: status } : status
  if (STANCES.includes(stance.type)) return stance
  throw new TypeError(
    `withGate: toolApproval gave ${JSON.stringify(status)} for "${asked.toolCall.toolName}". Use ${STANCES.join(', ')}.`,
  )
}

/** Why the host's policy denies a call, if it does. */
export function denialIn({ type, reason }: Stance): Why | string | undefined {
  return type === 'denied' ? reason || because("The server's policy denies this call.") : undefined
}
