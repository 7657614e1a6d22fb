'use client'
import { useEffect, useState } from 'react'

/** The seconds until a deadline. It is exact in the last two minutes, and coarse before. */
export const useSecondsLeft = (deadline = Infinity): number => {
  const [now, setNow] = useState(Date.now)
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000))
  useEffect(() => {
    if (seconds === Infinity) return undefined
    const timer = setTimeout(() => setNow(Date.now()), seconds > 120 ? 60_000 : 1000)
    return () => clearTimeout(timer)
  }, [now, seconds])
  return seconds
}
