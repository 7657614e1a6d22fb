'use client'
import type { UseChatHelpers } from '@ai-sdk/react'
import { useAui, useAuiEvent, useAuiState } from '@assistant-ui/react'
import type { UIMessage } from 'ai'
import { useEffect, useMemo, useState } from 'react'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import type { Chat } from '../shared/ai-sdk/bridge.ts'
import { useBridge } from '../shared/ai-sdk/use-bridge.ts'
import { useRelease } from '../shared/use-release.ts'
import { createThreadBridge } from './thread-bridge.ts'

/**
 * Puts the approvals of the current thread into a store. Call it inside the runtime's provider.
 * On the AI SDK runtime, pass `chat: useAISDKChat()`.
 */
export function useThreadApprovals<Message extends UIMessage>(
  options: { store?: ConfirmationStore; chat?: UseChatHelpers<Message> } = {},
): { store: ConfirmationStore } {
  const [own] = useState(createConfirmationStore)
  const { store = own, chat } = options
  const aui = useAui()
  const session = useAuiState((state) => !chat && state.threads.mainThreadId)
  const messages = useAuiState((state) => !chat && state.thread.messages)
  const runConfig = useAuiState((state) => state.thread.composer.runConfig)

  const bridge = useBridge(store, chat as Chat | undefined)
  const thread = useMemo(
    () => (session ? createThreadBridge(store, session) : undefined),
    [store, session],
  )
  useRelease(thread, (old) => old?.update([]))
  useEffect(() => {
    if (messages) thread?.sync(aui, messages)
    // oxlint-disable-next-line react/immutability -- the bridge is not React's state
    if (bridge) bridge.options = { metadata: runConfig }
  }, [thread, bridge, aui, messages, runConfig])
  useAuiEvent('thread.cancelRun', () => (bridge ?? thread)?.close())
  return { store }
}
