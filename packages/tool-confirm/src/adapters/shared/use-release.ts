'use client'
import { useEffect, useRef } from 'react'

/** Frees a chat once another takes its place. */
export function useRelease<Chat>(current: Chat, release: (replaced: Chat) => void): void {
  // Not a cleanup: StrictMode and a hidden tab panel run those while the chat lives on.
  const previous = useRef(current)
  useEffect(() => {
    if (previous.current !== current) release(previous.current)
    previous.current = current
  })
}
