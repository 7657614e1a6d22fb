import type { UseChatHelpers } from '@ai-sdk/react'
import type { ChatRequestOptions, UIMessage } from 'ai'
import type { ConfirmationRun, ConfirmationStore } from '../../../core/store/store-api.ts'
import type { Answer, Outcome } from '../../../core/types.ts'
import { createMirror, type Mirror } from './mirror.ts'
import {
  closed,
  awaitsAnswer,
  isUnfinished,
  mapParts,
  MAY_HAVE_RUN,
  recordedOutcome,
  toolParts,
} from './parts.ts'
import { requestFromPart } from './request.ts'
import { planResume } from './resume.ts'

/** What `useChat` returns, as of one render. */
export type Chat = UseChatHelpers<UIMessage>

/** Connects one chat to a store. */
export interface Bridge extends Mirror {
  /** Takes the chat after each render. Call what it returns once that render is off the screen. */
  sync: (chat: Chat) => () => void
  /** Gives every unfinished call a result, and ends its approval. */
  close: () => void
  /** The request options of the turn, which its resumes repeat. */
  options?: ChatRequestOptions
  /** A reply has been asked for since the chat was last idle. */
  live?: boolean
  /** A resume is under way. */
  resuming?: boolean
}

/** Makes the bridge of one chat. */
export function createBridge(store: ConfirmationStore, chat: Chat): Bridge {
  const mirror = createMirror(store)
  let isOnScreen: boolean
  const isBusy = (): boolean =>
    bridge.resuming || chat.status === 'submitted' || chat.status === 'streaming'

  // The rendered messages may lag behind. An updater is the only way to the current ones.
  const edit = (change: (messages: UIMessage[]) => UIMessage[]): UIMessage[] => {
    let result!: UIMessage[]
    chat.setMessages((messages) => (result = change(messages)))
    return result
  }

  const resume = async (
    run: ConfirmationRun,
    ids: string[],
    answers: Answer[],
  ): Promise<Outcome[]> => {
    // The server would run the allowed calls, then fail on a sibling that the page has yet to finish.
    const hasSibling = (): boolean =>
      !chat.error &&
      toolParts(chat.messages.at(-1)).some((part) => !part.approval && isUnfinished(part))
    await mirror.until(() => run.signal.aborted || !(isBusy() || hasSibling()))

    let messages = edit((current) => current)
    // Stop or a later message has come first, and ends these calls unsent.
    if (run.signal.aborted || messages.at(-1)?.id !== run.scope) throw new Error()
    const { posted, members, finish } = planResume(messages, ids, answers)
    if (members(messages).some(awaitsAnswer)) {
      edit(() => posted)
      bridge.resuming = bridge.live = true
      const ended = chat.sendMessage(undefined, bridge.options).finally(() => {
        bridge.resuming = false
        messages = edit(finish)
      })
      const confirmed = mirror.until(() => {
        if (!bridge.resuming) return true
        messages = chat.messages
        return members(messages).every(recordedOutcome)
      })
      await Promise.race([ended, confirmed])
    }
    const outcomes = members(messages).flatMap((part) => recordedOutcome(part) ?? [])
    if (ids.every((id) => outcomes.some(({ approvalId }) => approvalId === id))) return outcomes
    outcomes.forEach(run.settle)
    throw new Error(answers.some(({ choice }) => choice.effect === 'allow') ? MAY_HAVE_RUN : '')
  }

  const show = (message: UIMessage, isLast: boolean): void => {
    const scope = message.id
    // A later message has overtaken whatever is still open in this one.
    const parts = toolParts(message)
      .filter((part) => part.approval)
      .map((part) => (isLast ? part : closed(part)))
    const requests = parts.map((part) => requestFromPart(part, store, bridge.live))
    if (!parts.length && !store.list(scope).length) return
    const run = mirror.show(scope, chat.id, requests)
    if (isBusy()) return

    const batch = requests.filter((_, index) => awaitsAnswer(parts[index]!))
    const ids = batch.map(({ approvalId }) => approvalId)
    const startsWait = batch.some(
      ({ approvalId, expiresInMs }) => expiresInMs! > 0 && !store.get({ scope, approvalId }),
    )
    const send = (answers: Answer[]): Promise<Outcome[]> => resume(run, ids, answers)
    void run.ask(batch, send).then((outcomes) => {
      // Nobody answered in time. The gate tells the model so, and the turn goes on.
      const isLate = outcomes.every(({ status }) => status === 'expired' || status === 'unknown')
      if (startsWait && isLate && isOnScreen) send([]).catch(() => {})
    })
  }

  const bridge: Bridge = {
    ...mirror,
    sync(next) {
      chat = next
      isOnScreen = true
      const { messages } = chat
      const last = messages.at(-1)
      for (const message of messages) {
        if (message === last || !bridge.resuming) show(message, message === last)
      }
      bridge.live = isBusy()
      mirror.update(messages)
      return () => {
        isOnScreen = false
      }
    },
    close() {
      const messages = edit((all) =>
        all.map((message) =>
          toolParts(message).some(isUnfinished) ? mapParts(message, closed) : message,
        ),
      )
      bridge.sync({ ...chat, messages })
    },
  }
  return bridge
}
