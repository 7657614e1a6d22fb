/** One line of the report. */
export interface Figure {
  what: string
  measured: string
  target?: string
  met?: boolean
}

/** The middle value. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!
}

/** Runs the contenders in turn, round after round, and gives each one's results. The first round warms up. */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(contenders) as Name[]
  const results = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<
    Name,
    number[]
  >
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 ? names : names.toReversed()) {
      const result = await contenders[name]()
      if (round > 0) results[name].push(result)
    }
  }
  return results
}

/** The median of the rounds' own ratios, which drift in the machine's speed affects least. */
export function ratioOf(ours: number[], floor: number[]): number {
  return median(ours.map((value, round) => value / floor[round]!))
}

/** Calls each second, with `inFlight` at a time. */
export async function rate(
  total: number,
  inFlight: number,
  call: (n: number) => Promise<unknown>,
): Promise<number> {
  let next = 0
  const start = performance.now()
  const worker = async (): Promise<void> => {
    while (next < total) await call(next++)
  }
  await Promise.all(Array.from({ length: inFlight }, worker))
  return (total * 1000) / (performance.now() - start)
}

/** The heap in use, after collecting garbage. Without `--no-flush-bytecode`, idle code is freed too. */
export async function heapBytes(): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 20))
  globalThis.gc!()
  return process.memoryUsage().heapUsed
}

/** A figure that compares two rates. */
export function rateFigure(
  what: string,
  { ours, floor }: Record<'ours' | 'floor', number[]>,
): Figure {
  const ratio = ratioOf(ours, floor)
  const rates = [ours, floor].map((values) => Math.round(median(values)).toLocaleString('en'))
  return {
    what,
    measured: `${ratio.toFixed(2)}x (${rates.join(' against ')} calls/s)`,
    target: 'at least 0.5x',
    met: ratio >= 0.5,
  }
}

/** A count, times the environment's `SCALE`. A small one shows quickly that a part still runs. */
export function scaled(count: number): number {
  return Math.ceil(count * Number(process.env.SCALE ?? 1))
}

/** The milliseconds that one call takes, on average over a tenth of a second. */
export async function costMs(call: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  let calls = 0
  do {
    await call()
    calls++
  } while (performance.now() - start < scaled(100))
  return (performance.now() - start) / calls
}

/** A figure that compares what something costs beside much data and beside little. */
export function growthFigure(
  what: string,
  { large, small }: Record<'large' | 'small', number[]>,
  atMost?: number,
): Figure {
  const ratio = ratioOf(large, small)
  const costs = [large, small].map((values) => median(values).toPrecision(3))
  const measured = `${ratio.toFixed(2)}x (${costs.join(' against ')} ms)`
  if (atMost === undefined) return { what, measured }
  return { what, measured, target: `at most ${atMost}x`, met: ratio <= atMost }
}
