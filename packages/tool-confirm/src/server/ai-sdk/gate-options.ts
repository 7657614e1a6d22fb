import type { streamText, ToolSet } from 'ai'
import { isHidden } from '../call/policy.ts'
import type { ApprovalState, Gate } from '../types.ts'
import { admitCall } from './admit-call.ts'
import { createAnnouncer, Rest } from './announce.ts'
import { calledBy, type Callers, resumedTools } from './bound-tools.ts'
import { checkGateable, gateTools } from './gate-tools.ts'
import { canGate } from './gated-tool.ts'
import { type Approve, hostStance, own, type Question, type Stance } from './host-policy.ts'
import { createJudge } from './judge.ts'
import { namedTurn } from './named-turn.ts'
import { isInsideTool } from './nesting.ts'
import { forProvider } from './provider-tools.ts'
import { readHistory } from './read-history.ts'
import { resultsBesideCalls } from './rewrite-history.ts'
import { sdkTraits } from './sdk-traits.ts'
import { settleHistory } from './settle-history.ts'
import { type Call, isFor, type Turn, type Who } from './ticket.ts'
import { withOwnErrors } from './tool-failure.ts'
import { refinedOnce, toolValue } from './tool-input.ts'
import { endEarlierTurns, enterTurn, scopeFor } from './turns.ts'

/** The options of `streamText`, with the tool types forgotten. */
export type AnyOptions = Parameters<typeof streamText<ToolSet>>[0]

/** What `withGate` gives. The gate's own transform is the first in `experimental_transform`. */
export async function gateOptions(
  gate: Gate,
  given: Who,
  options: AnyOptions,
): Promise<AnyOptions> {
  const isNested = isInsideTool()
  const { tools = {}, toolsContext = {}, runtimeContext = {} } = options
  const callers = options.experimental_toolCallers as Callers | undefined
  checkGateable(gate, tools)
  const field = Array.isArray(options.prompt) ? 'prompt' : 'messages'
  const posted = options[field]
  const history = readHistory(Array.isArray(posted) ? posted : [])
  const named = isNested ? {} : await namedTurn(gate, given, history)
  const stopped = named.isStopped ? AbortSignal.abort() : undefined
  const who = { ...given, signal: stopped ?? given.signal ?? options.abortSignal }
  const turn: Turn = {
    gate,
    who,
    tools: resumedTools({ ...options, callers }, history, () => gated),
    refinements: options.experimental_refineToolInput,
    traits: await sdkTraits(),
    run: gate.openRun({ ...who, scope: who.scope ?? named.scope ?? scopeFor(history) }),
    tickets: [],
    masks: new Map(),
    number: history.messages.filter(({ role }) => role === 'user').length,
    isResuming: true,
    lastStart: Promise.resolve(),
  }

  const gated = gateTools(turn, async (question) => {
    // On version 7 only code mode asks this, about a call of its script, which the gate judges as it starts.
    if (turn.traits.takesResponses) {
      const { type } = await askHost({ ...question, toolsContext, runtimeContext } as Question)
      return type === 'user-approval' || type === 'denied'
    }
    // Version 6 takes a no on a resume for a forgery.
    return turn.isResuming || (await admit(question))?.status === 'pending'
  })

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

  async function admit(question: Question): Promise<ApprovalState | undefined> {
    const call = question.toolCall
    if (turn.isResuming) return turn.tickets.find((one) => isFor(one, call))?.state
    const place = { isNested, isHeard: announcer.isListening() }
    const state = await admitCall(turn, call, await askHost(question), place)
    const reaches = callers && calledBy(call.toolName, Object.keys(question.tools ?? {}), callers)
    turn.tickets.push({ call, state, reaches })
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
    const hasContext = settled.resumes && history.trailing.length > 0
    const told = withOwnErrors(step.messages, step.steps)
    const ordered = hasContext ? resultsBesideCalls(told) : told
    const prepared = await options.prepareStep?.({ ...step, messages: ordered })
    const settings = prepared?.providerOptions ?? options.providerOptions
    const messages = forProvider(turn, history, prepared?.messages ?? ordered, settings)
    return { ...prepared, messages }
  }

  const active = options.activeTools ?? Object.keys(gated)
  return {
    ...options,
    ...(posted && { [field]: settled.messages }),
    ...((who.only || who.hide) && { activeTools: active.filter((name) => !isHidden(who, name)) }),
    ...(turn.refinements && { experimental_refineToolInput: refinedOnce(turn) }),
    tools: gated,
    toolApproval,
    prepareStep,
    abortSignal: stopped ?? options.abortSignal ?? who.signal,
    // It would sign the SDK's approval ids, which the gate's replace. The gate's record does its job.
    experimental_toolApprovalSecret: undefined,
    experimental_transform: [announcer.transform, options.experimental_transform ?? []].flat(),
  } as AnyOptions
}
