import type { ModelMessage } from 'ai'
import { because } from '../../core/why.ts'
import { MAY_HAVE_RUN, UNKNOWN } from '../../protocol/call-record/part.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import { canGate } from './gated-tool.ts'
import { own } from './host-policy.ts'
import { isUnused, type Judge, NOT_KNOWN } from './judge.ts'
import { followLasting, newsOf, outputOf, type Surroundings } from './lasting-calls.ts'
import { type History, isAnswered, isUnsettled, type PostedCall } from './read-history.ts'
import { createRewrite, isBlank } from './rewrite-history.ts'
import type { PageCopy, Replay, Turn } from './ticket.ts'
import { OVERTAKEN } from './turns.ts'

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

function pageCopy({ part, record, response }: PostedCall, { tools }: Turn): PageCopy {
  return {
    approved: response?.approved === true,
    dynamic: record?.dynamic ?? own(tools, part.toolName)?.type === 'dynamic',
    canRestate: record?.restates !== undefined,
    providerMetadata: part.providerOptions,
  }
}

/** The word on a call that was ended because the route no longer has its tool. */
function forMissingTool(word: Word): Word {
  if (word.outcome.status !== 'cancelled' && word.outcome.execution !== 'not-run') return word
  const outcome = { status: 'cancelled', by: 'policy', reason: GONE, why: because(GONE) } as const
  return { ...word, outcome, message: GONE }
}

/** An edit may be refused, and a new rule answers whatever still waits, so rules go last. */
function savesRule({ record }: PostedCall): boolean {
  const chosen = record?.answer?.choiceId
  return chosen === 'allow_session' || chosen === 'allow_always'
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
  for (const call of answers.filter(
    ({ record }) => record?.answer !== undefined && !record.outcome,
  )) {
    const state = await judge.lookUp(call)
    if (state?.status === 'pending' || isUnused(state)) return true
  }
  return false
}

/**
 * Whether a request that only follows up on earlier calls leaves the model alone: it has no news, or
 * the user's last message has no reply yet, which is its own request's to write.
 */
function staysQuiet({ messages }: History, news: PostedCall[]): boolean {
  const [before, last] = messages.slice(-2)
  if (last?.role !== 'assistant') return false
  return news.length === 0 || (isBlank(last) && before?.role === 'user')
}

/** Rewrites a posted history to what the gate knows, and closes the calls that it leaves hanging. */
export async function settleHistory(
  turn: Turn,
  history: History,
  judge: Judge,
  surroundings: Surroundings,
): Promise<Settled> {
  const { calls, lastStep, trailing } = history
  const rewrite = createRewrite(history)
  const replays: Replay[] = []
  const learned: Word[] = []
  /** The calls for a second person outside the last step, and whether each has news for the model. */
  const lasting = new Map<PostedCall, boolean>()
  const turnStart = history.messages.slice(0, lastStep).findLastIndex(({ role }) => role === 'user')

  function isAtGate({ approvalId, record, part }: PostedCall): boolean {
    if (approvalId === undefined || record?.runsOnPage || part.providerExecuted) return false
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
    const standing = isKnown ? undefined : await followLasting(turn, judge, call, surroundings)
    if (call.record?.offer?.approvers) lasting.set(call, false)
    const isStranded = standing?.isStranded && resumes
    if (standing?.meanwhile && !isStranded) {
      return rewrite.tell(call, { type: 'text', value: standing.meanwhile })
    }
    let word = isKnown ? known : await judge.close(call, resumes ? undefined : OVERTAKEN)
    if (word && isStranded) word = forMissingTool(word)
    if (word && standing) {
      lasting.set(call, !standing.isTaken && !(known && word.provisional))
      word.result ??= standing.result
      rewrite.tell(call, await outputOf(turn, call, word))
    } else if (word) rewrite.tell(call, word.message)
    else if (!call.result || isAnswered(call) || call.record?.parked) rewrite.tell(call, NOT_KNOWN)
    if (word?.outcome.editedArgs !== undefined) rewrite.setInput(call, word.outcome.editedArgs)
    if (!word || isKnown) return
    const onPage = { ...pageCopy(call, turn), canRestate: call.record?.restates === 'any-step' }
    if (isAddressable(call)) replays.push({ call: call.part, onPage, word })
    const isTold = isAddressable(call) && (turn.traits.keepsSignature || onPage.canRestate)
    if (!isTold) learned.push(word)
  }

  async function closeForMissingTool(call: PostedCall): Promise<void> {
    const unknown: Word = { approvalId: call.approvalId!, outcome: UNKNOWN, message: NOT_KNOWN }
    const word = forMissingTool((await judge.close(call, because(GONE))) ?? unknown)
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
  const messages = rewrite.finish(resumes)
  // `addAnswers` opens a blank reply. The route may have cut the call itself out of the history.
  const isFollowUp =
    resumes && open.length === 0 && (lasting.size > 0 || isBlank(history.messages[lastStep]!))
  const news = [...lasting].flatMap(([call, isNews]) => (isNews ? [call] : []))
  if (isFollowUp && news.length > 0) messages.push({ role: 'user', content: newsOf(news) })
  const waits = turn.tickets.some(({ state }) => state.status === 'pending')
  const rests = late.length > 0 || waits || (isFollowUp && staysQuiet(history, news))
  return { messages, resumes, replays, learned, rests, isBehind }
}
