import { setImmediate as nextTurn } from 'node:timers/promises'
import * as fc from 'fast-check'
import { vi } from 'vitest'
import { fire } from '../../fire.ts'
import { TIMEOUT_MS } from './server.ts'
import { World } from './world.ts'

/** Each action and its weight. */
const ACTIONS = {
  say: [6, (world, a) => world.say(a)],
  click: [16, (world, a, b) => world.click(a, b)],
  deliver: [6, (world, a) => world.network.deliver(a)],
  exchange: [10, (world) => exchange(world)],
  lose: [3, (world, a, b) => world.network.lose(a, b % 5)],
  // With no gate, a request that comes twice runs twice.
  repeat: [1, (world, a) => world.setup.gate && world.network.repeat(a)],
  speak: [5, (world) => world.server.provider.goOn()],
  overtake: [2, (world, a) => overtake(world, a)],
  join: [2, (world, a) => join(world, a)],
  stopOffline: [1, (world, a) => world.stopOffline(a)],
  online: [2, (world) => world.network.goOnline()],
  finish: [2, (world) => world.server.finishTools()],
  stop: [3, (world, a) => world.stop(a)],
  redo: [1, (world, a, b) => world.redo(a, b)],
  save: [2, (world, a) => world.save(a)],
  reload: [3, (world, a) => world.reload(a)],
  restart: [1, (world) => world.server.restart()],
  wait: [2, (_world, a) => void vi.advanceTimersByTime(a % 3 ? 3000 : TIMEOUT_MS)],
}

/** What else happens to a call for a second person. */
const WAITS = {
  answer: [14, (world, a, b) => world.server.waits.answer(a, b)],
  job: [10, (world) => void world.server.waits.job()],
  deploy: [3, (world) => world.server.waits.deploy()],
  moveOn: [10, (world, a) => moveOn(world, a)],
  poll: [8, (world) => poll(world)],
}

const ALL = { ...ACTIONS, ...WAITS }

/** More rounds than a chat needs to come to rest, once nobody clicks. */
const MAX_ROUNDS = 40

function stepsOf(actions) {
  const names = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name))
  const action = fc.tuple(fc.constantFrom(...names), fc.nat(59), fc.nat(59))
  return fc.array(action, { minLength: 4, maxLength: 16, size: 'max' })
}

const asking = fc.constantFrom('remove', 'remove', 'remove', 'hosted')
const step = fc.array(fc.constantFrom('remove', 'remove', 'clock', 'hosted'), { maxLength: 1 })

/** A set-up, and what then happens in it. */
export const schedule = fc.record({
  setup: fc.record({
    history: fc.constantFrom('page', 'route', 'server'),
    gate: fc.constantFrom(true, true, true, false),
    confirmUrl: fc.boolean(),
    resumes: fc.boolean(),
    throws: fc.constantFrom(false, false, true),
    slowModel: fc.boolean(),
    /** The first call is there before the schedule begins, even from a slow model. */
    beginsWaiting: fc.constantFrom(true, true, false),
    slowTools: fc.boolean(),
    steps: fc
      .tuple(asking, step, step)
      .map(([first, sibling, second]) => [[first, ...sibling], second]),
  }),
  steps: stepsOf(ACTIONS),
})

/** The same, where each turn begins with a call for a second person. */
export const waitsSchedule = fc
  .tuple(schedule, fc.constantFrom('server', 'server', 'route', 'page'), stepsOf(ALL))
  .map(([{ setup }, history, steps]) => {
    const [[, ...siblings], second] = setup.steps
    const calls = [['refund', ...siblings], second]
    return { setup: { ...setup, history, gate: true, steps: calls }, steps }
  })

/** Lets React render and run its effects, then judges. */
async function judgeStep(world) {
  for (let turn = 0; turn < 6; turn++) await nextTurn()
  world.check()
}

/** Delivers the requests that are on their way, then their replies. */
async function exchange(world) {
  for (const _ of ['requests', 'replies']) {
    world.network.burst()
    await judgeStep(world)
  }
}

/** Sends two messages, of which the second reaches the route first. */
async function overtake(world, pick) {
  for (const _ of ['first', 'second']) {
    world.say(pick)
    await judgeStep(world)
  }
  world.network.deliver(world.network.messages.length - 1)
}

/** Sends a message, and lets its reply come. */
async function moveOn(world, pick) {
  world.say(pick)
  await judgeStep(world)
  await exchange(world)
}

/** Has each tab ask the gate. */
async function poll(world) {
  fire('focus')
  await judgeStep(world)
  await exchange(world)
}

/** Lets all that is under way come to its end. */
async function comeToRest(world) {
  const { network, server } = world
  const isBusy = () => [network.messages, server.provider.stalled, server.running].flat().length > 0
  for (let round = 0; round < 2 || isBusy(); round++) {
    if (round > MAX_ROUNDS) throw new Error('the chat does not come to rest')
    if (round < 2) network.goOnline()
    server.provider.goOn()
    server.finishTools()
    await exchange(world)
  }
}

/** Opens the other tab while a new turn's reply is being written. */
async function join(world, pick) {
  world.say(pick)
  await judgeStep(world)
  await exchange(world)
  world.reload(pick + 1)
}

/** Plays a schedule on a chat whose first turn has begun, in two tabs, and throws at the first promise that is broken. */
export async function play({ setup, steps }, kit?) {
  const world = new World(setup, kit)
  try {
    while (!world.tabs.every(({ chat }) => chat)) await nextTurn()
    await exchange(world)
    world.say(0)
    await judgeStep(world)
    await exchange(world)
    if (setup.beginsWaiting) world.server.provider.goOn()
    await judgeStep(world)
    world.save(0)
    for (const [action, a, b] of [['reload', 1], ...steps]) {
      await ALL[action][1](world, a, b)
      while (!world.tabs.every(({ chat }) => chat)) await nextTurn()
      await judgeStep(world)
    }
    await comeToRest(world)
    if (world.server.waits.asked.size > 0) {
      void world.server.waits.job()
      await judgeStep(world)
      await comeToRest(world)
      await world.server.waits.checkDone()
    }
    world.checkStops()
    return { world, server: world.server, cards: world.tabs.flatMap(({ store }) => store.list()) }
  } finally {
    world.close()
    await nextTurn()
    vi.clearAllTimers()
  }
}
