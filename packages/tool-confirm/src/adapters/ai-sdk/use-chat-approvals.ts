'use client'
import type { UseChatHelpers } from '@ai-sdk/react'
import type { UIMessage } from 'ai'
import { useMemo, useState } from 'react'
import { findChoice } from '../../core/approval/choices.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import type { Approval } from '../../core/types.ts'
import { useLatest } from '../../react/internal/use-latest.ts'
import { useProviderCheck } from '../../react/provider/use-provider-check.ts'
import type { Bridge, Chat } from '../shared/ai-sdk/bridge.ts'
import { useBridge } from '../shared/ai-sdk/use-bridge.ts'

type Actions = Pick<Chat, 'sendMessage' | 'regenerate' | 'stop' | 'addToolApprovalResponse'>

function wrap(
  chat: Chat,
  bridge: Bridge,
  store: ConfirmationStore,
  latest: { current: Chat },
): Actions {
  const approvals = (): Approval[] => store.list().filter(({ session }) => session === chat.id)

  const stop = (): Promise<void> => {
    const stopping = chat.stop()
    bridge.close()
    return stopping
  }

  return {
    stop,
    async sendMessage(message, options) {
      // A reply that has no answer on its way is left to go on, since the chat may have a queue.
      if (message && !bridge.live) bridge.close()
      else if (message && approvals().some(({ status }) => status === 'sending')) await stop()
      bridge.options = message ? options : (options ?? bridge.options)
      bridge.live = true
      return chat.sendMessage(message, bridge.options)
    },
    async regenerate({ messageId, ...options } = {}) {
      if (bridge.resuming) await stop()
      // At once, because the new reply may take the old one's id before React shows the gap.
      store.dropScope(messageId ?? latest.current.messages.at(-1)?.id ?? '')
      bridge.options = options
      bridge.live = true
      return chat.regenerate({ messageId, ...options })
    },
    async addToolApprovalResponse({ id, approved, reason, options }) {
      // A call reaches the store only once its step has finished streaming.
      await bridge.until(() => !bridge.live)
      const approval = approvals().findLast(({ approvalId }) => approvalId === id)
      const choice = approval && findChoice(approval.choices, approved ? 'allow' : 'deny')
      bridge.options = options ?? bridge.options
      if (choice) void store.decide(approval, choice.id, { reason })
    },
  }
}

/**
 * Adds approvals to `useChat`, and sends the resume itself. Use the chat that it returns: there,
 * Stop and a new message also close the calls that wait. A card's scope is its message's id.
 */
export function useChatApprovals<Message extends UIMessage>(
  chat: UseChatHelpers<Message>,
  options: { store?: ConfirmationStore } = {},
): UseChatHelpers<Message> & { store: ConfirmationStore } {
  const [own] = useState(createConfirmationStore)
  const { store = own } = options
  const plain = chat as unknown as Chat
  const bridge = useBridge(store, plain)!
  useProviderCheck(store)
  const latest = useLatest(plain)
  // oxlint-disable-next-line react/exhaustive-deps, react/refs -- the methods change with the bridge, and read the ref when called
  const actions = useMemo(() => wrap(plain, bridge, store, latest), [bridge])
  // Reading `id` would make the SDK draw a random one, which a prerender must not do.
  const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(chat)) as typeof chat
  return Object.assign(copy, actions, { store })
}
