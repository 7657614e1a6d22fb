import { onTestFinished, vi } from 'vitest'

/** Makes `performance.now` run fast while `work` does, so that a store soon gives up on a dead server. */
export async function hurried<T>(work: () => Promise<T>) {
  const now = performance.now.bind(performance)
  const start = now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => start + (now() - start) * 8)
  try {
    return await work()
  } finally {
    clock.mockRestore()
  }
}

/** Moves the date on for the rest of the test. Timers keep their pace. */
export function skipAhead(ms: number) {
  const now = Date.now() + ms
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true })
  vi.setSystemTime(now)
  onTestFinished(() => void vi.useRealTimers())
}
