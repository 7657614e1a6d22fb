import type { UIMessage } from 'ai'
import { copyKey, metadataOn, reconcile, toolParts } from '../../../protocol/ai-sdk-history.ts'
import { readTag } from '../../../protocol/ai-sdk-note.ts'
import { awaitsAnswer, type Part } from '../../../protocol/ai-sdk-part.ts'
import { isReadOnly } from '../../../react/provider/read-only.ts'
import { edit, isBusy, type Link } from './link.ts'
import { withLostApprovals } from './lost-approvals.ts'
import { showMessage } from './show-message.ts'

/** Everything in a streaming message that can change an approval. Its text is not among it. */
function approvalFacts(messages: UIMessage[]): unknown[] {
  const last = messages.at(-1)
  const facts: unknown[] = [messages.length, messages.at(-2), last?.id]
  for (const part of last?.parts ?? []) {
    const { state, preliminary, approval } = part as Part
    const tag = readTag(metadataOn(part))
    if (approval || tag) facts.push(tag?.note, tag?.learned)
    if (approval || tag?.approvalId)
      facts.push(state, preliminary, approval?.id, approval?.approved, approval?.signature)
  }
  return facts
}

/** Shows a chat's history in the store. It gives that history, with one state for each approval. */
export type ShowHistory = (options?: { force?: boolean }) => UIMessage[]

/** Makes the function that runs after each render. A chunk of text costs it no look at the store. */
export function createShowHistory(link: Link): ShowHistory {
  let history: UIMessage[] = []
  let facts: unknown[] = []
  /** The last version of each message that had a waiting call. */
  const waiting = new Map<string, UIMessage>()
  /** Earlier messages that the store is in step with. */
  const shown = new WeakSet<UIMessage>()

  function repaired(messages: UIMessage[]): UIMessage[] {
    const whole = messages.map((message) => {
      const earlier = waiting.get(message.id)
      return earlier ? withLostApprovals(link, message, earlier) : message
    })
    return reconcile(whole, link.words)
  }

  function showEach(): void {
    const last = history.at(-1)
    const inLast = new Set(toolParts(last).filter(awaitsAnswer).map(copyKey))
    for (const message of history) {
      const isLast = message === last
      if (!isLast && (shown.has(message) || message.id === link.resuming)) continue
      showMessage(link, message, isLast, (part) => isLast || !inLast.has(copyKey(part)))
      if (!isLast && !toolParts(message).some(awaitsAnswer)) shown.add(message)
    }
  }

  return ({ force } = {}) => {
    const { messages } = link.chat
    const previous = facts
    facts = isBusy(link) ? approvalFacts(messages) : []
    const isSame =
      facts.length === previous.length && facts.every((fact, index) => fact === previous[index])
    if (isBusy(link) && isSame && !force) return history

    history = repaired(messages)
    showEach()
    link.mirror.keepOnly(history)
    if (isBusy(link)) return history
    // While a reply streams, the SDK would overwrite the change.
    const isChanged = history.some((message, index) => message !== messages[index])
    if (isChanged && !isReadOnly(link.store)) edit(link, repaired)
    waiting.clear()
    const last = history.at(-1)
    if (last && toolParts(last).some(awaitsAnswer)) waiting.set(last.id, last)
    return history
  }
}
