import type { OutputInterface, streamText, Tool, ToolSet } from 'ai'
import { isHidden } from '../call/policy.ts'
import type { Gate, RunOptions } from '../types.ts'
import { announce } from './announce.ts'
import { gatedTool } from './gated-tool.ts'
import { checkHistory } from './history.ts'
import { type Approve, denialOf, hostStance, own, type Question } from './host-policy.ts'
import { createJudge } from './judge.ts'
import { refused, type Ticket, type Turn } from './ticket.ts'

type Context = Record<string, unknown>

type Options<
  Tools extends ToolSet = ToolSet,
  Runtime extends Context = Context,
  Output extends OutputInterface = OutputInterface,
> = Parameters<typeof streamText<Tools, Runtime, Output>>[0]

function whyUngateable(tool: Tool): string | undefined {
  if (tool.type === 'provider' && tool.isProviderExecuted) return 'the provider executes it'
  return tool.execute ? undefined : 'it has no execute function'
}

function gateTools(
  turn: Turn,
  tickets: Ticket[],
  tools: ToolSet,
  isShown: (name: string) => boolean,
): ToolSet {
  const entries = Object.entries(tools).flatMap(([name, tool]): [string, Tool][] => {
    const why = whyUngateable(tool)
    if (!why) return [[name, gatedTool(turn, tickets, name, tool)]]
    if (turn.gate.modeOf(name) === 'allow') return isShown(name) ? [[name, tool]] : []
    throw new TypeError(
      `withGate: the tool "${name}" cannot be gated, because ${why}. Remove it, or give it mode: 'allow' in createGate({ tools }) to let it run unasked.`,
    )
  })
  return Object.fromEntries(entries)
}

async function gateOptions(
  gate: Gate,
  who: Omit<RunOptions, 'emit'>,
  options: Options,
): Promise<Options> {
  const { user, session, only, hide } = who
  const run = gate.openRun({ ...who, signal: who.signal ?? options.abortSignal })
  const turn = { gate, run, user, session }
  const isShown = (name: string): boolean => !isHidden(who, name)
  const isGated = (name: string): boolean => {
    const tool = own(options.tools, name)
    return !!tool && !whyUngateable(tool)
  }
  const tickets: Ticket[] = []
  const tools = gateTools(turn, tickets, options.tools ?? {}, isShown)

  const field = Array.isArray(options.prompt) ? 'prompt' : 'messages'
  const posted = options[field] ?? []
  const { toolsContext = {}, runtimeContext = {} } = options
  const judge = createJudge(turn, isGated, (toolCall) => {
    const question = { toolCall, tools, toolsContext, runtimeContext, messages: posted }
    return hostStance(options.toolApproval, question as Question)
  })
  const { messages, resumed } = await checkHistory(Array.isArray(posted) ? posted : [], judge)
  tickets.push(...resumed)

  // The SDK asks about resumed calls too, before its first step, and a step may reuse their ids.
  let isResuming = true
  const toolApproval: Approve = async (question) => {
    const call = question.toolCall
    const { toolName, toolCallId, input: args } = call
    if (!isGated(toolName)) return hostStance(options.toolApproval, question)
    if (isResuming) {
      const allowed = resumed.some(
        (one) => one.call.input === args && one.state.status === 'allowed',
      )
      return allowed ? 'approved' : 'denied'
    }
    const stance = await hostStance(options.toolApproval, question)
    const ask = stance.type === 'user-approval'
    const state =
      stance.type === 'denied'
        ? refused(crypto.randomUUID(), denialOf(stance))
        : await run.request({
            toolName,
            toolCallId,
            args,
            ask,
            message: ask ? stance.reason : undefined,
          })
    tickets.push({ call, state })
    if (state.status === 'allowed') return 'approved'
    return { type: state.status === 'pending' ? 'user-approval' : 'denied', reason: state.message }
  }

  return {
    ...options,
    ...(options[field] && { [field]: messages }),
    ...((only || hide) && {
      activeTools: (options.activeTools ?? Object.keys(tools)).filter(isShown),
    }),
    tools,
    toolApproval,
    abortSignal: options.abortSignal ?? who.signal,
    // It would sign the SDK's approval ids, which the gate's replace. The gate's record does its job.
    experimental_toolApprovalSecret: undefined,
    experimental_transform: [
      announce(tickets, resumed),
      options.experimental_transform ?? [],
    ].flat(),
    prepareStep(step) {
      isResuming = false
      return options.prepareStep?.(step)
    },
  } as Options
}

/**
 * Puts the tools of one `streamText` call behind the gate: give it the options, and give
 * `streamText` what it returns. It rejects if a tool cannot be gated, or if the store fails.
 */
export async function withGate<
  Tools extends ToolSet,
  Runtime extends Context = Context,
  Output extends OutputInterface = OutputInterface<string, string, never>,
>(
  gate: Gate,
  run: Omit<RunOptions, 'emit'>,
  options: Options<Tools, Runtime, Output>,
): Promise<Options<Tools, Runtime, Output>> {
  return (await gateOptions(gate, run, options as unknown as Options)) as unknown as typeof options
}
