'use client'
import { useCallback, useEffect, useRef, useState } from 'react'
import { checkOptions } from '../../../core/check-options.ts'
import type { ConfirmationStore } from '../../../core/store/store-api.ts'
import { useLatest } from '../../../react/internal/use-latest.ts'
import { useChatOnPage } from '../../../react/pending/chats-on-page.ts'
import { useProviderCheck } from '../../../react/provider/use-provider-check.ts'
import { STORE_OPTIONS, type StoreOptions, useOwnStore } from '../../shared/use-own-store.ts'
import { reviewsOf } from '../interrupts.ts'
import { type LangGraphStream, threadIdOf, turnIdOf } from './stream.ts'
import { createStreamBridge, type StreamBridge } from './stream-bridge.ts'
import { createSubmits } from './submits.ts'

/** The approvals of a stream. */
export interface StreamApprovals<Interrupt = unknown> {
  /** For `ToolConfirmationProvider`. An approval's scope is the id of the AI message that made the call. */
  store: ConfirmationStore
  /** For the Stop button: ends the calls that wait, and stops the stream. */
  stop: () => void
  /** Those of `stream.interrupts` that have cards. */
  taken: Interrupt[]
  /** The rest, which are yours to draw and to answer. */
  others: Interrupt[]
}

function checkStream(stream: LangGraphStream | undefined): void {
  if (Array.isArray(stream?.interrupts) && typeof stream.submit === 'function') return
  throw new TypeError(
    'useStreamApprovals takes what useStream returns, from @langchain/react 1.1 or @langchain/langgraph-sdk 1.17 or later.',
  )
}

/**
 * Shows the human-in-the-loop interrupts of LangGraph's `useStream` as approvals, and resumes the
 * thread with the answers, and with the options that its run was submitted with.
 *
 * @example
 * const stream = useStream({ apiUrl, assistantId: 'agent' })
 * const { store, stop } = useStreamApprovals(stream)
 */
export function useStreamApprovals<Interrupt>(
  stream: LangGraphStream & { readonly interrupts: readonly Interrupt[] },
  options: StoreOptions = {},
): StreamApprovals<Interrupt> {
  checkStream(stream)
  checkOptions('useStreamApprovals', options, STORE_OPTIONS)
  const store = useOwnStore('useStreamApprovals', options)
  const [submits] = useState(createSubmits)
  submits.watch(stream)
  // Until the older hook knows its thread, the first message stands for it.
  const session = threadIdOf(stream) ?? stream.messages[0]?.id
  const latest = useLatest(stream)
  const bridge = useRef<StreamBridge>(undefined)

  useProviderCheck(store)
  useChatOnPage(store, { session, turn: turnIdOf(stream) })
  useEffect(() => {
    const own = createStreamBridge(store, session, latest.current, submits)
    bridge.current = own
    own.update(latest.current)
    return own.release
  }, [store, session, latest, submits])
  useEffect(() => bridge.current?.update(stream), [stream])

  const stop = useCallback(() => {
    bridge.current?.stop()
    void latest.current.stop()
  }, [latest])
  const interrupts: readonly Interrupt[] = stream.interrupts
  const taken = interrupts.filter((one) => reviewsOf({ __interrupt__: [one] }).length > 0)
  return { store, stop, taken, others: interrupts.filter((one) => !taken.includes(one)) }
}
