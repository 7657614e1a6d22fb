import { createGate, type GateStore, type Rule } from 'tool-confirm/server'
import { argsOf, NAMES } from './calls.ts'
import { costMs, type Figure, growthFigure, interleave, rate, scaled } from './measure.ts'
import { onEachStore, type OpenStore } from './stores.ts'

const MANY = 10_000

/** Makes rule `n` of those that do not cover the call, from the one that does. */
type Vary = (covering: Rule, n: number) => Partial<Rule>

const FILLERS: { whose: string; vary: Vary }[] = [
  { whose: 'other tools', vary: (_, n) => ({ toolName: `tool_${n}` }) },
  { whose: 'the same tool in other chats', vary: (_, n) => ({ session: `chat ${n}` }) },
  {
    whose: 'the same tool in the same chat',
    vary: ({ match }, n) => ({
      match: { ...match, parts: [{ kind: 'exact-command', text: `other ${n}` }] },
    }),
  },
]

/** A call that the last of a user's `count` rules allows. Throws unless the tool ran. */
async function ruleAllowedCall(
  store: GateStore,
  count: number,
  vary: Vary,
): Promise<Record<'call' | 'revoke' | 'close', () => Promise<void>>> {
  const gate = createGate({ store })
  const run = gate.openRun(NAMES)
  const { approvalId } = await run.request({ toolName: 'terminal', args: argsOf(0) })
  await gate.resolve({ ...NAMES, approvalId, decision: 'allow_session' })
  const [covering] = (await gate.listRules(NAMES)) as [Rule]
  await rate(count - 1, 64, async (n) => {
    const addRule = { ...covering, id: `rule-${n}`, ...vary(covering, n) }
    await store.commit({ user: NAMES.user, addRule })
  })
  await store.commit({ user: NAMES.user, addRule: { ...covering, createdAt: Date.now() } })
  const terminal = run.guard('terminal', () => 'ok')
  async function call(): Promise<void> {
    const result = await terminal(argsOf(0))
    if (result.status !== 'done') throw new Error(`The call did not run: ${JSON.stringify(result)}`)
  }
  async function revoke(): Promise<void> {
    const [{ user }, id] = [NAMES, crypto.randomUUID()]
    await store.commit({ user, addRule: { ...covering, id, toolName: id } })
    if (!(await gate.revokeRule({ user, ruleId: id }))) throw new Error('No such rule.')
  }
  return { call, revoke, close: () => gate.close() }
}

async function measure(open: OpenStore, kind: string): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const { whose, vary } of FILLERS) {
    const few = await ruleAllowedCall(open(), 10, vary)
    const many = await ruleAllowedCall(open(), scaled(MANY), vary)
    const costs = await interleave(5, {
      large: () => costMs(many.call),
      small: () => costMs(few.call),
    })
    const what = `Rule-allowed call on ${kind}, 10,000 rules for ${whose} against 10`
    figures.push(growthFigure(what, costs, 1.5))
    if (vary === FILLERS[0]!.vary) {
      const revoking = await interleave(5, {
        large: () => costMs(many.revoke),
        small: () => costMs(few.revoke),
      })
      figures.push(growthFigure(`Revoke on ${kind}, among 10,000 rules against 10`, revoking, 1.5))
    }
    await Promise.all([few.close(), many.close()])
  }
  return figures
}

/** What a user's other rules add to a call. */
export function rules(): Promise<Figure[]> {
  return onEachStore(measure)
}
