'use client'
import { useEffect, useMemo, useRef } from 'react'
import type { ConfirmationStore } from '../../core/store-api.ts'
import { type Bridge, type Chat, createBridge } from './bridge.ts'

/** Frees a chat's records once another chat takes its place. Its history keeps what still waits. */
export function useRelease(current: { update: (messages: []) => void } | undefined): void {
  // Not a cleanup: StrictMode and a hidden tab panel run those while the chat lives on.
  const previous = useRef(current)
  useEffect(() => {
    if (previous.current !== current) previous.current?.update([])
    previous.current = current
  }, [current])
}

/** The bridge of the current chat, kept in step with it. */
export function useBridge(store: ConfirmationStore, chat: Chat | undefined): Bridge | undefined {
  // oxlint-disable-next-line react/exhaustive-deps -- `setMessages` changes only with the chat itself
  const bridge = useMemo(() => chat && createBridge(store, chat), [store, chat?.setMessages])
  useRelease(bridge)
  // oxlint-disable-next-line react/exhaustive-deps -- `chat` is a new object on every render
  useEffect(() => bridge?.sync(chat!), [bridge, chat?.messages, chat?.status])
  return bridge
}
