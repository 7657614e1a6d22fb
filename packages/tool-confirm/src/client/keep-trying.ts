/** The pause between two attempts starts at `firstMs`, and grows to `longestMs`. */
export interface Pace {
  firstMs: number
  longestMs: number
}

/** Attempts that go on until they are stopped. */
export interface Trying {
  /** Makes an attempt at once, or straight after the one that is under way. */
  now: () => void
  stop: () => void
}

const GROWTH = 1.5

/**
 * Makes an attempt, and another after a pause for as long as they resolve with `true`. Whatever
 * they said, one is made when the person or the network comes back. An attempt must not reject.
 */
export function keepTrying(attempt: () => Promise<boolean>, { firstMs, longestMs }: Pace): Trying {
  let pauseMs = firstMs
  let timer: ReturnType<typeof setTimeout> | undefined
  let underWay: Promise<boolean> | undefined
  let isDue = false
  let isStopped = false

  async function run(): Promise<void> {
    clearTimeout(timer)
    isDue = false
    const own = (underWay = attempt())
    const hasMore = await own
    if (isStopped || underWay !== own) return
    underWay = undefined
    if (isDue) return run()
    if (hasMore) timer = setTimeout(() => void run(), pauseMs)
    pauseMs = Math.min(pauseMs * GROWTH, longestMs)
  }

  function now(): void {
    pauseMs = firstMs
    if (underWay) isDue = true
    else if (!isStopped) void run()
  }

  function online(): void {
    // A request that left while the network was down may hang until it times out.
    underWay = undefined
    now()
  }

  const listeners = Object.entries({ focus: now, visibilitychange: now, online })
  // Outside a browser there is nothing to listen to.
  for (const [type, listener] of listeners) globalThis.addEventListener?.(type, listener)
  now()
  return {
    now,
    stop() {
      isStopped = true
      clearTimeout(timer)
      for (const [type, listener] of listeners) globalThis.removeEventListener?.(type, listener)
    },
  }
}
