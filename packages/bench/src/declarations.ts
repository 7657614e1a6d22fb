import { createGate, type Declaration, type GateStore, type Rule } from 'tool-confirm/server'
import { NAMES } from './calls.ts'
import { costMs, type Figure, growthFigure, interleave, rate, scaled } from './measure.ts'
import { onEachStore, type OpenStore } from './stores.ts'

interface Sizes {
  tools: number
  rules: number
}

const FEW: Sizes = { tools: 10, rules: 10 }

function declarationOf(n: number): Declaration {
  const properties = { id: { type: 'string', title: `Id ${n}` } }
  const inputSchema = { type: 'object', properties, required: ['id'] }
  return { title: `Tool ${n}`, inputSchema, annotations: { readOnlyHint: true } }
}

/** Calls each declared tool in turn, all under one rule for the reads. Throws unless the tool ran. */
async function declaredRead(
  store: GateStore,
  { tools, rules }: Sizes,
): Promise<Record<'call' | 'close', () => Promise<void>>> {
  const names = Array.from({ length: tools }, (_, n) => `tool_${n}`)
  const declare = Object.fromEntries(names.map((name, n) => [name, declarationOf(n)]))
  const gate = createGate({ store, declare, editable: true })
  const run = gate.openRun(NAMES)
  const { approvalId } = await run.request({ toolName: 'tool_0', args: { id: 'a' } })
  await gate.resolve({ ...NAMES, approvalId, decision: 'allow_session' })
  const [covering] = (await gate.listRules(NAMES)) as [Rule]
  await rate(rules - 1, 64, async (n) => {
    const match: Rule['match'] = { parts: [{ kind: 'exact-arguments' }], pinned: `{"id":${n}}` }
    const addRule = { ...covering, id: `rule-${n}`, toolName: 'refund', match }
    await store.commit({ user: NAMES.user, addRule })
  })
  let calls = 0
  async function call(): Promise<void> {
    const result = await run.guard(names[calls++ % tools]!, () => 'ok')({ id: `${calls}` })
    if (result.status !== 'done') throw new Error(`The call did not run: ${JSON.stringify(result)}`)
  }
  // The gate reads a schema at its tool's first call.
  await rate(tools, 8, call)
  return { call, close: () => gate.close() }
}

async function measure(open: OpenStore, kind: string): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const [beside, sizes] of [
    ['1,000 declared tools', { ...FEW, tools: scaled(1000) }],
    ['10,000 rules', { ...FEW, rules: scaled(10_000) }],
  ] as const) {
    const [few, many] = [await declaredRead(open(), FEW), await declaredRead(open(), sizes)]
    const costs = await interleave(5, {
      large: () => costMs(many.call),
      small: () => costMs(few.call),
    })
    figures.push(growthFigure(`Declared read on ${kind}, beside ${beside} against 10`, costs, 1.5))
    await Promise.all([few.close(), many.close()])
  }
  return figures
}

/** What a host's other declarations, and a user's other rules, add to a declared read. */
export function declarations(): Promise<Figure[]> {
  return onEachStore(measure)
}
