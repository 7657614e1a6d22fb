/** A timer that does not keep the process alive. */
export function backgroundTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(callback, ms)
  // In browsers and on Workers it is a number, and keeps nothing alive.
  if (typeof timer === 'object') timer.unref()
  return timer
}
