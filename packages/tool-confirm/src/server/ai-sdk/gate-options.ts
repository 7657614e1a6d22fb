// One request, in order: the posted history is read (`read-history`), the gate has its say on each
// call in it (`settle-history`, `judge`), and the SDK gets the result (`write-history`). Each new
// call then gets a ticket (`new-call`), a tool runs only on one (`run-ticket`), and a transform
// tells the page (`announce`). They share one `Turn`.
import type { ModelMessage } from 'ai'
import { isHidden } from '../call/policy.ts'
import type { ApprovalState, Gate } from '../types.ts'
import { createAnnouncer, Rest } from './announce.ts'
import { calledBy, resumedTools } from './bound-tools.ts'
import { endEarlierTurns, enterTurn } from './earlier-turns.ts'
import { gateTools } from './gate-tools.ts'
import { canGate, checkGateable } from './gateable.ts'
import { type Asked, hostStance } from './host-policy.ts'
import { isInsideTool } from './nesting.ts'
import { admitCall } from './new-call.ts'
import { forProvider } from './provider-tools.ts'
import { readHistory } from './read-history.ts'
import { findScope } from './scope.ts'
import { sdkTraits } from './sdk-traits.ts'
import type { AnyOptions, Approve, Who } from './sdk-types.ts'
import { settleHistory } from './settle-history.ts'
import { type Failed, maskResumed, withOwnErrors } from './tool-failure.ts'
import { refinedOnce } from './tool-input.ts'
import { isFor, own, type Turn } from './turn.ts'

/** Moves tool messages back beside their calls, ahead of the context that the route put between. */
function resultsBesideCalls(messages: ModelMessage[]): ModelMessage[] {
  const ordered: ModelMessage[] = []
  let stepEnd = 0
  for (const message of messages) {
    if (message.role === 'tool') ordered.splice(stepEnd++, 0, message)
    else ordered.push(message)
    if (message.role === 'assistant') stepEnd = ordered.length
  }
  return ordered
}

/** What `withGate` gives. The gate's own transform is the first in `experimental_transform`. */
export async function gateOptions(
  gate: Gate,
  given: Who,
  options: AnyOptions,
): Promise<AnyOptions> {
  const isNested = isInsideTool()
  const { tools = {}, experimental_refineToolInput: refinements } = options
  checkGateable(gate, tools)
  const field = Array.isArray(options.prompt) ? 'prompt' : 'messages'
  const posted = Array.isArray(options[field]) && options[field]
  const history = readHistory(posted || [])
  const { scope, isStopped } = await findScope(gate, given, history, isNested)
  const stopped = isStopped ? AbortSignal.abort() : undefined
  const who = { ...given, scope, signal: stopped ?? given.signal ?? options.abortSignal }
  const turn: Turn = {
    gate,
    run: gate.openRun(who),
    who,
    options,
    tools: resumedTools(options, history, () => gated),
    history,
    traits: await sdkTraits(),
    tickets: [],
    masks: new Map(),
    isResuming: true,
  }
  const gated = gateTools(turn, needsApproval)
  const settled = await settleHistory(turn)
  if (posted && !isNested) {
    if (!settled.resumes) settled.learned.push(...(await endEarlierTurns(turn)))
    enterTurn(turn)
  }
  const announcer = createAnnouncer(turn, settled)

  async function admit(question: Asked): Promise<ApprovalState | undefined> {
    const call = question.toolCall
    if (turn.isResuming) return turn.tickets.find((one) => isFor(one, call))?.state
    const unseen = isNested ? 'nested' : announcer.isListening() ? undefined : 'unheard'
    const ticket = await admitCall(turn, call, await hostStance(turn, question), unseen)
    ticket.reaches = calledBy(call.toolName, Object.keys(question.tools ?? {}), options)
    turn.tickets.push(ticket)
    announcer.release()
    return ticket.state
  }

  async function needsApproval(question: Asked): Promise<boolean> {
    // On version 7 only code mode asks this, about a call of its script, which the gate judges as it starts.
    if (turn.traits.takesResponses) {
      const { type } = await hostStance(turn, question)
      return type === 'user-approval' || type === 'denied'
    }
    // Version 6 takes a no on a resume for a forgery.
    return turn.isResuming || (await admit(question))?.status === 'pending'
  }

  const toolApproval: Approve = async (question) => {
    if (!canGate(own(tools, question.toolCall.toolName))) return hostStance(turn, question)
    const state = await admit(question)
    if (state?.status === 'allowed') return 'approved'
    const type = state?.status === 'pending' ? 'user-approval' : 'denied'
    return { type, reason: state?.message }
  }

  let failedOnResume: Failed[] = []
  const prepareStep: AnyOptions['prepareStep'] = async (step) => {
    if (turn.isResuming) failedOnResume = maskResumed(turn, step.messages)
    turn.isResuming = false
    // A job and a tab may both go on with a second person's allow. Only one of them is to reply.
    const isTaken = turn.tickets.some((ticket) => ticket.isTaken && ticket.state.approvers)
    if (settled.rests || isTaken) throw new Rest()
    const outputs = step.steps.flatMap(({ content }) => content)
    const failed = [...failedOnResume, ...outputs.filter((one) => one.type === 'tool-error')]
    const told = withOwnErrors(step.messages, failed)
    const messages =
      settled.resumes && history.trailing.length > 0 ? resultsBesideCalls(told) : told
    const prepared = await options.prepareStep?.({ ...step, messages })
    const settings = prepared?.providerOptions ?? options.providerOptions
    return { ...prepared, messages: forProvider(turn, prepared?.messages ?? messages, settings) }
  }

  const active = options.activeTools ?? Object.keys(gated)
  return {
    ...options,
    ...(posted && { [field]: settled.messages }),
    ...((who.only || who.hide) && { activeTools: active.filter((name) => !isHidden(who, name)) }),
    ...(refinements && { experimental_refineToolInput: refinedOnce(turn, refinements) }),
    tools: gated,
    toolApproval,
    prepareStep,
    abortSignal: stopped ?? options.abortSignal ?? who.signal,
    // It would sign the SDK's approval ids, which the gate's replace. The gate's record does its job.
    experimental_toolApprovalSecret: undefined,
    experimental_transform: [announcer.transform, options.experimental_transform ?? []].flat(),
  } as AnyOptions
}
