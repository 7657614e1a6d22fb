'use client'
import { useEffect, useMemo } from 'react'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import { checkEndpoint } from '../../../client/endpoint.ts'
import { useChatOnPage } from '../../../react/pending/chats-on-page.ts'
import { type Bridge, createBridge } from './bridge.ts'
import type { Chat, ChatSettings } from './link.ts'
import { useFinalRelease } from './use-lifetime.ts'

function checkSetUp(chat: Chat | undefined, { confirmUrl }: ChatSettings): void {
  if (confirmUrl !== undefined) checkEndpoint({ confirmUrl })
  if (!chat || typeof chat.addToolApprovalResponse === 'function') return
  throw new TypeError(
    'tool-confirm needs what useChat returns, from "@ai-sdk/react" at ^3.0.0 || ^4.0.0, which goes with "ai" at ^6.0.0 || ^7.0.0.',
  )
}

/** The bridge of the current chat, kept in step with it. */
export function useBridge(
  store: ConfirmationStore,
  chat: Chat | undefined,
  settings: ChatSettings,
): Bridge | undefined {
  checkSetUp(chat, settings)
  const bridge = useMemo(
    () => chat && createBridge(store, chat, settings),
    // oxlint-disable-next-line react/exhaustive-deps -- `clearError` changes with the chat itself, on every SDK
    [store, chat?.clearError],
  )
  useFinalRelease(bridge)
  const turn = chat?.messages.findLast(({ role }) => role === 'user')?.id
  // Reading the id of an empty chat could make the SDK draw a random one, which a prerender must not do.
  useChatOnPage(store, { session: chat?.messages.length ? chat.id : undefined, turn })
  useEffect(() => {
    // oxlint-disable-next-line react/immutability -- the bridge is not React's state
    if (bridge) bridge.link.settings = settings
  })
  // oxlint-disable-next-line react/exhaustive-deps -- `chat` is a new object on every render
  useEffect(() => bridge?.sync(chat!), [bridge, chat?.messages, chat?.status, settings.confirmUrl])
  useEffect(
    () => (settings.confirmUrl ? bridge?.watchGate() : undefined),
    [bridge, settings.confirmUrl],
  )
  return bridge
}
