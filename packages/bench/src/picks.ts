import { createGate, type GateStore, type Rule } from 'tool-confirm/server'
import { NAMES } from './calls.ts'
import { type Figure, growthFigure, interleave, rate, scaled } from './measure.ts'
import { onEachStore, type OpenStore } from './stores.ts'

const REACH = { any: ['order'], upTo: { amount: 50 } }

/** Each gives the milliseconds that one call took, and throws unless it ended as its name says. */
type Calls = Record<'is allowed' | 'is allowed and counted' | 'asks', () => Promise<number>>

/** A gate with so many picks for one tool, each for another customer. */
async function desk(store: GateStore, rules: number): Promise<[Calls, () => Promise<void>]> {
  const gate = createGate({ store })
  const run = gate.openRun(NAMES)
  let order = 0
  const argsFor = (customer: string): object => ({ customer, order: order++, amount: 12 })
  const first = await run.request({ toolName: 'refund', args: argsFor('plain') })
  const answer = { ...NAMES, approvalId: first.approvalId, decision: 'allow_session' }
  await gate.resolve({ ...answer, reach: REACH })
  const [picked] = (await gate.listRules(NAMES)) as [Rule]

  async function seed(customer: string, times?: number): Promise<void> {
    const match = { ...picked.match, pinned: JSON.stringify({ customer }) }
    await store.commit({ user: NAMES.user, addRule: { ...picked, id: customer, match, times } })
  }

  async function runs(customer: string): Promise<number> {
    const start = performance.now()
    const result = await run.guard('refund', () => 'ok')(argsFor(customer))
    if (result.status !== 'done') throw new Error(`The call did not run: ${JSON.stringify(result)}`)
    return performance.now() - start
  }

  async function asks(): Promise<number> {
    const start = performance.now()
    const { approvalId, picks } = await run.request({ toolName: 'refund', args: argsFor('new') })
    const took = performance.now() - start
    if (!picks?.missed) throw new Error('The call did not say which argument differs.')
    await gate.resolve({ ...NAMES, approvalId, decision: 'deny_once' })
    return took
  }

  await seed('counted', Number.MAX_SAFE_INTEGER)
  await rate(rules - 2, 64, (n) => seed(`customer-${n}`))
  const calls = {
    'is allowed': () => runs('plain'),
    'is allowed and counted': () => runs('counted'),
    asks,
  }
  return [calls, () => gate.close()]
}

/** The mean of a call's own times, over a tenth of a second. */
async function meanMs(call: () => Promise<number>): Promise<number> {
  const end = performance.now() + scaled(100)
  let [total, count] = [0, 0]
  do {
    total += await call()
    count++
  } while (performance.now() < end)
  return total / count
}

async function measure(open: OpenStore, kind: string): Promise<Figure[]> {
  const [few, closeFew] = await desk(open(), 10)
  const [many, closeMany] = await desk(open(), scaled(10_000))
  const figures: Figure[] = []
  for (const how of Object.keys(few) as (keyof Calls)[]) {
    // A list of rules is indexed at its first search.
    await rate(10, 1, many[how])
    const costs = await interleave(5, {
      large: () => meanMs(many[how]),
      small: () => meanMs(few[how]),
    })
    const what = `A call that ${how} on ${kind}, beside 10,000 picked rules against 10`
    figures.push(growthFigure(what, costs, 1.5))
  }
  await Promise.all([closeFew(), closeMany()])
  return figures
}

/** What a user's other picks for a tool add to a call of it. */
export function picks(): Promise<Figure[]> {
  return onEachStore(measure)
}
