'use client'
import { useEffect, useMemo, useState } from 'react'
import { checkEndpoint, ENDPOINT_OPTIONS } from '../../client/endpoint.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useChatOnPage } from '../../react/pending/chats-on-page.ts'
import { useFinalRelease } from '../shared/use-lifetime.ts'
import { STORE_OPTIONS } from '../shared/use-own-store.ts'
import { type Bridge, type Chat, createBridge, type Props } from './effects.ts'

/** The types of the options that both hooks take. */
export const CHAT_OPTIONS = { ...ENDPOINT_OPTIONS, ...STORE_OPTIONS, pageTools: 'object' } as const

/** The bridge of the current chat, kept in step with it. */
export function useBridge(
  store: ConfirmationStore,
  chat: Chat | undefined,
  settings: Omit<Props, 'chat'>,
): Bridge | undefined {
  const { confirmUrl } = settings
  if (confirmUrl !== undefined) checkEndpoint({ confirmUrl })
  if (chat && typeof chat.addToolApprovalResponse !== 'function') {
    throw new TypeError(
      'tool-confirm needs what useChat returns, from "@ai-sdk/react" at ^3.0.0 || ^4.0.0, which goes with "ai" at ^6.0.0 || ^7.0.0.',
    )
  }
  const [after, render] = useState<object>()
  const bridge = useMemo(
    () => chat && createBridge(store, { ...settings, chat }, render),
    // oxlint-disable-next-line react/exhaustive-deps -- `clearError` changes with the chat itself, on every SDK
    [store, chat?.clearError],
  )
  useFinalRelease(bridge)
  const { messages, status, error } = chat ?? {}
  const turn = messages?.findLast(({ role }) => role === 'user')?.id
  // Reading the id of an empty chat could make the SDK draw a random one, which a prerender must not do.
  useChatOnPage(store, { session: messages?.length ? chat!.id : undefined, turn })
  useEffect(() => chat && bridge?.setProps({ ...settings, chat }))
  useEffect(() => {
    if (messages && status)
      bridge?.dispatch({ type: 'rendered', view: { messages, status, error }, after })
  }, [bridge, messages, status, error, after, confirmUrl])
  useEffect(() => () => bridge?.dispatch({ type: 'detached' }), [bridge])
  useEffect(() => (confirmUrl ? bridge?.watchGate() : undefined), [bridge, confirmUrl])
  return bridge
}
