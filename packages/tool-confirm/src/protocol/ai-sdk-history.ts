import { stableJson } from '../core/values.ts'
import { readLearned, readTag, type Word, writeNote } from './ai-sdk-note.ts'
import {
  approvalIdOf,
  isProvisional,
  isUnfinished,
  noteOn,
  type Part,
  outcomeInPart,
  textForModel,
  withWord,
} from './ai-sdk-part.ts'

/** A UI message, as far as approvals go. */
export interface Message {
  id: string
  role: string
  parts: { type: string }[]
}

function isToolPart(part: { type: string }): part is Part {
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

/** The provider metadata of a text or a call, where a tag may be. */
export function metadataOn(part: object): unknown {
  const { callProviderMetadata, providerMetadata } = part as Record<string, unknown>
  return callProviderMetadata ?? providerMetadata
}

/** Adds a word, unless a final one is there. */
export function addWord(words: Map<string, Word>, word: Word): void {
  const known = words.get(word.approvalId)
  if (!known || known.provisional) words.set(word.approvalId, word)
}

/** The part with a word on it, unless it has a true result, or that word already. */
function told(part: Part, word: Word): Part {
  const recorded = outcomeInPart(part)
  const hasWord = noteOn(part)?.outcome !== undefined && recorded?.confirmed !== false
  if (hasWord && !isUnfinished(part) && !isProvisional(part)) return part
  const next = withWord(part, word)
  return stableJson(next) === stableJson(part) ? part : next
}

/** Makes a finished part say one thing, in a shape that the SDK admits. Older SDKs leave gaps. */
function consistent(part: Part): Part {
  const id = approvalIdOf(part)
  if (part.state === 'input-available' && part.approval?.approved !== undefined) {
    // The stream broke just after the gate had sent the call again.
    return { ...part, state: 'approval-responded' }
  }
  if (id === undefined || !part.state.startsWith('output')) return part
  const note = noteOn(part)
  const outcome = outcomeInPart(part)!
  if (note?.outcome && outcome.status === 'unknown' && part.state === 'output-denied') {
    return withWord(part, { approvalId: id, outcome: note.outcome, message: textForModel(outcome) })
  }
  const approved = part.state !== 'output-denied'
  if (part.approval?.approved === approved || (!part.approval && !note?.outcome)) return part
  // Without a note, `approved` is all that tells a person's denial from the server's.
  if (!note && !approved) return part
  return {
    ...part,
    approval: { ...part.approval, id, approved, ...(note && { signature: writeNote(note) }) },
  }
}

/** Early releases of version 7 take a Deny without a word. The next step shows that they have. */
function hasTakenDenial({ parts }: Message, part: Part, index: number): boolean {
  if (part.state !== 'approval-responded' || part.approval?.approved !== false) return false
  return parts.slice(index, -1).some(({ type }) => type === 'step-start')
}

/** Names one call wherever it appears, as under two message ids. */
export function copyKey(part: Part): string {
  return `${approvalIdOf(part)} ${part.toolCallId}`
}

/**
 * A history in which each approval has one state: the gate's latest word, from a later reply or
 * from `heard`, or else that of the call's last copy. What needs no change is the same object.
 */
export function reconcile<One extends Message>(
  messages: One[],
  heard: ReadonlyMap<string, Word> = new Map(),
): One[] {
  const words = new Map<string, Word>()
  for (const part of messages.flatMap(({ parts }) => parts)) {
    for (const word of readLearned(readTag(metadataOn(part)))) addWord(words, word)
  }
  for (const word of heard.values()) addWord(words, word)
  const lastCopies = new Map<string, Part>()

  function update(message: One, part: Part, index: number): Part {
    const approvalId = approvalIdOf(part)
    if (approvalId === undefined) return part
    const word = words.get(approvalId)
    const later = lastCopies.get(copyKey(part))
    let next = part
    if (word) next = told(part, word)
    else if (hasTakenDenial(message, part, index)) next = { ...part, state: 'output-denied' }
    next = consistent(next)
    if (!later) lastCopies.set(copyKey(part), next)
    const isBehind = isUnfinished(next) || (isProvisional(next) && !!later && !isProvisional(later))
    return later && isBehind && !isUnfinished(later) ? later : next
  }

  const next = messages
    .toReversed()
    .map((message) => mapParts(message, (part, index) => update(message, part, index)))
    .reverse()
  return next.every((message, index) => message === messages[index]) ? messages : next
}
