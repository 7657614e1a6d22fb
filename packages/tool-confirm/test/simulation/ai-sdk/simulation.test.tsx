import * as fc from 'fast-check'
import { beforeAll, expect, it } from 'vitest'
import { makeRepeatable } from '../schedule.ts'
import { play, schedule } from './schedule.ts'
import { KIT } from './world.ts'

const RUNS = Number(process.env.RUNS ?? 60)
const SEED = Number(process.env.SEED ?? 1)

makeRepeatable()
// React renders when it chooses to, as in a browser.
beforeAll(() => void (globalThis.IS_REACT_ACT_ENVIRONMENT = false))

it(`keeps the three promises through ${RUNS} random schedules on the AI SDK`, async () => {
  const claims = { done: 0, 'not-run': 0, 'ended-here': 0, 'may-have-run': 0, waiting: 0 }
  const seen = { executions: 0, modelCalls: 0, stoppedRuns: 0 }
  await fc.assert(
    fc.asyncProperty(schedule, async (plan) => {
      const { server, cards } = await play(plan)
      for (const claim of cards.map(KIT.claimOf)) claims[claim] = (claims[claim] ?? 0) + 1
      seen.executions += server.executions.size
      seen.modelCalls += server.modelCalls
      seen.stoppedRuns += server.stoppedScopes.size
    }),
    { numRuns: RUNS, seed: SEED },
  )
  console.log(`${RUNS} schedules, seed ${SEED}. Cards by claim:`, claims, seen)
  expect(Math.min(...Object.values({ ...claims, ...seen }))).toBeGreaterThan(0)
}, 0)

const setup = { history: 'route', confirmUrl: false, slowTools: false, steps: [['remove']] }

it.each([
  [
    'a card that takes its own Stop for evidence, as the first release did',
    [['click', 0, 0], ['exchange'], ['stop', 1]],
    { claimOf: (approval) => KIT.claimOf({ ...approval, confirmed: true }) },
    'never misreported',
  ],
  [
    'a route without the gate',
    [['click', 0, 0], ['click', 1, 0], ['exchange']],
    {
      withGate: (_gate, _who, options) => ({
        ...options,
        toolApproval: { remove: 'user-approval' },
      }),
    },
    'ran twice',
  ],
])('finds %s', async (_name, steps, kit, complaint) => {
  await play({ setup, steps })
  await expect(play({ setup, steps }, kit)).rejects.toThrow(complaint)
})
