import { createGate } from 'tool-confirm/server'
import { allowedCall, argsOf, digestOf } from './calls.ts'
import { type Figure, interleave, rate, rateFigure, scaled } from './measure.ts'

const CALLS = scaled(10_000)

/** The floor: a Map of promises, with the same digest and nothing else. */
function bareCall(): (n: number) => Promise<unknown> {
  const waiting = new Map<string, { digest: string; resolve: (allowed: boolean) => void }>()
  async function answer(id: string): Promise<void> {
    waiting.get(id)?.resolve(true)
    waiting.delete(id)
  }
  return async (n) => {
    const digest = await digestOf(argsOf(n))
    const id = crypto.randomUUID()
    const allowed = new Promise((resolve) => waiting.set(id, { digest, resolve }))
    void answer(id)
    return (await allowed) && 'ok'
  }
}

/** Ask, decide and run on the memory store. */
export async function gateInMemory(): Promise<Figure[]> {
  const gate = createGate()
  const [ours, floor] = [allowedCall(gate), bareCall()]
  const figures: Figure[] = []
  for (const inFlight of [1, 64]) {
    const rates = await interleave(9, {
      ours: () => rate(CALLS, inFlight, ours),
      floor: () => rate(CALLS, inFlight, floor),
    })
    figures.push(rateFigure(`Gate in memory, ${inFlight} in flight`, rates))
  }
  await gate.close()
  return figures
}
