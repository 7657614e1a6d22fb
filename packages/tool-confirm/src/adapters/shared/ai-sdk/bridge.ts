import { mapParts } from '../../../protocol/ai-sdk-history.ts'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import { isReadOnly } from '../../../react/provider/read-only.ts'
import { createGateWatch } from './gate-watch.ts'
import { type Chat, type ChatSettings, edit, isBusy, type Link } from './link.ts'
import { createMirror } from './mirror.ts'
import { createShowHistory } from './show-history.ts'
import { closedAsKnown } from './show-message.ts'

/** Connects one chat to a store. */
export interface Bridge {
  link: Link
  /** Takes the chat after each render. */
  sync: (chat: Chat) => void
  /** Stop: gives every unfinished call a result, and ends the turn at the gate. */
  close: () => void
  /** Ends the turn at the gate only, for a reply that is about to leave the history. */
  stopAtGate: () => void
  /** Asks the gate about open calls, until what it returns is called. */
  watchGate: () => () => void
  /** Takes the chat's calls out of the store. Its history keeps what still waits. */
  release: () => void
}

/** Makes the bridge of one chat. */
export function createBridge(store: ConfirmationStore, chat: Chat, settings: ChatSettings): Bridge {
  const link: Link = {
    store,
    chat,
    settings,
    mirror: createMirror(store),
    words: new Map(),
    owed: new Set(),
    followed: new WeakMap(),
    expiries: 0,
  }
  const showHistory = createShowHistory(link)
  const watch = createGateWatch(link, () => watch.update(showHistory({ force: true })))

  function sync(next: Chat): void {
    if (link.isReleased) return
    link.chat = next
    watch.update(showHistory())
    link.live = isBusy(link)
    link.mirror.wake()
  }

  return {
    link,
    sync,
    close() {
      if (isReadOnly(store)) return
      const messages = edit(link, (all) => {
        watch.stopTurn(all, isBusy(link))
        return all.map((message) =>
          mapParts(message, (part) => closedAsKnown(link, message.id, part)),
        )
      })
      link.owed.clear()
      sync({ ...link.chat, messages })
    },
    stopAtGate: () => watch.stopTurn(link.chat.messages, isBusy(link)),
    watchGate: watch.start,
    release() {
      link.isReleased = true
      link.mirror.keepOnly([])
      link.mirror.wake()
    },
  }
}
