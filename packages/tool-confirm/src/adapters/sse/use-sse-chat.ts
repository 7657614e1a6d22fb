'use client'
import { useCallback, useEffect, useMemo, useRef, useState } from 'react'
import { useStore } from 'zustand/react'
import { checkEndpoint, ENDPOINT_OPTIONS } from '../../client/endpoint.ts'
import { keepTrying, type Pace } from '../../client/keep-trying.ts'
import { watchGate } from '../../client/watch-gate.ts'
import { checkOptions, type OptionKinds } from '../../core/check-options.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { randomId } from '../../core/values.ts'
import { useLatest } from '../../react/internal/use-latest.ts'
import { useChatOnPage } from '../../react/pending/chats-on-page.ts'
import { useProviderCheck } from '../../react/provider/use-provider-check.ts'
import { STORE_OPTIONS, type StoreOptions, useOwnStore } from '../shared/use-own-store.ts'
import { type ChatState, createChat, type TurnOptions } from './chat.ts'

/** Options of `useSseChat`. All but `session` and `store` are read when a message is sent. */
export interface SseChatOptions extends TurnOptions, StoreOptions {
  /** The chat's id. A new one stops the run and starts an empty chat. Random by default. */
  session?: string
}

/** A chat and its approvals. */
export interface SseChat extends ChatState {
  /**
   * Stops any open run, unless it waits for a second person, then sends. Resolves when the reply
   * ends; a failure lands in `error`.
   */
  sendMessage: (message: { text: string }) => Promise<void>
  /** Ends the turn, here and on the server. */
  stop: () => void
  /** For `ToolConfirmationProvider`. */
  store: ConfirmationStore
  session: string
}

const OPTIONS: OptionKinds = {
  ...ENDPOINT_OPTIONS,
  ...STORE_OPTIONS,
  url: 'string',
  body: 'object',
  historyUrl: 'string',
  session: 'string',
  maxFrameSize: 'number',
  maxSilenceMs: 'number',
}

/** How often a chat at rest looks for the turns of another tab. */
const CATCH_UP: Pace = { firstMs: 2000, longestMs: 10_000 }

/** The pause before a lost stream is asked for again. */
const FOLLOW_AGAIN_MS = 3000

/** A ready chat over the SSE wire. */
export function useSseChat(options: SseChatOptions): SseChat {
  checkEndpoint(options)
  checkOptions('useSseChat', options, OPTIONS, ['url'])
  const store = useOwnStore('useSseChat', options)
  const [ownSession] = useState(randomId)
  const { session = ownSession } = options
  const hasHistory = options.historyUrl !== undefined
  const chat = useMemo(() => createChat(store, session, hasHistory), [store, session, hasHistory])
  const state = useStore(chat.state)
  const latest = useLatest(options)
  const previous = useRef(chat)

  useProviderCheck(store)
  useChatOnPage(store, { session, turn: state.messages.at(-1)?.id })
  // Not a cleanup: StrictMode and a hidden tab panel run those while the chat lives on.
  useEffect(() => {
    if (previous.current !== chat) previous.current.discard()
    previous.current = chat
  }, [chat])
  useEffect(() => void chat.restore(() => latest.current), [chat, latest])

  // Reading a turn again sends nothing, so unlike sending a message it needs no click.
  const reconnect = hasHistory && state.live ? state.retry : undefined
  useEffect(() => {
    const timer = reconnect && setTimeout(() => void reconnect(), FOLLOW_AGAIN_MS)
    return () => clearTimeout(timer)
  }, [reconnect])

  const isAtRest = !state.live && !state.restoring
  useEffect(() => {
    if (!hasHistory || !isAtRest) return undefined
    return keepTrying(async () => {
      if (document.hidden) return false
      await chat.catchUp(latest.current)
      return true
    }, CATCH_UP).stop
  }, [chat, hasHistory, isAtRest, latest])

  // It starts afresh with each change of state, which is when a stream stops telling of its calls.
  useEffect(
    () => watchGate({ ...chat.watched, endpoint: () => latest.current }).stop,
    [chat, latest, state.status, state.restoring],
  )

  const sendMessage = useCallback(
    ({ text }: { text: string }) => chat.send(text, () => latest.current),
    [chat, latest],
  )
  return { ...state, sendMessage, stop: chat.stop, store, session }
}
