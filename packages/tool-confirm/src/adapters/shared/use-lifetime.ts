'use client'
import { useEffect, useInsertionEffect, useReducer, useRef } from 'react'
import { useBrowserLayoutEffect } from '../../react/internal/use-browser-layout-effect.ts'

/** Releases a chat for good: when another takes its place, or its component unmounts. */
export function useFinalRelease(chat: { release: () => void } | undefined): void {
  const gone = useRef(new WeakSet<object>())
  // The one effect that neither StrictMode nor a hidden panel cleans up. It may not update state.
  useInsertionEffect(() => {
    if (!chat) return undefined
    const all = gone.current
    all.delete(chat)
    return () => {
      all.add(chat)
      // A hidden panel has no layout effect left to do it.
      queueMicrotask(() => all.has(chat) && chat.release())
    }
  }, [chat])
  useBrowserLayoutEffect(() => {
    const all = gone.current
    return () => {
      if (chat && all.delete(chat)) chat.release()
    }
  }, [chat])
}

/**
 * Holds the chat while it is on screen, but not during the effects that open or leave it. Apps call
 * `stop()` there to end a stream, which is no person's Stop.
 */
export function useSettledChat<Chat>(chat: Chat): { readonly current: Chat | undefined } {
  const settled = useRef<Chat | undefined>(undefined)
  const opening = useRef<Chat | undefined>(undefined)
  const [openings, countOpening] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    if (openings > 0) settled.current = opening.current
  }, [openings])
  useEffect(() => {
    opening.current = chat
    countOpening()
  }, [chat])
  useBrowserLayoutEffect(
    () => () => {
      settled.current = undefined
      opening.current = undefined
    },
    [chat],
  )
  return settled
}
