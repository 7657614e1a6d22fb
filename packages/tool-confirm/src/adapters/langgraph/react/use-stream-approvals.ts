'use client'
import { useCallback, useEffect, useRef } from 'react'
import { checkOptions } from '../../../core/check-options.ts'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import { useLatest } from '../../../react/internal/use-latest.ts'
import { useChatOnPage } from '../../../react/pending/chats-on-page.ts'
import { useProviderCheck } from '../../../react/provider/use-provider-check.ts'
import { STORE_OPTIONS, type StoreOptions, useOwnStore } from '../../shared/use-own-store.ts'
import { type LangGraphStream, turnIdOf } from './stream.ts'
import { createStreamBridge, type StreamBridge } from './stream-bridge.ts'

/** The approvals of a stream. */
export interface StreamApprovals {
  /** For `ToolConfirmationProvider`. An approval's scope is the id of the AI message that made the call. */
  store: ConfirmationStore
  /** For the Stop button: ends the calls that wait, and stops the stream. */
  stop: () => void
}

function checkStream(stream: LangGraphStream | undefined): void {
  if (Array.isArray(stream?.interrupts) && typeof stream.submit === 'function') return
  throw new TypeError(
    'useStreamApprovals takes what useStream returns, from @langchain/react 1.1 or @langchain/langgraph-sdk 1.17 or later.',
  )
}

/**
 * Shows the human-in-the-loop interrupts of LangGraph's `useStream` as approvals, and resumes the
 * thread with the answers.
 *
 * @example
 * const stream = useStream({ apiUrl, assistantId: 'agent' })
 * const { store, stop } = useStreamApprovals(stream)
 */
export function useStreamApprovals(
  stream: LangGraphStream,
  options: StoreOptions = {},
): StreamApprovals {
  checkStream(stream)
  checkOptions('useStreamApprovals', options, STORE_OPTIONS)
  const store = useOwnStore('useStreamApprovals', options)
  const { messages, threadId } = stream
  // The older hook does not name its thread, so the first message stands for it.
  const session = threadId ?? messages[0]?.id
  const latest = useLatest(stream)
  const bridge = useRef<StreamBridge>(undefined)

  useProviderCheck(store)
  useChatOnPage(store, { session, turn: turnIdOf(stream) })
  useEffect(() => {
    const own = createStreamBridge(store, session, latest.current)
    bridge.current = own
    own.update(latest.current)
    return own.release
  }, [store, session, latest])
  useEffect(() => bridge.current?.update(stream), [stream])

  const stop = useCallback(() => {
    bridge.current?.stop()
    void latest.current.stop()
  }, [latest])
  return { store, stop }
}
