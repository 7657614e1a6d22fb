import { MAX_TIMER_MS } from '../values.ts'
import { dispatchAll } from './batch.ts'
import { dispatch, EXPIRED, isOverdue } from './entry.ts'
import type { Entry, StoreContext } from './state.ts'

/** Timers stand still while a computer sleeps, so the clock is read this often as well. */
const CLOCK_CHECK_MS = 1000

function expireOverdue(context: StoreContext): void {
  dispatchAll(context, [...context.deadlines.entries].filter(isOverdue), EXPIRED)
}

/** Ends an entry's wait at its deadline, if it has one. */
export function watchDeadline(context: StoreContext, entry: Entry): void {
  const { deadlines } = context
  const { expiresAt } = entry.question
  if (expiresAt === undefined) return
  if (isOverdue(entry)) return dispatch(context, entry, EXPIRED)

  const left = expiresAt - Date.now()
  const timer =
    left <= MAX_TIMER_MS
      ? setTimeout(() => dispatchAll(context, [entry], EXPIRED), left)
      : undefined
  deadlines.entries.add(entry)
  deadlines.clockCheck ??= setInterval(() => expireOverdue(context), CLOCK_CHECK_MS)
  entry.onEnd.push(() => {
    clearTimeout(timer)
    deadlines.entries.delete(entry)
    if (deadlines.entries.size > 0) return
    clearInterval(deadlines.clockCheck)
    deadlines.clockCheck = undefined
  })
}
