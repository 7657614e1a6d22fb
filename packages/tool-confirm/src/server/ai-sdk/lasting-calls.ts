// The SDK runs only the calls of a history's last step. A call for a second person can be allowed
// many turns later, so it is run here, and the model finds its result in its old place.
import type { JSONValue, ToolResultPart } from 'ai'
import { WAITS_FOR_APPROVER } from '../../core/approval/claim.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import { contextOf, surroundings } from './host-policy.ts'
import { decide } from './judge.ts'
import type { GateCall } from './read-history.ts'
import { runTicket } from './run-ticket.ts'
import { toolValue } from './tool-input.ts'
import { type Call, isUnderWay, isUnused, lookUp, own, type Ticket, type Turn } from './turn.ts'

/** Where a call for a second person stands, once this request has done what it can for it. */
interface Standing extends Pick<Ticket, 'isTaken'> {
  /** What the model is told, while the call is not over. */
  meanwhile?: string
  /** It is allowed, and this request lacks its tool. */
  isStranded?: boolean
  /** The tool's value, if this request ran it. The gate keeps only a small one. */
  result?: Word['result']
}

const NOT_YET_RUN = 'This call is allowed, and has yet to run. Do not send it again.'
const RUNNING = 'This call is allowed, and is running. Do not send it again.'

/**
 * Runs a call from an earlier step if a second person has allowed it. Gives nothing for any other
 * kind of call, or for one that the person has stopped on the page.
 */
export async function followLasting(turn: Turn, call: GateCall): Promise<Standing | undefined> {
  const { approvalId, part, record } = call
  if (record?.outcome?.status === 'cancelled') return undefined
  let state = await lookUp(turn, approvalId)
  if (!state?.approvers) return undefined
  const tool = own(turn.tools, part.toolName)
  const ran: Standing = {}
  if (tool && isUnused(state)) {
    // The result that stands in for the tool's comes with a yes that nobody gave.
    const ticket: Ticket = { ...(await decide(turn, { ...call, response: undefined })), call: part }
    const { toolsContext, messages, experimental_context } = surroundings(turn)
    const context = await contextOf(tool, own(toolsContext, part.toolName))
    const options = { toolCallId: part.toolCallId, messages, context, experimental_context }
    ran.result = await runTicket(turn, ticket, tool, options)
      .then((value) => ({ value: value ?? null }))
      // The gate has logged the tool's error, and its record says how the call ended.
      .catch(() => undefined)
    ran.isTaken = ticket.isTaken
    state = (await lookUp(turn, approvalId)) ?? state
  }
  if (state.status === 'pending') return { meanwhile: WAITS_FOR_APPROVER }
  if (isUnused(state)) return { meanwhile: NOT_YET_RUN, isStranded: !tool }
  return isUnderWay(state) ? { meanwhile: RUNNING } : ran
}

/** A word as the model gets it: a result as the SDK would have shown it, had it run the tool. */
export async function outputOf(
  { tools }: Turn,
  { toolName, toolCallId, input }: Call,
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
export function newsOf(toolNames: Set<string>): string {
  return `[From the application, not from the user] The earlier call to ${[...toolNames].join(', ')} no longer waits for approval, and its result above is now final. Tell the user how it ended, and go on from there.`
}
