import { createHash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { checkNeverHidden, checkNeverMisreported, checkNeverWrong } from './promises.ts'
import { type Sabotage, World } from './world.ts'

const RUNS = Number(process.env.RUNS ?? 300)
const SEED = Number(process.env.SEED ?? 1)

/** Each action and its weight. */
const ACTIONS = {
  start: [2, (world, a, b) => world.start(a, b)],
  call: [6, (world, a, b) => world.call(a, b)],
  click: [9, (world, a, b) => world.click(a, b)],
  deliver: [6, (world, a) => world.network.deliver(a)],
  burst: [8, (world) => world.network.burst()],
  lose: [3, (world, a) => world.network.lose(a)],
  duplicate: [2, (world, a) => world.network.duplicate(a)],
  sync: [3, (world, a) => world.sync(a)],
  stop: [1, (world, a, b) => world.stop(a, b)],
  reload: [1, (world, a) => world.reload(a)],
  revoke: [1, (world, a) => world.revoke(a)],
  wait: [2, (_world, a) => void vi.advanceTimersByTime(a * 500)],
}

const name = fc.constantFrom(
  ...Object.entries(ACTIONS).flatMap(([action, [weight]]) => Array(weight).fill(action)),
)
const schedule = fc.array(fc.tuple(name, fc.nat(59), fc.nat(59)), { maxLength: 60, size: 'max' })

beforeAll(() => {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })
  // The same hash without the thread pool, whose timing would keep a seed from replaying.
  crypto.subtle.digest = async (_algorithm, data) =>
    Uint8Array.from(createHash('sha256').update(data).digest()).buffer
})

afterAll(() => {
  vi.useRealTimers()
  delete crypto.subtle.digest
})

async function play(steps, sabotage?: Sabotage) {
  const world = new World(sabotage)
  async function drain() {
    await nextTurn()
    while (world.network.messages.length > 0) {
      world.network.burst()
      await nextTurn()
    }
  }
  try {
    for (const [action, a, b] of steps) {
      await ACTIONS[action][1](world, a, b)
      await nextTurn()
      checkNeverWrong(world)
      await checkNeverMisreported(world, false)
    }
    // The second round reports what the first one caused, such as a Stop that was sent again.
    for (const tab of [0, 1, 0, 1]) {
      await drain()
      world.sync(tab)
    }
    await drain()
    await checkNeverMisreported(world, true)
    await checkNeverHidden(world, drain)
    checkNeverWrong(world)
    return world
  } finally {
    await world.gate.close()
    vi.clearAllTimers()
  }
}

it(`keeps the three promises through ${RUNS} random schedules`, async () => {
  const endings = { done: 0, denied: 0, expired: 0, cancelled: 0 }
  await fc.assert(
    fc.asyncProperty(schedule, async (steps) => {
      for (const { result } of (await play(steps)).calls) endings[result.status]++
    }),
    { numRuns: RUNS, seed: SEED },
  )
  console.log(`${RUNS} schedules, seed ${SEED}. Calls by ending:`, endings)
  expect(Math.min(...Object.values(endings))).toBeGreaterThan(0)
}, 0)

const lastDecisionWins: Sabotage = {
  gateStore: (store) => ({
    ...store,
    commit: (change) =>
      store.commit(
        change.from === 'pending'
          ? { ...change, from: store.get(change.user, change.approval.id).phase }
          : change,
      ),
  }),
}

const oneScope = (ref) => ({ ...ref, scope: 'any' })
const scopeIgnored: Sabotage = {
  clientStore: (store) => ({
    ...store,
    openRun: (names) => store.openRun(oneScope(names)),
    get: (ref) => store.get(oneScope(ref)),
    decide: (ref, choiceId) => store.decide(oneScope(ref), choiceId),
  }),
}

it.each([
  ['a gate where the first decision does not win', lastDecisionWins, /decided twice|ran twice/],
  ['a store that ignores the scope', scopeIgnored, /another's buttons/],
])(
  'catches %s',
  async (_name, sabotage, broken) => {
    const passes = (error) => !broken.test(error.message)
    const property = fc.asyncProperty(schedule, (steps) =>
      play(steps, sabotage).then(() => true, passes),
    )
    await expect(
      fc.assert(property, { numRuns: 2000, seed: 1, endOnFailure: true }),
    ).rejects.toThrow(/Property failed/)
  },
  300_000,
)
