import type { ChatRequestOptions, ChatStatus, UIMessage } from 'ai'
import { lasting } from '../../core/approval/word.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, Approval, Outcome } from '../../core/types.ts'
import { approvalIdOf, recordOn } from '../../protocol/call-record/codec.ts'
import { addWord, toolParts } from '../../protocol/call-record/history.ts'
import { isInLine } from '../../protocol/call-record/mastra.ts'
import {
  awaitsAnswer,
  isLasting,
  isUnfinished,
  textForModel,
} from '../../protocol/call-record/part.ts'
import type { Part, Word } from '../../protocol/call-record/types.ts'
import type { Resume } from './resume.ts'

/** The chat as of one render. */
export interface View {
  messages: UIMessage[]
  status: ChatStatus
  error?: Error
}

/** The calls of one step, with this page's answers to them. */
export interface Step {
  run: ConfirmationRun
  ids: string[]
  answers: Answer[]
  /** The calls whose tool the page runs, and has allowed. */
  onPage: string[]
  /** Ends the store's `send`. */
  reply: { resolve: (outcomes: Outcome[]) => void; reject: (error: Error) => void }
}

/** A step whose resume is under way. */
export interface Posted {
  step: Step
  resume: Resume
  hasStreamed?: boolean
  hasEnded?: boolean
}

/** Where one chat stands. */
export interface ChatState {
  /** `streaming` lasts from the request for a reply until its end has been rendered. */
  phase: 'idle' | 'streaming' | 'resuming' | 'released'
  view: View
  /** A reply has been asked for, and a render that shows no request is from before that. */
  isStarting?: boolean
  /** No render will come: the chat is hidden. */
  isDetached?: boolean
  /** Present while resuming. */
  posted?: Posted
  /** Answers that wait for a reply to end, or for a tool that the page runs. */
  held: Step[]
  /** How this page took part in the last turn. If it did not, another tab may be answering. */
  role?: 'started' | 'answered'
  /** The last reply, which an edit can take out of the history. The route may outlast one that `isCutOff`. */
  reply?: { message: UIMessage; isCutOff: boolean }
  /** The request options of the turn, which its resumes repeat. */
  options?: ChatRequestOptions
  /** What the gate has said through `confirmUrl`. */
  words: ReadonlyMap<string, Word>
  /** Calls that have ended with no resume, which the turn needs in order to go on. Each gets one. */
  owed: ReadonlyMap<string, 'due' | 'sent'>
  /** How many waits in a row have expired. */
  expiries: number
}

/** All that can happen to a chat. */
export type ChatEvent =
  /** `after` is that of the last `render` effect that this render has seen. */
  | { type: 'rendered'; view: View; after?: object }
  /** The person asks for a reply. */
  | { type: 'asked'; isNewTurn: boolean; options?: ChatRequestOptions }
  /** The chat reads a reply that somebody else may have asked for. */
  | { type: 'followed' }
  | { type: 'answered'; step: Step }
  /** The page gives a waiting call's output, or the options for its resume. */
  | { type: 'supplied'; ids: string[]; options?: ChatRequestOptions }
  /** Every call of a step has ended. `isLate` says that nobody answered in time. */
  | { type: 'stepEnded'; step: Step; isLate: boolean }
  | { type: 'posted'; step: Step; resume: Resume; options?: ChatRequestOptions }
  /** Without `resume`, it is the request that the person asked for. */
  | { type: 'requestEnded'; resume?: Resume }
  /** `known` is what the store has of that call. */
  | { type: 'gateSaid'; outcome: Outcome; known?: Approval }
  /** `isPressed` tells Stop itself from the stop that a new turn implies. */
  | { type: 'stopped'; isPressed?: boolean }
  | { type: 'detached' | 'released' }

/** All that the reducer can ask for. */
export type Effect =
  /** Puts the history into the store. With `isLive`, its waiting calls have just come for this page. */
  | { type: 'show'; isLive?: boolean; hasChanged?: boolean }
  | { type: 'post'; step: Step; due: string[] }
  | { type: 'render'; after: object }
  /** Takes what the reply did not confirm out of the history. */
  | { type: 'finish'; posted: Posted; error?: Error }
  | { type: 'drop'; step: Step }
  | { type: 'settle'; scope: string; outcome: Outcome }
  | {
      type: 'stopAtGate'
      message: UIMessage
      isCutOff: boolean
      isOwn: boolean
      endsLasting: boolean
    }
  /** With `isPressed`, also the last message's calls for a second person. */
  | { type: 'closeCalls'; isPressed?: boolean }
  /** Asks the route to run an allowed call that no resume can reach. */
  | { type: 'followUp' }
  | { type: 'abort' }

type Next = [ChatState, ...Effect[]]
type EventOf<Type> = Extract<ChatEvent, { type: Type }>

/** Whether a request is under way. */
export function isBusy({ status }: View): boolean {
  return status === 'submitted' || status === 'streaming'
}

/** Whether the last message is complete. A stream that the chat follows may end while a resume goes on. */
export function canAsk({ phase, view, posted }: ChatState): boolean {
  if (!posted) return phase === 'idle'
  const isResumed = (part: Part): boolean => posted.step.ids.includes(approvalIdOf(part) ?? '')
  return !isBusy(view) && !toolParts(view.messages.at(-1)).some(isResumed)
}

/** The state of a chat that has yet to be rendered. */
export function initialState(view: View): ChatState {
  return { phase: 'idle', view, held: [], words: new Map(), owed: new Map(), expiries: 0 }
}

function lastFrom(role: UIMessage['role'], { messages }: View): UIMessage | undefined {
  return messages.findLast((message) => message.role === role)
}

/** Whether a reply has left the history, as after an edit or regenerate, and not just changed its id. */
function isDropped(reply: UIMessage | undefined, { messages }: View): boolean {
  if (reply?.role !== 'assistant' || messages.findLast(({ id }) => id === reply.id)) return false
  const ids = new Set(toolParts(reply).map(approvalIdOf))
  return !toolParts(messages.at(-1)).some((part) => ids.has(approvalIdOf(part)))
}

function stopAtGate({ reply, role }: ChatState, isPressed = false): Effect[] {
  const isOwn = isPressed || role === 'started'
  return reply ? [{ type: 'stopAtGate', ...reply, isOwn, endsLasting: isPressed }] : []
}

/** An edit or a regenerate discards whole turns, and so their calls for a second person. */
function stopDiscarded({ view: before, role }: ChatState, view: View): Effect[] {
  const kept = new Set(view.messages.flatMap(toolParts).map(approvalIdOf))
  const isDiscarded = (part: Part): boolean => isLasting(part) && !kept.has(approvalIdOf(part))
  const how = { isCutOff: false, isOwn: role === 'started', endsLasting: true }
  return before.messages
    .filter((message) => toolParts(message).some(isDiscarded))
    .map((message) => ({ type: 'stopAtGate', message, ...how }))
}

/** Sees the turns that begin past the hook's own methods, as all of assistant-ui's do. */
function followTurn(before: ChatState, view: View): Next {
  const isNewTurn =
    lastFrom('user', before.view)?.id !== lastFrom('user', view)?.id ||
    isDropped(before.view.messages.at(-1), view)
  const isOvertaken = isBusy(view) && (isNewTurn || isDropped(before.reply?.message, view))
  const state = { ...before, view, reply: isOvertaken ? undefined : before.reply }
  if (isNewTurn && before.phase === 'idle') {
    state.role = isBusy(view) ? 'started' : undefined
    state.expiries = 0
  }
  const last = view.messages.at(-1)
  if (last?.role === 'assistant') state.reply = { message: last, isCutOff: view.status !== 'ready' }
  if (!isOvertaken || !state.role) return [state]
  return [state, ...stopAtGate(before), ...stopDiscarded(before, view)]
}

/** The server would run the allowed calls, then fail on one that the page has yet to finish. */
function waitsForPage({ messages, error }: View, { run, onPage }: Step): boolean {
  const last = messages.at(-1)
  const unfinished = last?.id === run.scope ? toolParts(last).filter(isUnfinished) : []
  return unfinished.some((part) =>
    part.approval ? onPage.includes(part.approval.id) : !error && !isInLine(last!, part),
  )
}

function withOwed(state: ChatState, ids: string[], debt: 'due' | 'sent'): ChatState {
  return { ...state, owed: new Map([...state.owed, ...ids.map((id) => [id, debt] as const)]) }
}

function dueIn({ owed }: ChatState, { ids }: Step): string[] {
  return ids.filter((id) => owed.get(id) === 'due')
}

/** Lets the first held step go, if nothing is in its way. */
function sendHeld([state, ...effects]: Next): Next {
  const [step, ...held] = state.held
  if (!step || state.phase !== 'idle' || waitsForPage(state.view, step)) return [state, ...effects]
  const due = dueIn(state, step)
  return [{ ...withOwed(state, due, 'sent'), held }, ...effects, { type: 'post', step, due }]
}

function finish(state: ChatState, posted: Posted, error?: Error): Next {
  const show: Effect = { type: 'show', isLive: true, hasChanged: true }
  return [{ ...state, phase: 'idle', posted: undefined }, { type: 'finish', posted, error }, show]
}

function renderedResume(state: ChatState, posted: Posted, after?: object): Next {
  const { view } = state
  // The error of a request shows only in the render that follows it. A stream that began was not refused.
  const error = posted.hasStreamed ? undefined : view.error
  if (after === posted.resume && !isBusy(view)) return finish(state, posted, error)
  // A host's `sendAutomaticallyWhen` may post an Allow for as long as the reply leaves it standing.
  const isRepeat =
    posted.hasStreamed &&
    view.status === 'submitted' &&
    toolParts(view.messages.at(-1)).some(
      ({ state, approval }) => state === 'approval-responded' && approval?.approved,
    )
  if (isRepeat) return [state, { type: 'abort' }]
  const hasStreamed = posted.hasStreamed || view.status === 'streaming'
  return [{ ...state, posted: { ...posted, hasStreamed } }, { type: 'show' }]
}

function rendered(before: ChatState, { view, after }: EventOf<'rendered'>): Next {
  if (before.isStarting && !isBusy(view)) return [{ ...before, isDetached: false }]
  const [state, ...stops] = followTurn({ ...before, isStarting: false, isDetached: false }, view)
  const isLive = state.phase === 'streaming' && state.role !== undefined
  const [next, ...effects]: Next = state.posted
    ? renderedResume(state, state.posted, after)
    : [
        { ...state, phase: isBusy(view) ? 'streaming' : 'idle' },
        { type: 'show', isLive },
      ]
  return sendHeld([next, ...stops, ...effects])
}

function stepEnded(before: ChatState, { step, isLate }: EventOf<'stepEnded'>): Next {
  const state = { ...before, expiries: before.expiries + Number(isLate) }
  // The gate tells the model that nobody answered. Once: after that nobody is there.
  const goesOn = (isLate && state.expiries === 1) || dueIn(state, step).length > 0
  const isHeld = state.held.some(({ run }) => run === step.run)
  return goesOn && !isHeld ? sendHeld([{ ...state, held: [...state.held, step] }]) : [state]
}

/** The message and the part of a call for a second person that the history shows as waiting. */
function findLasting({ messages }: View, approvalId: string): [UIMessage, Part] | undefined {
  for (const message of messages.toReversed()) {
    const part = toolParts(message).find(({ approval }) => approval?.id === approvalId)
    if (part) return isLasting(part) && awaitsAnswer(part) ? [message, part] : undefined
  }
  return undefined
}

/** A second person's allow has no result yet. Unless a job has got there first, this page sees to it. */
function allowedLater(state: ChatState, outcome: Outcome, scope: string): Next {
  const { approvalId, execution } = outcome
  const settle: Effect = { type: 'settle', scope, outcome: lasting(outcome) }
  // After a message that got no reply, a request would send that one again.
  const canGoOn = state.phase === 'idle' && state.view.messages.at(-1)?.role === 'assistant'
  if (execution || !canGoOn || state.owed.has(approvalId)) return [state, settle]
  const [next] = reduce(withOwed(state, [approvalId], 'sent'), { type: 'asked', isNewTurn: false })
  return [next, settle, { type: 'followUp' }]
}

function gateSaid(state: ChatState, { outcome, known }: EventOf<'gateSaid'>): Next {
  const { approvalId, ...ending } = lasting(outcome)
  const { status, by, approver, execution } = outcome
  if (status === 'unknown' && known?.confirmed) return [state]
  const [message, asked] = (status === 'allowed' && findLasting(state.view, approvalId)) || []
  if (asked && (execution === 'running' || (!execution && recordOn(asked).parked))) {
    return allowedLater(state, outcome, message!.id)
  }
  const last = state.view.messages.at(-1)
  const waits = toolParts(last).some(
    (part) => part.approval?.id === approvalId && awaitsAnswer(part) && !recordOn(part).parked,
  )
  // The deadline is the store's to see.
  if (waits && status === 'expired' && known?.status === 'pending') return [state]
  const needsResume = status === 'allowed' ? execution === undefined : approver !== undefined
  if (waits && needsResume) {
    // A rule from another chat does not answer for this person.
    if (by === 'rule' || state.owed.has(approvalId)) return [state]
    const settle: Effect = { type: 'settle', scope: last!.id, outcome }
    return [withOwed(state, [approvalId], 'due'), settle, { type: 'show' }]
  }
  const provisional = status === 'allowed' && execution !== 'not-run'
  const word = { approvalId, outcome: ending, message: textForModel(ending), provisional }
  return [
    { ...state, words: addWord(new Map(state.words), word) },
    { type: 'show', hasChanged: true },
  ]
}

function stopped(state: ChatState, isPressed?: boolean): Next {
  const { view, posted, held, owed, reply } = state
  const phase = isBusy(view) ? 'streaming' : 'idle'
  const rest = { posted: undefined, held: [], role: undefined, reply: undefined }
  return [
    withOwed({ ...state, ...rest, phase }, [...owed.keys()], 'sent'),
    ...(posted ? [{ type: 'finish', posted } as const] : []),
    ...stopAtGate(
      posted && reply ? { ...state, reply: { ...reply, isCutOff: true } } : state,
      isPressed,
    ),
    { type: 'closeCalls', isPressed },
    { type: 'show', hasChanged: true },
    ...held.map((step) => ({ type: 'drop', step }) as const),
  ]
}

/** The next state of a chat, and what must be done about it, in order. */
export function reduce(state: ChatState, event: ChatEvent): Next {
  const { phase, posted } = state
  if (phase === 'released') {
    return event.type === 'answered' ? [state, { type: 'drop', step: event.step }] : [state]
  }
  switch (event.type) {
    case 'rendered':
      return rendered(state, event)
    case 'asked': {
      const options = event.isNewTurn ? event.options : (event.options ?? state.options)
      const role = event.isNewTurn ? 'started' : (state.role ?? 'answered')
      return [{ ...state, phase: 'streaming', isStarting: true, role, options, expiries: 0 }]
    }
    case 'followed':
      return [phase === 'idle' ? { ...state, role: undefined } : state]
    case 'answered':
      return sendHeld([{ ...state, held: [...state.held, event.step], expiries: 0 }])
    case 'supplied':
      return [{ ...withOwed(state, event.ids, 'due'), options: event.options ?? state.options }]
    case 'stepEnded':
      return stepEnded(state, event)
    case 'posted': {
      const { step, resume, options } = event
      return [
        {
          ...state,
          phase: 'resuming',
          posted: { step, resume },
          options,
          role: state.role ?? 'answered',
        },
      ]
    }
    case 'requestEnded':
      if (!event.resume)
        return [
          { ...state, isStarting: false },
          { type: 'render', after: {} },
        ]
      if (posted?.resume !== event.resume) return [state]
      if (state.isDetached) return finish(state, posted)
      return [
        { ...state, posted: { ...posted, hasEnded: true } },
        { type: 'render', after: posted.resume },
      ]
    case 'gateSaid':
      return gateSaid(state, event)
    case 'stopped':
      return stopped(state, event.isPressed)
    case 'detached': {
      const next = { ...state, isDetached: true }
      return posted?.hasEnded ? finish(next, posted) : [next]
    }
    case 'released': {
      const steps = posted ? [posted.step, ...state.held] : state.held
      const drops = steps.map((step) => ({ type: 'drop', step }) as const)
      return [{ ...state, phase: 'released', posted: undefined, held: [] }, ...drops]
    }
  }
}
