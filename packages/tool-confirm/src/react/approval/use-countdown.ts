'use client'
import { useSyncExternalStore } from 'react'
import { neverChanges } from '../internal/use-on-demand.ts'

const SHOWN_SECONDS = 60

const listeners = new Set<() => void>()
let ticker: ReturnType<typeof setInterval> | undefined

/** One timer for every card. It reads the clock each second, as a longer one would oversleep. */
function everySecond(listener: () => void): () => void {
  listeners.add(listener)
  ticker ??= setInterval(() => listeners.forEach((tick) => tick()), 1000)
  return () => {
    listeners.delete(listener)
    if (listeners.size > 0) return
    clearInterval(ticker)
    ticker = undefined
  }
}

/** The seconds left until a deadline, during its last minute. */
export function useCountdown(expiresAt: number | undefined): number | undefined {
  function read(): number | undefined {
    const seconds = Math.ceil(((expiresAt ?? 0) - Date.now()) / 1000)
    return seconds > 0 && seconds <= SHOWN_SECONDS ? seconds : undefined
  }
  return useSyncExternalStore(expiresAt === undefined ? neverChanges : everySecond, read, read)
}
