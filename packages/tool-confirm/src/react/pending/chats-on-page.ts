'use client'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'

/** For a chat hook: says that its chat is on the page. `turn` changes with each message sent. */
export function useChatOnPage(
  { chats }: ConfirmationStore,
  { session, turn }: { session: string | undefined; turn?: unknown },
): void {
  useBrowserLayoutEffect(
    () => (session === undefined ? undefined : chats.hold(session)),
    [chats, session],
  )
  useBrowserLayoutEffect(() => chats.noteTurn(), [chats, turn])
}
