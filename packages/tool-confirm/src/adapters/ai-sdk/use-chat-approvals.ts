'use client'
import type { UseChatHelpers } from '@ai-sdk/react'
import type { UIMessage } from 'ai'
import { useMemo, useState } from 'react'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useProviderCheck } from '../../react/provider/use-provider-check.ts'
import type { Chat, ChatSettings } from '../shared/ai-sdk/link.ts'
import { useBridge } from '../shared/ai-sdk/use-bridge.ts'
import { useSettledChat } from '../shared/ai-sdk/use-lifetime.ts'
import { createChatActions } from './chat-actions.ts'

/**
 * Adds approvals to `useChat`, and sends the resume itself. Use the chat that it returns: there,
 * Stop and a new message also close the calls that wait. A card's scope is its message's id. With
 * `confirmUrl`, Stop reaches the gate at once, and the chat learns of answers given elsewhere.
 */
export function useChatApprovals<Message extends UIMessage>(
  chat: UseChatHelpers<Message>,
  options: ChatSettings & { store?: ConfirmationStore } = {},
): UseChatHelpers<Message> & { store: ConfirmationStore } {
  const [own] = useState(createConfirmationStore)
  const { store = own, ...settings } = options
  const plain = chat as unknown as Chat
  const bridge = useBridge(store, plain, settings)!
  useProviderCheck(store)
  const settled = useSettledChat(bridge)
  // oxlint-disable-next-line react/refs -- the methods read the ref when they are called
  const actions = useMemo(() => createChatActions(bridge, settled), [bridge, settled])
  // Reading `id` would make the SDK draw a random one, which a prerender must not do.
  const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(chat)) as typeof chat
  return Object.assign(copy, actions, { store })
}
