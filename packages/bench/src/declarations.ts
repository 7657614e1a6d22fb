import { createGate, type Declaration, type GateStore, type Rule } from 'tool-confirm/server'
import { NAMES } from './calls.ts'
import { costMs, type Figure, growthFigure, interleave, rate, scaled } from './measure.ts'
import { onEachStore, type OpenStore } from './stores.ts'

interface Sizes {
  tools: number
  rules: number
}

const FEW: Sizes = { tools: 10, rules: 10 }

/** Makes rule `n` of those that the call does not need, from the one that covers it. */
type Vary = (covering: Rule, n: number) => Partial<Rule>

const EXACT: Rule['match']['parts'] = [{ kind: 'exact-arguments' }]

const FILLERS: Record<string, Vary> = {
  'rules for another tool': (_, n) => ({
    toolName: 'refund',
    match: { parts: EXACT, pinned: `{"id":${n}}` },
  }),
  "rules for the server's reads": ({ match }, n) => ({
    match: {
      parts: [{ kind: 'read', text: 'tool_0', pinned: ['mode'] }, ...match.parts],
      pinned: `{"mode":${n}}`,
    },
  }),
  'picks for the same tool': (_, n) => ({
    toolName: 'tool_0',
    match: { parts: EXACT, pinned: `{"id":${n}}`, picked: { any: ['page'], upTo: {} } },
  }),
}

function declarationOf(n: number): Declaration {
  const properties = { id: { type: 'string', title: `Id ${n}` } }
  const inputSchema = { type: 'object', properties, required: ['id'] }
  return { title: `Tool ${n}`, inputSchema, annotations: { readOnlyHint: true } }
}

/** Calls each declared tool in turn, all under one rule for the reads. Throws unless the tool ran. */
async function declaredRead(
  store: GateStore,
  { tools, rules }: Sizes,
  vary: Vary,
): Promise<Record<'call' | 'close', () => Promise<void>>> {
  const names = Array.from({ length: tools }, (_, n) => `tool_${n}`)
  const declare = Object.fromEntries(names.map((name, n) => [name, declarationOf(n)]))
  const gate = createGate({ store, declare, editable: true })
  const run = gate.openRun(NAMES)
  const { approvalId } = await run.request({ toolName: 'tool_0', args: { id: 'a' } })
  await gate.resolve({ ...NAMES, approvalId, decision: 'allow_session' })
  const [covering] = (await gate.listRules(NAMES)) as [Rule]
  await rate(rules - 1, 64, async (n) => {
    const addRule = { ...covering, id: `rule-${n}`, ...vary(covering, n) }
    await store.commit({ user: NAMES.user, addRule })
  })
  let calls = 0
  async function call(): Promise<void> {
    const result = await run.guard(names[calls++ % tools]!, () => 'ok')({ id: `${calls}` })
    if (result.status !== 'done') throw new Error(`The call did not run: ${JSON.stringify(result)}`)
  }
  // The gate reads a tool's schema, and indexes its rules, at its first call.
  await rate(Math.max(tools, FEW.tools * 10), 8, call)
  return { call, close: () => gate.close() }
}

async function measure(open: OpenStore, kind: string): Promise<Figure[]> {
  const figures: Figure[] = []
  const cases: [beside: string, Sizes, Vary][] = [
    ['1,000 declared tools', { ...FEW, tools: scaled(1000) }, FILLERS['rules for another tool']!],
  ]
  for (const [what, vary] of Object.entries(FILLERS)) {
    cases.push([`10,000 ${what}`, { ...FEW, rules: scaled(10_000) }, vary])
  }
  for (const [beside, sizes, vary] of cases) {
    const few = await declaredRead(open(), FEW, vary)
    const many = await declaredRead(open(), sizes, vary)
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
