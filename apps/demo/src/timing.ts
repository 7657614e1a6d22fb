/** Waits that differ from the defaults, in milliseconds. */
export interface Timing {
  /** The mock agent's pause between two pieces of text. */
  paceMs?: number
  /** How long new buttons ignore the pointer. */
  armDelayMs?: number
}

/** Empty, unless a browser test has set `demoTiming` before the page loads. */
export const timing: Timing = (globalThis as { demoTiming?: Timing }).demoTiming ?? {}
