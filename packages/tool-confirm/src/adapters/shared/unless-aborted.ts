/** Runs `work`, and gives up with nothing once a signal aborts. It is not started after an abort. */
export async function unlessAborted<Value>(
  signals: (AbortSignal | undefined)[],
  work: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  if (signals.some((signal) => signal?.aborted)) return undefined
  let giveUp!: () => void
  const aborted = new Promise<undefined>((resolve) => (giveUp = () => resolve(undefined)))
  for (const signal of signals) signal?.addEventListener('abort', giveUp)
  try {
    return await Promise.race([work(), aborted])
  } finally {
    for (const signal of signals) signal?.removeEventListener('abort', giveUp)
  }
}
