import { stableJson } from '../../core/values.ts'
import { approvalIdOf, recordOn, tagOn, withRecord, wordsIn } from './codec.ts'
import { asksInTurn, isInLine, withLateResult } from './mastra.ts'
import { hasResult, isUnfinished, textForModel, withText, withWord } from './part.ts'
import type { Message, Part, RunName, Word } from './types.ts'
import { takeMark } from './version-1.ts'

/** Whether a part of a message is a call. */
export function isToolPart(part: { type: string }): part is Part {
  return 'toolCallId' in part
}

/** A message's tool parts. */
export function toolParts(message: Message | undefined): Part[] {
  return message?.parts.filter(isToolPart) ?? []
}

/** A message with each of its tool parts changed, or the same message if none is. */
export function mapParts<One extends Message>(
  message: One,
  change: (part: Part, index: number) => Part,
): One {
  const parts = message.parts.map((part, index) => (isToolPart(part) ? change(part, index) : part))
  return parts.every((part, index) => part === message.parts[index])
    ? message
    : { ...message, parts }
}

/** Whether a part shows nothing, as the start of a step and a text that only carries a tag do. */
export function isBlank(part: { type: string; text?: string }): boolean {
  return part.type === 'step-start' || part.text === ''
}

/** The gate's runs that a reply names, in the order in which they began. */
export function runsIn({ parts }: Message): RunName[] {
  const runs = new Map<string, RunName>()
  for (const part of parts) {
    const { session, scope } = (isToolPart(part) && recordOn(part).run) || { ...tagOn(part) }
    if (session && scope) runs.set(scope, { session, scope })
  }
  return [...runs.values()]
}

/** Names one call wherever it appears, as under two message ids. */
export function copyKey(part: Part): string {
  return `${approvalIdOf(part)} ${part.toolCallId}`
}

/** Adds a word, unless a final one is there. */
export function addWord(words: Map<string, Word>, word: Word): Map<string, Word> {
  const known = words.get(word.approvalId)
  return !known || known.provisional ? words.set(word.approvalId, word) : words
}

/** A part of format 1 as it is written today. */
function migrated(part: Part): Part {
  const old = takeMark(part)
  if (!old) return part
  const { plain, marked } = old
  const own = recordOn(plain)
  const record = { ...own, ...marked, outcome: own.outcome ?? marked.outcome }
  const isError = marked.outcome && plain.state === 'output-error'
  return isError ? withText(plain, plain.errorText ?? '', record) : withRecord(plain, record)
}

/** The part with a word on it, unless it has a true result, or that word already. */
function told(part: Part, word: Word): Part {
  const { outcome } = recordOn(part)
  if (outcome && outcome.status !== 'unknown' && hasResult(part)) return part
  const next = withWord(part, word)
  return stableJson(next) === stableJson(part) ? part : next
}

/**
 * A later step shows that an answer was taken, where nothing else does. Early releases of version 7
 * take a Deny without a word, and a provider may give its result under another call's id.
 */
function asTaken(message: Message, part: Part, index: number): Part {
  if (part.state !== 'approval-responded') return withLateResult(message, part)
  if (!isUnfinished(part) || isInLine(message, part)) return part
  const { parts } = message
  const next = parts.findIndex(({ type }, at) => at > index && type === 'step-start')
  if (next < 0 || parts.slice(next).every(isBlank)) return part
  if (!part.approval?.approved) return { ...part, state: 'output-denied' }
  const isTaken = part.providerExecuted || asksInTurn(parts.slice(next))
  return isTaken ? withRecord(part, { outcome: { status: 'allowed' } }) : part
}

/** Makes a finished part say one thing, in a shape that the SDK admits. Older SDKs leave gaps. */
function consistent(part: Part): Part {
  if (part.state === 'input-available' && part.approval?.approved !== undefined) {
    // The stream broke just after the gate had sent the call again.
    return { ...part, state: 'approval-responded' }
  }
  if (!part.state.startsWith('output') || part.providerExecuted) return part
  const record = recordOn(part)
  const approved = part.state !== 'output-denied'
  if (!approved && record.outcome?.status === 'unknown') {
    return withText(part, textForModel(record.outcome), record)
  }
  if (part.approval?.approved === approved || (!part.approval && !record.outcome)) return part
  // Without a gate, `approved` is all that tells a person's denial from the server's.
  if (!record.offer && !approved) return part
  const approval = { ...part.approval, id: approvalIdOf(part)!, approved }
  return withRecord({ ...part, approval }, record)
}

/**
 * A history in today's format, in which each approval has one state: the gate's latest word, from a
 * later reply or from `heard`, or else that of its last copy. What needs no change is the same object.
 */
export function reconcile<One extends Message>(messages: One[], heard: Iterable<Word> = []): One[] {
  const learned = messages.flatMap(({ parts }) => parts).flatMap((part) => wordsIn(tagOn(part)))
  const words = [...learned, ...heard].reduce(addWord, new Map<string, Word>())
  const lastCopies = new Map<string, Part>()

  function update(message: One, part: Part, index: number): Part {
    const approvalId = approvalIdOf(part)
    if (approvalId === undefined) return part
    const word = words.get(approvalId)
    const next = consistent(word ? told(part, word) : asTaken(message, part, index))
    const later = lastCopies.get(copyKey(part))
    if (!later) lastCopies.set(copyKey(part), next)
    if (!later || isUnfinished(later)) return next
    return isUnfinished(next) || (!hasResult(next) && hasResult(later)) ? later : next
  }

  const next = messages
    .toReversed()
    .map((message) => mapParts(message, (part, index) => update(message, migrated(part), index)))
    .reverse()
  return next.every((message, index) => message === messages[index]) ? messages : next
}
