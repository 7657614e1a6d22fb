import { createGate, type Gate, type GateStore } from 'tool-confirm/server'
import { costMs, type Figure, growthFigure, interleave, rate, scaled } from './measure.ts'
import { onEachStore, type OpenStore } from './stores.ts'

const MANY = 10_000
const LIVE = 10
const FINANCE = { user: 'bo', roles: ['finance'] }

/** How a call is left: waiting or allowed, with its deadline past or not, or run to its end. */
type Fate = 'waiting' | 'allowed' | 'expired' | 'expired allow' | 'finished'

const OVER: Record<string, Fate[]> = {
  expired: ['expired', 'expired allow'],
  finished: ['finished'],
}

/** Stores the calls that are to expire with their deadline already past. Nothing reads them after. */
function aging(store: GateStore): GateStore {
  return {
    ...store,
    commit(change, withinMs) {
      const { approval } = change
      const lapses = approval?.session === (approval?.verdict ? 'expired allow' : 'expired')
      const aged = lapses
        ? { ...change, approval: { ...approval!, expiresAt: Date.now() } }
        : change
      return store.commit(aged, withinMs)
    },
  }
}

async function addCall(gate: Gate, fate: Fate, n: number): Promise<void> {
  const who = { user: `asker ${n}`, session: fate }
  const call = { toolName: 'refund', args: { order: n } }
  const run = gate.openRun(who)
  const { approvalId } = await run.request(call)
  if (fate === 'waiting' || fate === 'expired') return
  await gate.resolve({ ...who, approvalId, decision: 'allow', actor: FINANCE })
  if (fate === 'finished') await run.consume({ ...call, approvalId }, () => 'ok')
}

/** A gate with ten live calls in each list, behind `count` that are over. */
async function filled(store: GateStore, count: number, fates: Fate[]): Promise<Gate> {
  const gate = createGate({ store: aging(store), tools: { refund: { approvers: FINANCE.roles } } })
  for (const fate of fates) await rate(count, 64, (n) => addCall(gate, fate, n))
  for (const fate of ['waiting', 'allowed'] as const) {
    await rate(LIVE, 1, (n) => addCall(gate, fate, n))
  }
  return gate
}

const LISTS: Record<string, (gate: Gate) => Promise<{ calls: unknown[] }>> = {
  listAllowed: (gate) => gate.listAllowed(),
  'the inbox': (gate) => gate.inbox(FINANCE),
  async 'recent decisions'(gate) {
    const request = new Request(`http://127.0.0.1/tool-confirm/decisions?limit=${LIVE}`)
    return (await gate.handler({ authenticate: () => FINANCE })(request)).json()
  },
}

async function measure(open: OpenStore, kind: string): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const [over, fates] of Object.entries(OVER)) {
    const few = await filled(open(), 10, fates)
    const many = await filled(open(), scaled(MANY), fates)
    for (const [name, list] of Object.entries(LISTS)) {
      const pageCost = (gate: Gate) => (): Promise<number> =>
        costMs(async () => {
          const { length } = (await list(gate)).calls
          if (length !== LIVE) throw new Error(`A page of ${name} had ${length} calls.`)
        })
      const costs = await interleave(5, { large: pageCost(many), small: pageCost(few) })
      const what = `A page of ${name} on ${kind}, beside 10,000 ${over} calls against 10`
      figures.push(growthFigure(what, costs, 1.5))
    }
    await Promise.all([few.close(), many.close()])
  }
  return figures
}

/** What the calls that are over add to a page of those that are not. */
export function lists(): Promise<Figure[]> {
  return onEachStore(measure)
}
