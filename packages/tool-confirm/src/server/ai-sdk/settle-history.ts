import type { ModelMessage } from 'ai'
import { EDITED, type Word } from '../../protocol/ai-sdk-note.ts'
import { MAY_HAVE_RUN } from '../../protocol/ai-sdk-part.ts'
import { isText } from '../../core/values.ts'
import { canGate } from './gated-tool.ts'
import { own } from './host-policy.ts'
import { isUnused, type Judge, NOT_KNOWN } from './judge.ts'
import { endingOfState } from './notes.ts'
import { type History, isAnswered, type PostedCall } from './read-history.ts'
import { createRewrite } from './rewrite-history.ts'
import type { PageCopy, Replay, Turn } from './ticket.ts'

/** A posted history, once the gate has had its say. The answers to act on are the turn's tickets. */
export interface Settled {
  messages: ModelMessage[]
  /** The request answers the last step, and is no new turn. */
  resumes: boolean
  replays: Replay[]
  /** What the page has yet to hear about calls that this reply cannot address. */
  learned: Word[]
  /** The model has nothing to answer: a call still waits, or the answer came after its reply. */
  rests: boolean
  /** The answer is to an earlier turn, so the page that sent it lacks later ones. */
  isBehind: boolean
}

/** Said to a page that is behind the stored history. */
export const MOVED_ON = 'This chat has moved on. Reload it.'

const COPY = 'This call appears again later in the chat, with its outcome.'
const GONE = 'The tool is no longer available, so it did not run.'

function pageCopy({ part, note, response }: PostedCall, { tools }: Turn): PageCopy {
  // The first release's page puts an empty step behind its answers.
  const isFirstRelease = note?.answer !== undefined && !note.pageVersion
  return {
    approved: response?.approved === true,
    dynamic: note?.dynamic ?? own(tools, part.toolName)?.type === 'dynamic',
    canRestate: note?.restates !== undefined && !isFirstRelease,
    providerMetadata: part.providerOptions,
  }
}

/** Whether a call lacks a result that came from the gate or the tool. */
function isUnsettled(call: PostedCall): boolean {
  const { note, result, request } = call
  if (!result || note?.provisional || isAnswered(call)) return true
  const isRefusal = result.output.type === 'error-text' || result.output.type === 'execution-denied'
  return isRefusal && !note?.outcome && (note !== undefined || !request)
}

/** An edit may be refused, and a new rule answers whatever still waits, so rules go last. */
function savesRule({ note }: PostedCall): boolean {
  const chosen = note?.answer === EDITED ? note.edit?.choiceId : note?.answer
  return chosen === 'allow_session' || chosen === 'allow_always'
}

/** The scope of the turn that a history goes on with, as its notes give it. */
export function scopeToResume({ calls, lastStep, trailing }: History): string | undefined {
  const answered = calls.filter((call) => call.at === lastStep && isAnswered(call))
  const scope = answered.find(({ note }) => note?.scope)?.note?.scope
  return isText(scope) && trailing.length === 0 ? scope : undefined
}

/**
 * Whether what trails the last step is context from the route, and not a new turn. A user message
 * can be either. It is context if the kit's page has posted an answer that the gate has yet to use.
 */
async function isContext(
  { trailing }: History,
  answers: PostedCall[],
  judge: Judge,
): Promise<boolean> {
  if (answers.length === 0) return false
  if (trailing.every(({ role }) => role === 'system')) return true
  for (const call of answers.filter(({ note }) => note?.answer !== undefined && !note.outcome)) {
    const state = await judge.lookUp(call)
    if (state?.status === 'pending' || isUnused(state)) return true
  }
  return false
}

/** Rewrites a posted history to what the gate knows, and closes the calls that it leaves hanging. */
export async function settleHistory(turn: Turn, history: History, judge: Judge): Promise<Settled> {
  const { calls, lastStep, trailing } = history
  const rewrite = createRewrite(history)
  const replays: Replay[] = []
  const learned: Word[] = []
  const turnStart = history.messages.slice(0, lastStep).findLastIndex(({ role }) => role === 'user')

  function isAtGate({ approvalId, note, part }: PostedCall): boolean {
    if (approvalId === undefined || note?.runsOnPage || part.providerExecuted) return false
    const tool = own(turn.tools, part.toolName)
    return tool ? canGate(tool) : true
  }

  const lastCalls = calls.filter((call) => call.at === lastStep && isAtGate(call) && !call.isCopy)
  const resumes =
    lastStep >= 0 &&
    (trailing.length === 0 || (await isContext(history, lastCalls.filter(isAnswered), judge)))
  const open = resumes ? lastCalls.filter((call) => !call.result || isAnswered(call)) : []

  /** A stream addresses a call by its id, and only in the message that it continues. */
  function isAddressable(call: PostedCall): boolean {
    const namesake = calls.findLast(({ part }) => part.toolCallId === call.part.toolCallId)
    return resumes && call.at > turnStart && isAnswered(call) && namesake === call
  }

  async function closeAtGate(call: PostedCall): Promise<void> {
    const known = history.learned.get(call.approvalId!)
    const isKnown = known !== undefined && !known.provisional
    const word = isKnown ? known : await judge.close(call)
    if (word) rewrite.tell(call, word.message)
    else if (!call.result || isAnswered(call)) rewrite.tell(call, NOT_KNOWN)
    if (word?.outcome.editedArgs !== undefined) rewrite.setInput(call, word.outcome.editedArgs)
    if (!word || isKnown) return
    const onPage = { ...pageCopy(call, turn), canRestate: call.note?.restates === 'any-step' }
    if (isAddressable(call)) replays.push({ call: call.part, onPage, word })
    const isTold = isAddressable(call) && (turn.traits.keepsSignature || onPage.canRestate)
    if (!isTold) learned.push(word)
  }

  async function closeForMissingTool(call: PostedCall): Promise<void> {
    const unknown: Word = {
      approvalId: call.approvalId!,
      outcome: { status: 'unknown' },
      message: NOT_KNOWN,
    }
    let word = (await judge.close(call)) ?? unknown
    if (word.outcome.status === 'cancelled' || word.outcome.execution === 'not-run') {
      const outcome = {
        status: 'cancelled',
        by: 'policy',
        reason: GONE,
        execution: 'not-run',
      } as const
      word = { ...word, outcome, message: GONE }
    }
    rewrite.tell(call, word.message)
    replays.push({ call: call.part, onPage: pageCopy(call, turn), word })
  }

  async function resume(call: PostedCall): Promise<void> {
    const isGone = !own(turn.tools, call.part.toolName)
    if (isGone && call.response?.approved !== false) return closeForMissingTool(call)
    const verdict = await judge.decide(call)
    const { status, message, editedArgs } = verdict.state
    if (isGone && status === 'allowed') return closeForMissingTool(call)
    if (status === 'pending') rewrite.unanswer(call)
    else if (status === 'allowed') rewrite.answer(call, true)
    else rewrite.answer(call, false, message)
    const input = editedArgs === undefined ? call.part.input : editedArgs
    if (editedArgs !== undefined) rewrite.setInput(call, input)
    turn.tickets.push({ ...verdict, call: { ...call.part, input }, onPage: pageCopy(call, turn) })
  }

  for (const call of calls) {
    if (open.includes(call) || call.part.providerExecuted) continue
    const isInTurn = resumes && call.at > turnStart
    if (call.isCopy) {
      if (isUnsettled(call)) rewrite.tell(call, COPY)
    } else if (isAtGate(call)) {
      if (isInTurn && call.response?.approved === false) await judge.recall(call)
      if (isUnsettled(call)) await closeAtGate(call)
    } else if (!call.result && !(resumes && call.at === lastStep)) {
      rewrite.tell(call, MAY_HAVE_RUN)
    }
  }
  const late =
    history.messages.at(-1)?.role === 'assistant'
      ? calls.filter((call) => isAtGate(call) && isAnswered(call))
      : []
  const isBehind = late.some(
    (call) => !call.isCopy && !replays.some((one) => one.call === call.part),
  )
  for (const call of open.toSorted((one, other) => +savesRule(one) - +savesRule(other))) {
    await resume(call)
  }
  const rests = late.length > 0 || turn.tickets.some(({ state }) => state.status === 'pending')
  return { messages: rewrite.finish(resumes), resumes, replays, learned, rests, isBehind }
}

/**
 * Ends what earlier turns have left open, as Stop does. It asks the gate as well as the history,
 * because `convertToModelMessages` may leave out a call that nobody answered.
 */
export async function endEarlierTurns({ gate, run, who }: Turn, history: History): Promise<Word[]> {
  const { user, session } = who
  const words: Word[] = []
  const unsettled = history.calls.filter(
    (call) => isUnsettled(call) && !history.learned.has(call.approvalId ?? ''),
  )
  const scopes = new Set(unsettled.map(({ note }) => note?.scope))
  for (const { approvalId, scope } of await gate.listWaiting({ user, session })) {
    if (scope === run.scope) continue
    const key = { user, session, approvalId }
    const state = (await gate.cancel(key)).resolved && (await gate.getApproval(key))
    if (state)
      words.push({ approvalId, outcome: endingOfState(state), message: state.message ?? '' })
    scopes.add(scope)
  }
  for (const scope of scopes) {
    // A host's own store may have no Stop for a run. The calls themselves are closed by now.
    if (isText(scope) && scope !== run.scope)
      await gate.stop({ user, session, scope }).catch(() => {})
  }
  return words
}
