import { createHash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import * as fc from 'fast-check'
import { afterAll, beforeAll, vi } from 'vitest'
import {
  checkCaughtUp,
  checkNeverHidden,
  checkNeverMisreported,
  checkNeverWrong,
  checkStopStops,
} from './promises.ts'
import { World } from './world.ts'

/** Each action and its weight. */
const ACTIONS = {
  start: [4, (world, a, b) => world.start(a, b)],
  call: [14, (world, a, b) => world.call(a, b)],
  click: [18, (world, a, b) => world.click(a, b)],
  deliver: [12, (world, a) => world.network.deliver(a)],
  burst: [18, (world) => world.network.burst()],
  lose: [6, (world, a) => world.network.lose(a)],
  duplicate: [4, (world, a) => world.network.duplicate(a)],
  sync: [6, (world, a) => world.sync(a)],
  finish: [2, (world) => world.finishTools()],
  stop: [3, (world, a, b) => world.stop(a, b)],
  cut: [1, (world, a) => world.cut(a)],
  reload: [2, (world, a) => world.reload(a)],
  restart: [1, (world, a) => world.restart(a)],
  revoke: [2, (world, a) => world.revoke(a)],
  wait: [4, (_world, a) => void vi.advanceTimersByTime(a * 500)],
}

/** Longer than any pause between two tries of a Stop. */
const RETRY_PAUSE_MS = 16_000

const name = fc.constantFrom(
  ...Object.entries(ACTIONS).flatMap(([action, [weight]]) => Array(weight).fill(action)),
)

/** A set-up, and what then happens in it. */
export const schedule = fc.record({
  setup: fc.record({
    onDisconnect: fc.constantFrom('wait', 'wait', 'abort'),
    sync: fc.constantFrom(true, true, false),
    twoProcesses: fc.boolean(),
  }),
  steps: fc.array(fc.tuple(name, fc.nat(59), fc.nat(59)), { maxLength: 60, size: 'max' }),
})

/** Takes the clock and the thread pool out of a test file, so that a seed replays. */
export function makeRepeatable() {
  beforeAll(() => {
    vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
    })
    crypto.subtle.digest = async (_algorithm, data) =>
      Uint8Array.from(createHash('sha256').update(data).digest()).buffer
  })
  afterAll(() => {
    vi.useRealTimers()
    delete crypto.subtle.digest
  })
}

/** Plays a schedule, lets the network recover, and throws at the first promise that is broken. */
export async function play({ setup, steps }, sabotage?) {
  const world = new World(setup, sabotage)

  async function judgeStep() {
    await nextTurn()
    checkNeverWrong(world)
    checkNeverMisreported(world)
  }

  async function drain() {
    await judgeStep()
    while (world.network.messages.length > 0) {
      world.network.burst()
      await judgeStep()
    }
  }

  try {
    for (const [action, a, b] of steps) {
      await ACTIONS[action][1](world, a, b)
      await judgeStep()
    }
    world.finishTools()
    await drain()
    if (world.runs.some(({ wasStopped, heardStop }) => wasStopped && !heardStop)) {
      vi.advanceTimersByTime(RETRY_PAUSE_MS)
      await drain()
    }
    await checkStopStops(world, drain)
    if (!setup.sync) return world
    // The second round reports what the first one caused, such as a Stop that was sent again.
    for (const tab of [0, 1, 0, 1]) {
      world.sync(tab)
      await drain()
    }
    checkCaughtUp(world)
    await checkNeverHidden(world, drain)
    return world
  } finally {
    world.close()
    await nextTurn()
    vi.clearAllTimers()
  }
}
