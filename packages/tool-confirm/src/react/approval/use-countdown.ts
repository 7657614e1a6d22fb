'use client'
import { useEffect, useState } from 'react'

const SHOWN_SECONDS = 60

/** The seconds left until a deadline, during its last minute. */
export function useCountdown(expiresAt: number | undefined): number | undefined {
  const [now, setNow] = useState(Date.now)
  const seconds = expiresAt === undefined ? 0 : Math.ceil((expiresAt - now) / 1000)
  useEffect(() => {
    if (seconds <= 0) return undefined
    // Until its last minute, a deadline is looked at once a minute.
    const wait = seconds > SHOWN_SECONDS ? seconds % SHOWN_SECONDS || SHOWN_SECONDS : 1
    const timer = setTimeout(() => setNow(Date.now()), wait * 1000)
    return () => clearTimeout(timer)
  }, [now, seconds])
  return seconds > 0 && seconds <= SHOWN_SECONDS ? seconds : undefined
}
