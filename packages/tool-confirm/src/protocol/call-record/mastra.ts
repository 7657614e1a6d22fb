// Mastra sends all the calls of a step at once, asks about each when the one before it is answered,
// and holds every result back until the last.
import { recordOn, withRecord } from './codec.ts'
import { MAY_HAVE_RUN } from './part.ts'
import type { Message, Part } from './types.ts'

/** Whether Mastra has asked about a call among these parts. */
export function asksInTurn(parts: Message['parts']): boolean {
  return parts.some(({ type }) => type === 'data-tool-call-approval')
}

/** Whether Mastra has yet to ask about a call, or to give the result of one that it has taken. */
export function isInLine({ parts }: Message, part: Part): boolean {
  const isTaken = part.state === 'approval-responded' && !!recordOn(part).outcome
  return (isTaken || (part.state === 'input-available' && !part.approval)) && asksInTurn(parts)
}

/** The part without the record that stood in for its result, once that has come. */
export function withLateResult({ parts }: Message, part: Part): Part {
  const hasCome = part.state.startsWith('output') && part.errorText !== MAY_HAVE_RUN
  const stoodIn = hasCome && recordOn(part).outcome?.status === 'allowed' && asksInTurn(parts)
  return stoodIn ? withRecord(part, {}) : part
}
