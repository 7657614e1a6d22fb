import type { UIMessage } from 'ai'
import type { ConfirmationRun, ConfirmationStore } from '../../core/store/store-api.ts'
import type { ApprovalRequest } from '../../core/types.ts'
import { approvalIdOf, recordOn, tagOn } from '../../protocol/call-record/codec.ts'
import { copyKey, mapParts, reconcile, toolParts } from '../../protocol/call-record/history.ts'
import { awaitsAnswer } from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'
import { createMirror } from '../shared/mirror.ts'
import { closedAsKnown, withLostApprovals } from './close.ts'
import type { ChatState } from './reducer.ts'
import { requestFromPart } from './request.ts'

/** Keeps a store in step with one chat's history. */
export interface Display {
  /** A history in which each approval has one state, and no call waits that a later message has overtaken. */
  repair: (messages: UIMessage[], state: ChatState) => UIMessage[]
  /** Whether a streaming history may have changed an approval since the last look. Text does not. */
  hasNews: (messages: UIMessage[]) => boolean
  /** Records the calls that have ended, and gives those that wait. */
  show: (
    history: UIMessage[],
    state: ChatState,
    session: () => string,
    isLive: boolean,
  ) => Waiting[]
  /** Takes the chat's calls out of the store. Its history keeps what still waits. */
  clear: () => void
}

/** Waiting calls that are answered together: those of a step, or one for a second person. */
export interface Waiting {
  run: ConfirmationRun
  requests: ApprovalRequest[]
  /** They are in the last message, which a reply may still add to. */
  isLast: boolean
}

function approvalFacts(messages: UIMessage[]): unknown[] {
  const last = messages.at(-1)
  const facts: unknown[] = [messages.length, messages.at(-2), last?.id]
  for (const part of last?.parts ?? []) {
    const { state, preliminary, approval } = part as Part
    const tag = tagOn(part)
    if (tag?.learned) facts.push(tag.learned)
    if (approval || tag?.approvalId) {
      facts.push(
        state,
        preliminary,
        approval?.id,
        approval?.approved,
        approval?.signature,
        tag?.note,
      )
    }
  }
  return facts
}

/** Makes the display of one chat. */
export function createDisplay(store: ConfirmationStore): Display {
  const mirror = createMirror(store)
  let facts: unknown[] = []
  /** The last message, as it was when a call last waited in it. */
  let waiting: UIMessage | undefined
  /** Earlier messages that the store is in step with. */
  const shown = new WeakSet<UIMessage>()

  return {
    repair(messages, { words, posted }) {
      const whole = messages.map((message) =>
        message.id === waiting?.id ? withLostApprovals(store, message, waiting) : message,
      )
      const history = reconcile(whole, words.values())
      const last = history.at(-1)
      const inLast = new Set(toolParts(last).map(copyKey))
      return history.map((message) =>
        message === last || message.id === posted?.step.run.scope
          ? message
          : mapParts(message, (part) =>
              part.approval && !inLast.has(copyKey(part))
                ? closedAsKnown(store, message.id, part)
                : part,
            ),
      )
    },
    hasNews(messages) {
      const before = facts
      facts = approvalFacts(messages)
      return facts.length !== before.length || facts.some((fact, index) => fact !== before[index])
    },
    show(history, { phase, posted }, session, isLive) {
      const last = history.at(-1)
      const steps: Waiting[] = []
      for (const message of history) {
        const isLast = message === last
        if (!isLast && (shown.has(message) || message.id === posted?.step.run.scope)) continue
        const all = toolParts(message).filter((part) => approvalIdOf(part) !== undefined)
        // What else still waits in an earlier message is a copy of a call in the last.
        const parts = all.filter((part) => isLast || !awaitsAnswer(part) || recordOn(part).parked)
        if (!isLast && !all.some(awaitsAnswer)) shown.add(message)
        if (parts.length === 0 && store.list(message.id).length === 0) continue
        const requests = parts.map((part) => requestFromPart(part, isLive && isLast))
        const run = mirror.show(message.id, session(), requests)
        const open = requests.filter((_, index) => awaitsAnswer(parts[index]!))
        const own = open.filter(({ approvers }) => !approvers)
        for (const request of open) {
          if (request.approvers) steps.push({ run, requests: [request], isLast })
          else if (request === own[0]) steps.push({ run, requests: own, isLast })
        }
      }
      mirror.keepOnly(history)
      if (phase === 'idle') waiting = steps.at(-1)?.isLast ? last : undefined
      return steps
    },
    clear: () => mirror.keepOnly([]),
  }
}
