import { setImmediate as nextTurn } from 'node:timers/promises'
import * as fc from 'fast-check'
import { afterAll, beforeAll, vi } from 'vitest'
import { gateReader } from '../../src/client/watch-gate.ts'
import { ChatWorld } from './chat-world.ts'
import { FramesWorld } from './frames-world.ts'
import {
  checkCaughtUp,
  checkNeverHidden,
  checkNeverMisreported,
  checkNeverWrong,
  checkPicksHold,
  checkStopIsHonest,
  checkStopStops,
  checkTabsFollow,
} from './promises.ts'
import { pickFrom } from './world.ts'

/** Each action and its weight. */
const ACTIONS = {
  start: [6, (world, a, b) => world.start(a, b)],
  call: [18, (world, a, b) => world.call(a, b)],
  click: [18, (world, a, b) => world.click(a, b)],
  deliver: [12, (world, a) => world.network.deliver(a)],
  burst: [22, (world) => world.network.burst()],
  lose: [6, (world, a) => world.network.lose(a)],
  duplicate: [4, (world, a) => world.network.duplicate(a)],
  sync: [6, (world, a) => world.sync(a)],
  resume: [4, (world, a) => world.resume(a)],
  end: [1, (world, a, b) => world.end(a, b)],
  offline: [1, (world) => world.network.goDown()],
  online: [4, (world) => world.network.isDown && world.network.comeBack()],
  finish: [2, (world) => world.finishTools()],
  stop: [3, (world, a, b) => world.stop(a, b)],
  cut: [1, (world, a) => world.cut(a)],
  reload: [2, (world, a) => world.reload(a)],
  restart: [1, (world, a) => world.restart(a)],
  revoke: [2, (world, a) => world.revoke(a)],
  wait: [4, (_world, a) => void vi.advanceTimersByTime(a * 500)],
}

const payouts = ({ calls }) => calls.filter(({ kind }) => kind === 'payout')

/** With these, some calls wait for a second person. */
const WITH_WAITS = {
  ...ACTIONS,
  payout: [14, (world, a, b) => world.call(a, b, 'payout')],
  approve: [
    6,
    (world, a, b) => world.approve(pickFrom(payouts(world), a), b % 4 ? 'allow_once' : 'deny_once'),
  ],
}

/** With these, the model asks for credits, some of them at once, and the person picks rules for them. */
const WITH_PICKS = {
  ...ACTIONS,
  call: [2, ACTIONS.call[1]],
  credit: [10, (world, a, b) => world.call(a, b, 'credit')],
  click: [4, ACTIONS.click[1]],
  credits: [8, (world, a, b) => [0, 1, 2].forEach((n) => world.call(a, b + n, 'credit'))],
  pick: [18, (world, a, b) => world.pick(a, b)],
}

const EVERY_ACTION = { ...WITH_PICKS, ...WITH_WAITS }

/** A page takes a Stop with no reply for this long to be in doubt. */
const PATIENCE_MS = 2000

function stepsOf(actions) {
  const names = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name))
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(59), fc.nat(59))
  return fc.array(step, { maxLength: 60, size: 'max' })
}

/** A set-up, and what then happens in it. */
export const schedule = fc.record({
  setup: fc.record({
    page: fc.constantFrom('frames', 'chat'),
    onDisconnect: fc.constantFrom('wait', 'wait', 'abort'),
    sync: fc.constantFrom(true, true, false),
    twoProcesses: fc.boolean(),
  }),
  steps: stepsOf(ACTIONS),
})

/** The same with a second person, on the ready chat. */
export const waitsSchedule = fc
  .tuple(schedule, stepsOf(WITH_WAITS))
  .map(([{ setup }, steps]) => ({ setup: { ...setup, page: 'chat' }, steps }))

/** The same with picks and counts. */
export const picksSchedule = fc
  .tuple(schedule, stepsOf(WITH_PICKS))
  .map(([{ setup }, steps]) => ({ setup, steps }))

/** Takes the clock out of a test file, so that a seed replays. */
export function makeRepeatable() {
  const realTimeout = AbortSignal.timeout.bind(AbortSignal)
  beforeAll(async () => {
    await gateReader.load()
    // The gate logs whatever the host's code throws.
    vi.stubGlobal('console', { ...console, error() {} })
    vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
    })
    AbortSignal.timeout = (ms) => {
      const timeout = new AbortController()
      setTimeout(() => timeout.abort(), ms)
      return timeout.signal
    }
  })
  afterAll(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
    AbortSignal.timeout = realTimeout
  })
}

/** Plays a schedule, lets the network recover, and throws at the first promise that is broken. */
export async function play({ setup, steps }, sabotage?) {
  const world = new (setup.page === 'chat' ? ChatWorld : FramesWorld)(setup, sabotage)
  const { window } = world.network
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window))
  vi.stubGlobal('removeEventListener', window.removeEventListener.bind(window))

  async function judgeStep() {
    await nextTurn()
    checkNeverWrong(world)
    checkPicksHold(world)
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
    world.open()
    await drain()
    world.start(0, 0)
    for (const [action, a, b] of steps) {
      await EVERY_ACTION[action][1](world, a, b)
      await judgeStep()
    }
    vi.advanceTimersByTime(PATIENCE_MS)
    await judgeStep()
    checkStopIsHonest(world)
    world.finishTools()
    await drain()
    // No time passes from here on, so nothing gets by on a timer.
    world.network.comeBack()
    await drain()
    await checkStopStops(world, drain)
    // The second round reports what the first one caused, such as a Stop that was sent again.
    for (const tab of [0, 1, 0, 1]) {
      world.resume(tab)
      world.sync(tab)
      await drain()
    }
    checkTabsFollow(world)
    if (!setup.sync) return world
    checkCaughtUp(world)
    await checkNeverHidden(world, drain)
    return world
  } finally {
    world.close()
    await nextTurn()
    vi.clearAllTimers()
  }
}
