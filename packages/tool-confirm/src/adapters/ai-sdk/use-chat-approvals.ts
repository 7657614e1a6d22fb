'use client'
import type { UseChatHelpers } from '@ai-sdk/react'
import type { UIMessage } from 'ai'
import { useMemo } from 'react'
import { checkOptions } from '../../core/check-options.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useProviderCheck } from '../../react/provider/use-provider-check.ts'
import { useSettledChat } from '../shared/use-lifetime.ts'
import { type StoreOptions, useOwnStore } from '../shared/use-own-store.ts'
import { createChatActions } from './chat-actions.ts'
import { useCloudflareChat } from './cloudflare.ts'
import type { Chat, ChatSettings } from './effects.ts'
import { CHAT_OPTIONS, useBridge } from './use-bridge.ts'

interface Options extends ChatSettings, StoreOptions {
  /** The chat has `experimental_queue`, so a message that is sent while a reply streams does not stop it. */
  queue?: boolean
}

/**
 * Adds approvals to `useChat`, and sends the resume itself. Use the chat that it returns: there,
 * Stop and a new message also close the calls that wait. A card's scope is its message's id. With
 * `confirmUrl`, Stop reaches the gate at once, and the chat learns of answers given elsewhere.
 */
export function useChatApprovals<Message extends UIMessage, More = unknown>(
  chat: UseChatHelpers<Message> & More,
  options: Options = {},
): UseChatHelpers<Message> & More & { store: ConfirmationStore } {
  checkOptions('useChatApprovals', options, { ...CHAT_OPTIONS, queue: 'boolean' })
  const store = useOwnStore('useChatApprovals', options)
  const {
    store: _store,
    declare: _declare,
    reads: _reads,
    queue: hasQueue = false,
    ...settings
  } = options
  const plain = useCloudflareChat(chat as unknown as Chat)
  const bridge = useBridge(store, plain, settings)!
  useProviderCheck(store)
  const hasGate = settings.confirmUrl !== undefined
  const onScreen = useSettledChat(bridge)
  const actions = useMemo(
    // oxlint-disable-next-line react/refs -- the methods read the ref when they are called
    () => createChatActions(plain, bridge, { store, onScreen, hasQueue, hasGate }),
    // oxlint-disable-next-line react/exhaustive-deps -- the chat's methods last as long as its bridge
    [bridge, store, onScreen, hasQueue, hasGate],
  )
  // Reading `id` would make the SDK draw a random one, which a prerender must not do.
  const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(chat)) as typeof chat
  return Object.assign(copy, actions, { store })
}
