import { dispatchAll } from './batch.ts'
import { dispatch, EXPIRED } from './entry.ts'
import type { Entry } from './state.ts'

/** Timers stand still while a computer sleeps, so the clock is read this often. */
const CLOCK_CHECK_MS = 1000

/** Ends an entry's wait at its deadline, if it has one. */
export function watchDeadline(entry: Entry): void {
  const { expiresAt = Infinity } = entry.question
  let timer: ReturnType<typeof setTimeout> | undefined

  function wait(leftMs: number): void {
    const stepMs = Math.min(leftMs, CLOCK_CHECK_MS)
    timer = setTimeout(() => {
      const stillLeftMs = Math.min(leftMs - stepMs, expiresAt - Date.now())
      if (stillLeftMs > 0) wait(stillLeftMs)
      else dispatchAll([entry], EXPIRED)
    }, stepMs)
  }

  const leftMs = expiresAt - Date.now()
  if (leftMs === Infinity) return
  if (leftMs <= 0) return dispatch(entry, EXPIRED)
  wait(leftMs)
  entry.onEnd.push(() => clearTimeout(timer))
}
