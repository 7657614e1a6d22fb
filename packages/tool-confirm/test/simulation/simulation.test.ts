import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { makeRepeatable, picksSchedule, play, schedule, waitsSchedule } from './schedule.ts'

const RUNS = Number(process.env.RUNS ?? 300)
const SEED = Number(process.env.SEED ?? 1)

makeRepeatable()

it(`keeps the three promises through ${RUNS} random schedules`, async () => {
  const endings = { done: 0, failed: 0, denied: 0, expired: 0, cancelled: 0 }
  const seen = {
    allowedByRule: 0,
    stoppedRuns: 0,
    forgotten: 0,
    delegated: 0,
    failedReviews: 0,
    lateRequests: 0,
    shownAfterStop: 0,
  }
  await fc.assert(
    fc.asyncProperty(schedule, async (plan) => {
      const { calls, runs, server, tabs } = await play(plan)
      for (const { result, executions, winners, kind, run, isDelegated } of calls) {
        if (!result) continue
        endings[result.status]++
        if (executions > 0 && winners.length === 0 && kind !== 'clock') seen.allowedByRule++
        if (isDelegated && executions > 0) seen.delegated++
        if (kind === 'refund' && result.status === 'denied') seen.failedReviews++
        if (run.store !== server.store) seen.forgotten++
      }
      seen.lateRequests += runs.filter(({ wasLate }) => wasLate).length
      seen.shownAfterStop += tabs
        .flatMap(({ store }) => store.list())
        .filter(({ args }) => !args).length
      seen.stoppedRuns += runs.filter(({ heardStop }) => heardStop).length
    }),
    { numRuns: RUNS, seed: SEED },
  )
  console.log(`${RUNS} schedules, seed ${SEED}. Calls by ending:`, endings, seen)
  expect(Math.min(...Object.values({ ...endings, ...seen }))).toBeGreaterThan(0)
}, 0)

it(`keeps them through ${RUNS / 3} schedules with a second person`, async () => {
  let ranTurnsLater = 0
  await fc.assert(
    fc.asyncProperty(waitsSchedule, async (plan) => {
      const { calls, runs } = await play(plan)
      const ran = calls.filter(({ kind, executions }) => kind === 'payout' && executions > 0)
      ranTurnsLater += ran.filter(({ run }) => run !== runs.at(-1)).length
    }),
    { numRuns: Math.ceil(RUNS / 3), seed: SEED },
  )
  console.log(`Seed ${SEED}: ${ranTurnsLater} payouts ran in a turn that was not the last.`)
  expect(ranTurnsLater).toBeGreaterThan(0)
}, 0)

it(`keeps them, and each rule's reach and count, through ${RUNS / 3} schedules with picks`, async () => {
  const seen = { ranByPick: 0, usedUp: 0 }
  await fc.assert(
    fc.asyncProperty(picksSchedule, async (plan) => {
      const { calls } = await play(plan)
      const ran = calls.filter(({ kind, startedUnder }) => kind === 'credit' && startedUnder)
      const usesOf = (first) => ran.filter(({ startedUnder }) => startedUnder === first).length
      seen.ranByPick += ran.length
      seen.usedUp += calls.filter((call) => call.pick?.times === usesOf(call)).length
    }),
    { numRuns: Math.ceil(RUNS / 3), seed: SEED },
  )
  console.log(`Seed ${SEED}, with picks:`, seen)
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0)
}, 0)

it('ends a forgotten call, though an older list of waiting calls overtakes that news', async () => {
  const setup = { page: 'frames', onDisconnect: 'wait', sync: true }
  const asks = [
    ['start', 1, 0],
    ['sync', 1],
    ['deliver', 0],
    ['sync', 1],
    ['credit', 1, 0],
  ]
  const { tabs } = await play({ setup, steps: [...asks, ['burst'], ['restart', 0]] })
  expect(tabs[1].store.list()).toMatchObject([{ status: 'unknown' }])
})
