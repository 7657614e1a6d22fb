'use client'
import type { UseChatHelpers } from '@ai-sdk/react'
import { type AssistantClient, useAui, useAuiEvent, useAuiState } from '@assistant-ui/react'
import type { UIMessage } from 'ai'
import { useCallback, useEffect, useMemo } from 'react'
import { checkOptions } from '../../core/check-options.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useChatOnPage } from '../../react/pending/chats-on-page.ts'
import type { Chat, ChatSettings } from '../ai-sdk/effects.ts'
import { CHAT_OPTIONS, useBridge } from '../ai-sdk/use-bridge.ts'
import { useFinalRelease } from '../shared/use-lifetime.ts'
import { type StoreOptions, useOwnStore } from '../shared/use-own-store.ts'
import { createThreadBridge } from './thread-bridge.ts'

/** Before 0.15, a scope such as `aui.thread` was a function to call, with no methods of its own. */
function checkVersion(aui: AssistantClient): void {
  if (typeof aui.thread?.getState === 'function') return
  throw new TypeError('tool-confirm/assistant-ui needs "@assistant-ui/react" at ^0.15.0.')
}

/**
 * Puts the approvals of the current thread into a store. Call it inside the runtime's provider.
 * On the AI SDK runtime, pass `chat: useAISDKChat()`. The `stop` that it returns also works while a
 * call waits, when assistant-ui's own Stop is switched off.
 */
export function useThreadApprovals<Message extends UIMessage>(
  options: ChatSettings & StoreOptions & { chat?: UseChatHelpers<Message> } = {},
): { store: ConfirmationStore; stop: () => void } {
  checkOptions('useThreadApprovals', options, { ...CHAT_OPTIONS, chat: 'object' })
  const store = useOwnStore('useThreadApprovals', options)
  const { store: _store, declare: _declare, reads: _reads, chat, ...settings } = options
  const aui = useAui()
  checkVersion(aui)
  const threadId = useAuiState((state) => state.threads.mainThreadId)
  const messages = useAuiState((state) => !chat && state.thread.messages)
  const runConfig = useAuiState((state) => state.thread.composer.runConfig)

  const bridge = useBridge(store, chat as Chat | undefined, {
    ...settings,
    options: { metadata: runConfig },
  })
  const session = chat ? undefined : threadId
  const thread = useMemo(
    () => (session ? createThreadBridge(store, session) : undefined),
    [store, session],
  )
  useFinalRelease(thread)
  const turn = messages && messages.findLast(({ role }) => role === 'user')?.id
  useChatOnPage(store, { session, turn })
  useEffect(() => {
    if (messages) thread?.sync(aui, messages)
  }, [thread, aui, messages])

  const close = useCallback(
    (isPressed: boolean) => {
      if (store.isReadOnly()) return
      bridge?.dispatch({ type: 'stopped', isPressed })
      thread?.close()
    },
    [store, bridge, thread],
  )
  useAuiEvent('thread.cancelRun', () => close(true))
  useAuiEvent('composer.cancel', () => close(true))
  // Before the request leaves: assistant-ui would tell the model that the calls were cancelled.
  useAuiEvent({ scope: 'thread', event: 'composer.send' }, () => {
    // A reply that streams is left to go on, since the thread may have a queue.
    if (bridge && bridge.state().phase !== 'streaming') close(false)
  })

  const stop = useCallback(() => {
    if (aui.thread.getState().isRunning) aui.thread.cancelRun()
    else close(true)
  }, [aui, close])
  return { store, stop }
}
