import type { ModelMessage } from 'ai'
import { because } from '../../core/why.ts'
import { MAY_HAVE_RUN, UNKNOWN } from '../../protocol/call-record/part.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import { OVERTAKEN } from './earlier-turns.ts'
import { canGate } from './gateable.ts'
import { close, countDenial, decide, NOT_KNOWN } from './judge.ts'
import { followLasting, newsOf, outputOf } from './lasting-calls.ts'
import { type GateCall, isAnswered, isUnsettled, type PostedCall } from './read-history.ts'
import { isUnused, lookUp, own, type PageCall, type Turn } from './turn.ts'
import { isBlank, writeHistory } from './write-history.ts'

/** A posted history, once the gate has had its say. The answers to act on are the turn's tickets. */
export interface Settled {
  messages: ModelMessage[]
  /** The request answers the last step, and is no new turn. */
  resumes: boolean
  /** The posted answers whose calls the SDK will not run, with the result that each gets instead. */
  replays: Map<PostedCall, [PageCall, Word]>
  /** What the page has yet to hear about calls that this reply cannot address. */
  learned: Word[]
  /** The model has nothing to answer: a call still waits, or the answer came after its reply. */
  rests: boolean
  /** The answer is to an earlier turn, so the page that sent it lacks later ones. */
  isBehind: boolean
}

const COPY = 'This call appears again later in the chat, with its outcome.'
const GONE = 'The tool is no longer available, so it did not run.'

function onPage({ tools }: Turn, { part, record, response, truth }: PostedCall): PageCall {
  return {
    ...part,
    input: truth.editedArgs === undefined ? part.input : truth.editedArgs,
    approved: response?.approved === true,
    dynamic: record?.dynamic || own(tools, part.toolName)?.type === 'dynamic' || undefined,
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

function savesRule({ record }: PostedCall): boolean {
  const chosen = record?.answer?.choiceId
  return chosen === 'allow_session' || chosen === 'allow_always'
}

/**
 * Whether a request goes on with its last step. A user message after that can be a new turn, or context
 * from the route. It is context if the kit's page has posted an answer that the gate has yet to use.
 */
async function isResume(turn: Turn, answers: GateCall[]): Promise<boolean> {
  const { lastStep, trailing } = turn.history
  if (trailing.length === 0) return lastStep >= 0
  if (trailing.every(({ role }) => role === 'system')) return answers.length > 0
  for (const { approvalId, record } of answers) {
    if (record?.answer === undefined || record.outcome) continue
    const state = await lookUp(turn, approvalId)
    if (state?.status === 'pending' || isUnused(state)) return true
  }
  return false
}

/** Hands the gate the answers of the last step, and gives their calls tickets. */
async function resume(turn: Turn, open: GateCall[], replays: Settled['replays']): Promise<void> {
  const waiting: string[] = []
  // An edit may be refused, and a new rule answers whatever still waits, so rules go last.
  for (const call of open.toSorted((one, other) => +savesRule(one) - +savesRule(other))) {
    const isGone = !own(turn.tools, call.part.toolName)
    // The gate takes a Deny of a tool that is gone, but no Allow.
    const isHeard = !isGone || call.response?.approved === false
    const verdict = isHeard && (await decide(turn, call, waiting))
    if (!verdict || (isGone && verdict.state.status === 'allowed')) {
      const unknown = { approvalId: call.approvalId, outcome: UNKNOWN, message: NOT_KNOWN }
      const word = forMissingTool((await close(turn, call, because(GONE))) ?? unknown)
      call.truth = { output: word.message, editedArgs: word.outcome.editedArgs }
      replays.set(call, [onPage(turn, call), word])
    } else {
      const { status, message: reason, editedArgs } = verdict.state
      const answer = status === 'pending' ? null : { approved: status === 'allowed', reason }
      call.truth = { editedArgs, answer }
      turn.tickets.push({ ...verdict, call: onPage(turn, call) })
    }
  }
  // A call that waits on says how it differs from a rule that has just been saved.
  for (const { state } of open.some(savesRule) ? turn.tickets : []) {
    if (state.picks) state.picks = (await lookUp(turn, state.approvalId))?.picks ?? state.picks
  }
}

/** Rewrites a posted history to what the gate knows, and closes the calls that it leaves hanging. */
export async function settleHistory(turn: Turn): Promise<Settled> {
  const { history, tools, traits } = turn
  const { calls, lastStep, turnStart } = history
  const replays: Settled['replays'] = new Map()
  const learned: Word[] = []
  /** The tools of those calls for a second person that have news for the model. */
  const news = new Set<string>()
  let hasLasting = false

  function isAtGate(call: PostedCall): call is GateCall {
    const { approvalId, record, part } = call
    if (approvalId === undefined || record?.runsOnPage || part.providerExecuted) return false
    const tool = own(tools, part.toolName)
    return !tool || canGate(tool)
  }

  const lastCalls = calls.filter(isAtGate).filter(({ at, isCopy }) => at === lastStep && !isCopy)
  const resumes = await isResume(turn, lastCalls.filter(isAnswered))
  const open = resumes ? lastCalls.filter((call) => !call.result || isAnswered(call)) : []

  /** A stream addresses a call by its id, and only in the message that it continues. */
  function tellPage(call: GateCall, word: Word): void {
    const namesake = calls.findLast(({ part }) => part.toolCallId === call.part.toolCallId)
    const isAddressable = resumes && call.at > turnStart && isAnswered(call) && namesake === call
    const canRestate = call.record?.restates === 'any-step'
    if (isAddressable) replays.set(call, [{ ...onPage(turn, call), canRestate }, word])
    if (!isAddressable || !(traits.keepsSignature || canRestate)) learned.push(word)
  }

  /** Ends a call outside the last step, unless it lasts. Gives the result that the model gets. */
  async function closeEarlier(call: GateCall): Promise<PostedCall['truth']['output']> {
    const known = history.learned.get(call.approvalId)
    call.truth.editedArgs = known?.outcome.editedArgs
    hasLasting ||= !!call.record?.offer?.approvers
    if (known && !known.provisional) return known.message
    const standing = await followLasting(turn, call)
    const isStranded = standing?.isStranded && resumes
    if (standing?.meanwhile && !isStranded) return { type: 'text', value: standing.meanwhile }
    const closed = await close(turn, call, resumes ? undefined : OVERTAKEN)
    const lacksResult = !call.result || isAnswered(call) || call.record?.parked
    if (!closed) return lacksResult ? NOT_KNOWN : undefined
    const result = closed.result ?? standing?.result
    const word = isStranded ? forMissingTool(closed) : { ...closed, result }
    call.truth.editedArgs = word.outcome.editedArgs
    tellPage(call, word)
    if (!standing) return word.message
    hasLasting = true
    if (!standing.isTaken && !(known && word.provisional)) news.add(call.part.toolName)
    return outputOf(turn, call.part, word)
  }

  for (const call of calls) {
    if (open.some((one) => one === call) || call.part.providerExecuted) continue
    if (call.isCopy) {
      if (isUnsettled(call)) call.truth.output = COPY
    } else if (isAtGate(call)) {
      const isDeniedInTurn = resumes && call.at > turnStart && call.response?.approved === false
      if (isDeniedInTurn) await countDenial(turn, call, await lookUp(turn, call.approvalId))
      if (isUnsettled(call)) call.truth.output = await closeEarlier(call)
    } else if (!call.result && !(resumes && call.at === lastStep)) {
      call.truth.output = MAY_HAVE_RUN
    }
  }
  // Answers to earlier steps, posted after the model has replied.
  const endsWithReply = lastStep === history.messages.length - 1
  const late = endsWithReply ? calls.filter(isAtGate).filter(isAnswered) : []
  const isBehind = late.some((call) => !call.isCopy && !replays.has(call))
  await resume(turn, open, replays)

  const messages = writeHistory(history, resumes)
  // `addAnswers` opens a blank reply. The route may have cut the call itself out of the history.
  const isOpened = resumes && isBlank(history.messages[lastStep]!)
  const isFollowUp = resumes && open.length === 0 && (hasLasting || isOpened)
  if (isFollowUp && news.size > 0) messages.push({ role: 'user', content: newsOf(news) })
  // A user's message that has no reply yet is its own request's to answer.
  const isOthers = isOpened && history.messages[lastStep - 1]?.role === 'user'
  const staysQuiet = isFollowUp && endsWithReply && (news.size === 0 || isOthers)
  const waits = turn.tickets.some(({ state }) => state.status === 'pending')
  const rests = late.length > 0 || waits || staysQuiet
  return { messages, resumes, replays, learned, rests, isBehind }
}
