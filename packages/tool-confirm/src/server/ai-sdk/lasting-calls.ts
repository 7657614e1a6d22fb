// The SDK runs only the calls of a history's last step. A call for a second person can be allowed
// many turns later, so it is run here, and the model finds its result in its old place.
import type { JSONValue, Tool, ToolResultPart } from 'ai'
import { WAITS_FOR_APPROVER } from '../../core/approval/claim.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import { gatedTool } from './gated-tool.ts'
import { contextOf, own, type Question } from './host-policy.ts'
import { isUnused, type Judge } from './judge.ts'
import type { PostedCall } from './read-history.ts'
import { isUnderWay, type Ticket, type Turn } from './ticket.ts'
import { toolValue } from './tool-input.ts'

/** What the SDK hands to a tool besides its input. */
export type Surroundings = Pick<Question, 'messages' | 'toolsContext' | 'experimental_context'>

/** Where a call for a second person stands, once this request has done what it can for it. */
export interface Standing {
  /** What the model is told, while the call is not over. */
  meanwhile?: string
  /** Another request has run it at the same moment, and tells the model. */
  isTaken?: boolean
  /** It is allowed, and this request lacks its tool. */
  isStranded?: boolean
  /** The tool's value, if this request ran it. The gate keeps only a small one. */
  result?: Word['result']
}

const NOT_YET_RUN = 'This call is allowed, and has yet to run. Do not send it again.'
const RUNNING = 'This call is allowed, and is running. Do not send it again.'

async function runTool(
  turn: Turn,
  ticket: Ticket,
  tool: Tool,
  { toolsContext, ...surroundings }: Surroundings,
): Promise<Word['result']> {
  const { toolName, toolCallId, input } = ticket.call
  const context = await contextOf(tool, own(toolsContext, toolName))
  const gated = gatedTool({ ...turn, tickets: [ticket] }, toolName, tool)
  const options = { ...surroundings, toolCallId, context } as never
  try {
    let last: unknown
    for await (last of gated.execute!(input, options) as AsyncIterable<unknown>);
    return { value: last ?? null }
  } catch {
    // The gate has logged the tool's error, and its record says how the call ended.
    return undefined
  }
}

/**
 * Runs a call from an earlier step if a second person has allowed it. Gives nothing for any other
 * kind of call, or for one that the person has stopped on the page.
 */
export async function followLasting(
  turn: Turn,
  judge: Judge,
  posted: PostedCall,
  surroundings: Surroundings,
): Promise<Standing | undefined> {
  if (posted.record?.outcome?.status === 'cancelled') return undefined
  let state = await judge.lookUp(posted)
  if (!state?.approvers) return undefined
  const tool = own(turn.tools, posted.part.toolName)
  const ran: Standing = {}
  if (tool && isUnused(state)) {
    // The result that stands in for the tool's comes with a yes that nobody gave.
    const ticket: Ticket = {
      ...(await judge.decide({ ...posted, response: undefined })),
      call: posted.part,
    }
    ran.result = await runTool(turn, ticket, tool, surroundings)
    ran.isTaken = ticket.isTaken
    state = (await judge.lookUp(posted)) ?? state
  }
  if (state.status === 'pending') return { meanwhile: WAITS_FOR_APPROVER }
  if (isUnused(state)) return { meanwhile: NOT_YET_RUN, isStranded: !tool }
  return isUnderWay(state) ? { meanwhile: RUNNING } : ran
}

/** A word as the model gets it: a result as the SDK would have shown it, had it run the tool. */
export async function outputOf(
  { tools }: Turn,
  { part: { toolName, toolCallId, input } }: PostedCall,
  { result, message }: Word,
): Promise<ToolResultPart['output']> {
  const tool = own(tools, toolName)
  if (!result || !tool) return { type: 'error-text', value: message }
  const { value: output } = result
  if (tool.toModelOutput) {
    return tool.toModelOutput({ toolCallId, input: await toolValue(tool, input), output })
  }
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : { type: 'json', value: output as JSONValue }
}

/** Gives the model its turn, when all that is new is a result further up. */
export function newsOf(calls: PostedCall[]): string {
  const names = [...new Set(calls.map(({ part }) => part.toolName))].join(', ')
  return `[From the application, not from the user] The earlier call to ${names} no longer waits for approval, and its result above is now final. Tell the user how it ended, and go on from there.`
}
