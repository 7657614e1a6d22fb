import type { streamText, Tool, ToolSet } from 'ai'
import { isHidden } from '../call/policy.ts'
import type { ApprovalState, Gate } from '../types.ts'
import { admitCall } from './admit-call.ts'
import { createAnnouncer, Rest } from './announce.ts'
import { canGate, gatedTool, whyUngateable } from './gated-tool.ts'
import { type Approve, hostStance, own, type Question, type Stance } from './host-policy.ts'
import { createJudge } from './judge.ts'
import { isInsideTool } from './nesting.ts'
import { readHistory } from './read-history.ts'
import { resultsBesideCalls } from './rewrite-history.ts'
import { sdkTraits } from './sdk-traits.ts'
import { settleHistory } from './settle-history.ts'
import { type Call, isFor, type Turn, type Who } from './ticket.ts'
import { toolValue } from './tool-input.ts'
import { endEarlierTurns, enterTurn, scopeFor } from './turns.ts'

/** The options of `streamText`, with the tool types forgotten. */
export type AnyOptions = Parameters<typeof streamText<ToolSet>>[0]

type Admit = (question: Question) => Promise<ApprovalState | undefined>

function checkGateable(gate: Gate, tools: ToolSet): void {
  for (const [name, tool] of Object.entries(tools)) {
    const why = whyUngateable(tool)
    if (!why || gate.modeOf(name) === 'allow') continue
    throw new TypeError(
      `withGate: the tool "${name}" cannot be gated, because ${why}. Remove it, or give it mode: 'allow' in createGate({ tools }) to let it run unasked.`,
    )
  }
}

function gateTools(turn: Turn, admit: Admit): ToolSet {
  const entries = Object.entries(turn.tools).flatMap(([toolName, tool]): [string, Tool][] => {
    if (!canGate(tool)) return isHidden(turn.who, toolName) ? [] : [[toolName, tool]]
    // Version 6 asks this, and takes a no on a resume for a forgery. Version 7 asks `toolApproval`.
    async function needsApproval(
      input: unknown,
      details: { toolCallId: string },
    ): Promise<boolean> {
      if (turn.isResuming) return true
      const toolCall = { toolName, toolCallId: details.toolCallId, input }
      const state = await admit({ ...details, toolCall } as unknown as Question)
      return state?.status === 'pending'
    }
    return [[toolName, { ...gatedTool(turn, toolName, tool), needsApproval } as Tool]]
  })
  return Object.fromEntries(entries)
}

/** What `withGate` gives. The gate's own transform is the first in `experimental_transform`. */
export async function gateOptions(
  gate: Gate,
  given: Who,
  options: AnyOptions,
): Promise<AnyOptions> {
  const isNested = isInsideTool()
  const { tools = {}, toolsContext = {}, runtimeContext = {} } = options
  checkGateable(gate, tools)
  const field = Array.isArray(options.prompt) ? 'prompt' : 'messages'
  const posted = options[field]
  const history = readHistory(Array.isArray(posted) ? posted : [])
  const who = { ...given, signal: given.signal ?? options.abortSignal }
  const turn: Turn = {
    gate,
    who,
    tools,
    traits: await sdkTraits(),
    run: gate.openRun({ ...who, scope: who.scope ?? scopeFor(history) }),
    tickets: [],
    number: history.messages.filter(({ role }) => role === 'user').length,
    isResuming: true,
    lastStart: Promise.resolve(),
  }

  async function askHost(question: Question): Promise<Stance> {
    const { toolCall } = question
    const tool = own(tools, toolCall.toolName)
    const isAsked = tool && canGate(tool) && (options.toolApproval ?? tool.needsApproval)
    const input = isAsked ? await toolValue(tool, toolCall.input) : toolCall.input
    const asked = { ...question, tools, toolCall: { ...toolCall, input } }
    return hostStance(options.toolApproval, asked as Question)
  }

  const { experimental_context } = options as Partial<Question>
  const surroundings = {
    messages: history.messages,
    toolsContext,
    experimental_context,
  } as Question
  const judge = createJudge(turn, (toolCall: Call) =>
    askHost({ ...surroundings, runtimeContext, toolCall } as Question),
  )
  const settled = await settleHistory(turn, history, judge, surroundings)
  if (posted && !settled.resumes && !isNested) {
    settled.learned.push(...(await endEarlierTurns(turn, history)))
  }
  if (Array.isArray(posted) && !isNested) enterTurn(turn)
  const announcer = createAnnouncer(turn, settled)

  const admit: Admit = async (question) => {
    const call = question.toolCall
    if (turn.isResuming) return turn.tickets.find((one) => isFor(one, call))?.state
    const place = { isNested, isHeard: announcer.isListening() }
    const state = await admitCall(turn, call, await askHost(question), place)
    turn.tickets.push({ call, state })
    announcer.release()
    return state
  }

  const toolApproval: Approve = async (question) => {
    const tool = own(tools, question.toolCall.toolName)
    if (!tool || !canGate(tool)) return askHost(question)
    const state = await admit(question)
    if (state?.status === 'allowed') return 'approved'
    return {
      type: state?.status === 'pending' ? 'user-approval' : 'denied',
      reason: state?.message,
    }
  }

  const prepareStep: AnyOptions['prepareStep'] = async (step) => {
    turn.isResuming = false
    // A job and a tab may both go on with a second person's allow. Only one of them is to reply.
    const isTaken = turn.tickets.some((ticket) => ticket.isTaken && ticket.state.approvers)
    if (settled.rests || isTaken) throw new Rest()
    if (!settled.resumes || history.trailing.length === 0) return options.prepareStep?.(step)
    const messages = resultsBesideCalls(step.messages)
    const prepared = await options.prepareStep?.({ ...step, messages })
    return { ...prepared, messages: prepared?.messages ?? messages }
  }

  const gated = gateTools(turn, admit)
  const active = options.activeTools ?? Object.keys(gated)
  return {
    ...options,
    ...(posted && { [field]: settled.messages }),
    ...((who.only || who.hide) && { activeTools: active.filter((name) => !isHidden(who, name)) }),
    tools: gated,
    toolApproval,
    prepareStep,
    abortSignal: options.abortSignal ?? who.signal,
    // It would sign the SDK's approval ids, which the gate's replace. The gate's record does its job.
    experimental_toolApprovalSecret: undefined,
    experimental_transform: [announcer.transform, options.experimental_transform ?? []].flat(),
  } as AnyOptions
}
