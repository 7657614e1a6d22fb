'use client'
import { createNotifier, type Notifier } from '../../core/store/notifier.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'

/** For each session that a chat hook has named, how many such hooks are mounted. */
type Chats = Notifier<Map<string, number>, undefined>

const chatsByStore = new WeakMap<ConfirmationStore, Chats>()

function chatsOf(store: ConfirmationStore): Chats {
  const chats: Chats = chatsByStore.get(store) ?? createNotifier(new Map<string, number>())
  chatsByStore.set(store, chats)
  return chats
}

function tell(store: ConfirmationStore, topic: 'shown' | 'turn'): void {
  const chats = chatsOf(store)
  chats.mark({ topics: [topic], subject: undefined })
  chats.publish()
}

function count(store: ConfirmationStore, session: string, change: number): void {
  const mounted = chatsOf(store).getState()
  mounted.set(session, (mounted.get(session) ?? 0) + change)
  tell(store, 'shown')
}

/** Whether a chat has been on the page and has left it. Its calls wait for its return. */
export function isAway(store: ConfirmationStore, session: string | undefined): boolean {
  return session !== undefined && chatsOf(store).getState().get(session) === 0
}

/** Hears when a chat comes or goes (`shown`), or the person sends a message (`turn`). */
export function onChats(
  store: ConfirmationStore,
  topic: 'shown' | 'turn',
  listener: () => void,
): () => void {
  return chatsOf(store).listen(topic, listener)
}

/** For a chat hook: says that its chat is on the page. `turn` changes with each message sent. */
export function useChatOnPage(
  store: ConfirmationStore,
  { session, turn }: { session: string | undefined; turn?: unknown },
): void {
  useBrowserLayoutEffect(() => {
    if (session === undefined) return undefined
    count(store, session, 1)
    return () => count(store, session, -1)
  }, [store, session])
  useBrowserLayoutEffect(() => tell(store, 'turn'), [store, turn])
}
