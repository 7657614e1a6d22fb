/** Starts something in one window, and returns the function that stops it. */
type Start = (view: Window) => () => void

/** The windows that one provider draws in: its own, and any that it is portalled into. */
export interface Views {
  /** Adds the window that an element is in. */
  note: (element: Element | null) => void
  /** Runs `start` in each window, now and later, until the returned function is called. */
  inEach: (start: Start) => () => void
}

/** Makes the list of windows. */
export function createViews(): Views {
  const views = new Set<Window>()
  const running = new Map<Start, (() => void)[]>()

  function add(view: Window | null | undefined): void {
    if (!view || views.has(view)) return
    for (const known of views) if (known.closed) views.delete(known)
    views.add(view)
    for (const [start, stops] of running) stops.push(start(view))
  }

  return {
    note: (element) => add(element?.ownerDocument.defaultView),
    inEach(start) {
      add(window)
      const stops = [...views].map(start)
      running.set(start, stops)
      return () => {
        running.delete(start)
        for (const stop of stops) stop()
      }
    },
  }
}
