'use client'
import { useCallback, useMemo, useState } from 'react'
import { useStore } from 'zustand/react'
import { checkEndpoint } from '../../client/endpoint.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import { randomId } from '../../core/values.ts'
import { useLatest } from '../../react/internal/use-latest.ts'
import { useProviderCheck } from '../../react/provider/use-provider-check.ts'
import { useRelease } from '../shared/use-release.ts'
import { type ChatState, createChat, type TurnOptions } from './chat.ts'

/** Options of `useSseChat`. All but `session` and `store` are read when a message is sent. */
export interface SseChatOptions extends TurnOptions {
  /** The chat's id. A new one stops the run and starts an empty chat. Random by default. */
  session?: string
  store?: ConfirmationStore
}

/** A chat and its approvals. */
export interface SseChat extends ChatState {
  /** Stops any open run, then sends. Resolves when the reply ends; a failure lands in `error`. */
  sendMessage: (message: { text: string }) => Promise<void>
  /** Ends the reply and cancels the calls that wait. */
  stop: () => void
  /** For `ToolConfirmationProvider`. */
  store: ConfirmationStore
  session: string
}

/** A ready chat over the SSE wire. */
export function useSseChat(options: SseChatOptions): SseChat {
  checkEndpoint(options)
  const [own] = useState(() => ({ store: createConfirmationStore(), session: randomId() }))
  const { store = own.store, session = own.session } = options
  const chat = useMemo(() => createChat(store, session), [store, session])

  useProviderCheck(store)

  const latest = useLatest(options)

  useRelease(chat, (old) => old.discard())

  const sendMessage = useCallback(
    ({ text }: { text: string }) => chat.send(text, latest.current),
    [chat, latest],
  )
  return { ...useStore(chat.state), sendMessage, stop: chat.stop, store, session }
}
