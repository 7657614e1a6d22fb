import { setTimeout as sleep } from 'node:timers/promises'
import { createGate, type Gate } from 'tool-confirm/server'
import { argsOf, NAMES } from './calls.ts'
import { costMs, type Figure, growthFigure, interleave, rate, scaled } from './measure.ts'
import { onEachStore, onSqlite, type OpenStore } from './stores.ts'

const TOOLS = { refund: { approvers: ['finance'] }, deploy: { approvers: ['ops'] } }

/** Leaves `count` calls waiting, and gives the id of the last. */
async function ask(gate: Gate, toolName: string, count: number, who = NAMES): Promise<string> {
  let last = ''
  await rate(count, 8, async (n) => {
    const state = await gate.openRun(who).request({ toolName, args: argsOf(n) })
    if (state.status !== 'pending') throw new Error(`The call does not wait: ${state.message}`)
    last = state.approvalId
  })
  return last
}

/** Reads beside 1,000 calls of other chats and other roles, against beside 10. */
async function reads(open: OpenStore, kind: string): Promise<Figure[]> {
  const [large, small] = [0, 1].map(() => createGate({ store: open(), tools: TOOLS })) as [
    Gate,
    Gate,
  ]
  await ask(large, 'deploy', scaled(1000))
  await ask(small, 'deploy', 10)
  for (const gate of [large, small]) await ask(gate, 'refund', 5, { ...NAMES, user: 'asker' })

  async function emptyChat(gate: Gate): Promise<void> {
    const request = new Request('http://localhost/tool-confirm/pending?session_id=empty')
    const response = await gate.handler({ authenticate: () => NAMES.user })(request)
    if (!response.ok) throw new Error(await response.text())
  }
  async function inbox(gate: Gate): Promise<void> {
    const { calls } = await gate.inbox({ user: 'boss', roles: ['finance'] })
    if (calls.length !== 5) throw new Error(`The inbox has ${calls.length} calls.`)
  }

  const figures: Figure[] = []
  for (const [what, read] of [
    [`GET pending for an empty chat on ${kind}, beside 1,000 calls against 10`, emptyChat],
    [`An inbox on ${kind}, beside 1,000 calls for another role against 10`, inbox],
  ] as const) {
    const costs = await interleave(9, {
      large: () => costMs(() => read(large)),
      small: () => costMs(() => read(small)),
    })
    figures.push(growthFigure(what, costs, 1.5))
  }
  await Promise.all([large.close(), small.close()])
  return figures
}

/** Gives each of `count` waiting calls, no two alike, Always allow in turn. */
async function allowEach(gate: Gate, count: number): Promise<number> {
  const who = { user: crypto.randomUUID(), session: NAMES.session }
  const ids: string[] = []
  await rate(count, 8, async (n) => {
    const call = { toolName: 'terminal', args: { command: `./job ${n}` } }
    ids.push((await gate.openRun(who).request(call)).approvalId)
  })
  const start = performance.now()
  for (const approvalId of ids) {
    const { resolved } = await gate.resolve({ ...who, approvalId, decision: 'allow_session' })
    if (!resolved) throw new Error('An answer did not win.')
  }
  return performance.now() - start
}

/** Gives Always allow once, which covers all of `count` waiting calls. */
async function allowAll(gate: Gate, count: number): Promise<number> {
  const who = { user: crypto.randomUUID(), session: NAMES.session }
  const approvalId = await ask(gate, 'terminal', count, who)
  const start = performance.now()
  await gate.resolve({ ...who, approvalId, decision: 'allow_session' })
  const ms = performance.now() - start
  if ((await gate.listWaiting(who)).length > 0) throw new Error('Some calls still wait.')
  return ms
}

async function alwaysAllow(open: OpenStore, kind: string): Promise<Figure[]> {
  const gate = createGate({ store: open() })
  const figures: Figure[] = []
  for (const [how, allow] of [
    ['once for all', allowAll],
    ['on each in turn', allowEach],
  ] as const) {
    const costs = await interleave(3, {
      large: () => allow(gate, scaled(500)),
      small: () => allow(gate, scaled(50)),
    })
    const what = `Always allow ${how} on ${kind}, 500 waiting calls against 50`
    figures.push(growthFigure(what, costs, 15))
  }
  await gate.close()
  return figures
}

async function firstWriteAfterLapse(open: OpenStore): Promise<Figure[]> {
  const RETENTION_MS = 1000
  async function firstWrite(calls: number): Promise<number> {
    const store = open(RETENTION_MS)
    const call = { ...NAMES, approvalId: 'a', scope: 'turn', toolName: 'job', argsDigest: '' }
    const event = { ...call, id: 'e', type: 'requested', at: Date.now() } as const
    await store.commit({ ...NAMES, events: Array.from({ length: 4 * calls }, () => event) })
    await sleep(RETENTION_MS + 50)
    const start = performance.now()
    await store.commit({ ...NAMES, events: [event] })
    const ms = performance.now() - start
    await store.close()
    return ms
  }
  const costs = await interleave(3, {
    large: () => firstWrite(scaled(50_000)),
    small: () => firstWrite(scaled(5000)),
  })
  return [
    growthFigure(
      'First SQLite write after the events of 50,000 calls lapse, against 5,000',
      costs,
      3,
    ),
  ]
}

/** What other chats' calls, other roles' calls and old rows add to a cost. */
export async function growth(): Promise<Figure[]> {
  return [
    ...(await onEachStore(async (open, kind) => [
      ...(await reads(open, kind)),
      ...(await alwaysAllow(open, kind)),
    ])),
    ...(await onSqlite(firstWriteAfterLapse)),
  ]
}
