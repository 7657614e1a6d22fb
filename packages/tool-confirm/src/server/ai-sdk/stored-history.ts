import {
  createUIMessageStream,
  createUIMessageStreamResponse,
  type UIMessage,
  type UIMessageChunk,
} from 'ai'
import { isRecord, isText } from '../../core/values.ts'
import { approvalIdOf, recordOn, TAG } from '../../protocol/call-record/codec.ts'
import {
  copyKey,
  isBlank,
  isToolPart,
  mapParts,
  reconcile,
  runsIn,
  toolParts,
} from '../../protocol/call-record/history.ts'
import {
  awaitsAnswer,
  closed,
  hasResult,
  isUnfinished,
  outcomeInPart,
  textForModel,
} from '../../protocol/call-record/part.ts'
import { placeOf, turnNamedIn } from '../../protocol/call-record/turn.ts'
import type { Part, Word } from '../../protocol/call-record/types.ts'

/** Said to a page that is behind the stored history. */
export const MOVED_ON = 'This chat has moved on. Reload it.'

/** Starts the id of a reply that `addAnswers` has opened. */
export const FOLLOW_UP = 'follow-up-'

/** A stored history with a posted message in it. */
export interface Continued<Message extends UIMessage> {
  /** The history to give the model. */
  messages: Message[]
  /** Present if the message comes from a tab that is behind. Return it, and call no model. */
  response?: Response
}

function checkMessage(message: unknown): void {
  const isMessage =
    isRecord(message) &&
    isText(message.id) &&
    (message.role === 'user' || message.role === 'assistant') &&
    Array.isArray(message.parts) &&
    message.parts.every(isRecord)
  if (isMessage) return
  throw new TypeError('addMessage needs the last message of the chat: { id, role, parts }.')
}

/** The messages with a result on every call, as those before a newer message need. */
export function closeAll<Message extends UIMessage>(messages: Message[]): Message[] {
  return messages.map((message) => mapParts(message, (part) => closed(part)))
}

/** The stored call with what a page may add to it: an answer, or the output of a tool that it runs. */
function withPosted(stored: Part, posted: Part | undefined): Part {
  if (!posted || !isUnfinished(stored)) return stored
  const { state, output, errorText, approval } = posted
  const isAnswer = state === 'approval-responded' && !!approval
  const isForPage = !recordOn(stored).offer
  if (!isAnswer && !(isForPage && state.startsWith('output'))) return stored
  const { preliminary: _preliminary, ...rest } = stored
  return { ...rest, state, output, errorText, approval }
}

function wordOn(part: Part): Word[] {
  const recorded = outcomeInPart(part)
  if (!recorded) return []
  const { approvalId, ...outcome } = recorded
  const message = part.errorText ?? part.approval?.reason ?? textForModel(outcome)
  const result = part.state === 'output-available' ? { value: part.output } : undefined
  return [{ approvalId, outcome, message, result, provisional: !hasResult(part) }]
}

function resultChunk({ toolCallId, state, output, errorText, approval }: Part): UIMessageChunk {
  if (state === 'output-available') return { type: 'tool-output-available', toolCallId, output }
  return { type: 'tool-output-error', toolCallId, errorText: errorText ?? approval?.reason ?? '' }
}

/** A reply that only tells a page how these calls have ended. */
function tellEndings(parts: Part[]): Response {
  if (parts.length === 0) return new Response(MOVED_ON, { status: 409 })
  const providerMetadata = { [TAG]: { learned: JSON.stringify(parts.flatMap(wordOn)) } }
  const stream = createUIMessageStream({
    execute({ writer }) {
      writer.write({ type: 'start-step' })
      writer.write({ type: 'text-start', id: 'endings', providerMetadata })
      writer.write({ type: 'text-end', id: 'endings' })
      for (const part of parts) writer.write(resultChunk(part))
      writer.write({ type: 'finish-step' })
    },
  })
  return createUIMessageStreamResponse({ stream })
}

/**
 * Adds the message that a page has posted to the history that the server keeps. A user's message
 * closes the calls before it, apart from those for a second person, and one that is already there
 * replaces itself and all that follows.
 * Of an assistant's message it takes only the answers to calls that still wait.
 */
export function addMessage<Message extends UIMessage>(
  history: Message[],
  posted: Message,
): Continued<Message> {
  checkMessage(posted)
  const stored = reconcile(history)
  const at = stored.findIndex(({ id }) => id === posted.id)
  if (posted.role === 'user') {
    // A stopped request that comes late must not discard the reply that was asked for since.
    const isLate =
      (turnNamedIn(posted.parts)?.askedAt ?? Infinity) <
      (turnNamedIn(stored[at]?.parts)?.askedAt ?? 0)
    if (isLate) return { messages: stored, response: tellEndings([]) }
    return { messages: [...closeAll(at < 0 ? stored : stored.slice(0, at)), posted] }
  }
  const postedParts = new Map(toolParts(posted).map((part) => [copyKey(part), part]))
  const isAnswered = (part: Part): boolean =>
    postedParts.get(copyKey(part))?.state === 'approval-responded'
  const late = toolParts(stored[at]).filter(isAnswered)
  if (at >= 0 && at === stored.length - 1) {
    const last = mapParts(stored[at]!, (part) => withPosted(part, postedParts.get(copyKey(part))))
    if (last !== stored[at] || late.length === 0) return { messages: stored.with(at, last) }
  }
  const ended = late.map((part) => closed(part)).filter((part) => !awaitsAnswer(part))
  return { messages: stored, response: tellEndings(ended) }
}

/** What follows the last call that two versions of a message share. */
function beyondShared<Message extends UIMessage>(
  { parts }: Message,
  other: Message,
): Message['parts'] {
  const shared = new Set(toolParts(other).map(copyKey))
  return parts.slice(
    parts.findLastIndex((part) => isToolPart(part) && shared.has(copyKey(part))) + 1,
  )
}

/** One message from two tabs' versions of it. Neither loses a result or a call. */
function mergeReplies<Message extends UIMessage>(stored: Message, reply: Message): Message {
  const storedParts = new Map(toolParts(stored).map((part) => [copyKey(part), part]))
  const merged = mapParts(reply, (part) => {
    const other = approvalIdOf(part) === undefined ? undefined : storedParts.get(copyKey(part))
    const isBetter = other && (hasResult(other) || (!isUnfinished(other) && isUnfinished(part)))
    return isBetter ? other : part
  })
  const storedRest = beyondShared(stored, reply)
  const replyRest = beyondShared(merged, stored)
  const hasCalls = (parts: Message['parts']): boolean => parts.some(isToolPart)
  if (replyRest.length >= storedRest.length && !hasCalls(storedRest)) return merged
  const start = merged.parts.slice(0, merged.parts.length - replyRest.length)
  return { ...merged, parts: [...start, ...storedRest, ...(hasCalls(replyRest) ? replyRest : [])] }
}

/** Where a reply belongs that a newer message has overtaken: before that one. */
function overtakenAt(history: UIMessage[], reply: UIMessage): number {
  const [run] = runsIn(reply)
  return history.findIndex(
    ({ role }, at) =>
      role === 'user' &&
      history[at - 1]?.role === 'user' &&
      run?.scope.startsWith(placeOf(history.slice(0, at))),
  )
}

/** A job's reply goes last, unless the chat has meanwhile got a message or a question that is open. */
function addFollowUp<Message extends UIMessage>(stored: Message[], reply: Message): Message[] {
  // It only says how calls have ended, and that goes into their own parts.
  if (reply.parts.every(isBlank)) return reconcile([...stored, reply]).slice(0, -1)
  const last = stored.at(-1)
  const isOpen = last?.role === 'user' || toolParts(last).some(isUnfinished)
  return reconcile(isOpen ? stored.toSpliced(-1, 0, ...closeAll([reply])) : [...stored, reply])
}

/**
 * Adds a finished reply to the history that the server keeps. Load the history again just before:
 * another tab or a newer message may have added to it meanwhile, and what it added stays.
 */
export function addReply<Message extends UIMessage>(history: Message[], reply: Message): Message[] {
  const stored = reconcile(history)
  const at = stored.findIndex(({ id }) => id === reply.id)
  if (at >= 0) return reconcile(stored.with(at, mergeReplies(stored[at]!, reply)))
  if (reply.parts.every(({ type }) => type === 'step-start')) return history
  if (reply.id.startsWith(FOLLOW_UP)) return addFollowUp(stored, reply)
  const gap = overtakenAt(stored, reply)
  return reconcile(gap < 0 ? [...stored, reply] : stored.toSpliced(gap, 0, ...closeAll([reply])))
}
