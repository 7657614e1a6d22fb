'use client'
import { useEffect, useMemo } from 'react'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import { useRelease } from '../use-release.ts'
import { type Bridge, type Chat, createBridge } from './bridge.ts'

/** The bridge of the current chat, kept in step with it. */
export function useBridge(store: ConfirmationStore, chat: Chat | undefined): Bridge | undefined {
  // oxlint-disable-next-line react/exhaustive-deps -- `setMessages` changes only with the chat itself
  const bridge = useMemo(() => chat && createBridge(store, chat), [store, chat?.setMessages])
  // The old chat's history keeps what still waits.
  useRelease(bridge, (old) => old?.update([]))
  // oxlint-disable-next-line react/exhaustive-deps -- `chat` is a new object on every render
  useEffect(() => bridge?.sync(chat!), [bridge, chat?.messages, chat?.status])
  return bridge
}
