import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { makeRepeatable, play, schedule } from './schedule.ts'
import { KIT } from './world.ts'

makeRepeatable()

/** Replaces some members of whatever a function of the kit makes. */
const altering = (name, change) => ({
  [name](...args) {
    const made = KIT[name](...args)
    return { ...made, ...change(made) }
  },
})

/** Rewrites the gate's replies. `change` may leave the request unserved. */
const replying = (change) =>
  altering('createGate', (gate) => ({
    handler(options) {
      const handle = gate.handler(options)
      return (request) => change(request, () => handle(request))
    },
  }))

const lastDecisionWins = altering('memoryStore', (store) => ({
  commit: (change) =>
    store.commit(
      change.from === 'pending'
        ? { ...change, from: store.get(change.user, change.approval.id).phase }
        : change,
    ),
}))

const oneScope = (ref) => ({ ...ref, scope: 'any' })
const scopeIgnored = altering('createConfirmationStore', (store) => ({
  openRun: (names) => store.openRun(oneScope(names)),
  get: (ref) => store.get(oneScope(ref)),
  decide: (ref, choiceId) => store.decide(oneScope(ref), choiceId),
}))

const silenceIsProof = {
  claimOf: (card) => (KIT.claimOf(card) === 'ended-here' ? 'not-run' : KIT.claimOf(card)),
}

const allowedIsDone = {
  claimOf: (card) => (card.status === 'allowed' ? 'done' : KIT.claimOf(card)),
}

const noRecordIsCancelled = replying(async (request, serve) => {
  const reply = await serve()
  const isUnknownCall = request.method === 'POST' && reply.status === 404
  return isUnknownCall ? Response.json({ status: 'cancelled' }, { status: 409 }) : reply
})

const stopGoesToCalls = replying(async (request, serve) =>
  request.url.includes('/runs/') ? Response.json({ resolved: false }, { status: 404 }) : serve(),
)

/** Changes the options that the gate is given. */
const configured = (change) => ({
  createGate: (options) => KIT.createGate({ ...options, ...change(options) }),
})

const thrownTextIsShown = configured(() => ({ onError: (error) => error.message }))

const failedReviewAsks = configured(({ review }) => ({
  review: (call) => new Promise((resolve) => resolve(review(call))).catch(() => undefined),
}))

const logIsNotRead = replying(async (request, serve) =>
  request.url.endsWith('/audit') ? Response.json({ events: [] }) : serve(),
)

const delegatedIsRunning = {
  sseAdapter(...args) {
    const { push } = KIT.sseAdapter(...args)
    const started = (frame) => JSON.parse(frame).status === 'allowed' && { outcome: 'started' }
    return { push: (frame) => push({ ...JSON.parse(frame), ...started(frame) }) }
  },
}

const stopLooksDone = altering('createConfirmationStore', (store) => ({
  stops: { ...store.stops, isInDoubt: () => false },
}))

const stopWaitsForItsTimer = {
  Network: class extends KIT.Network {
    override comeBack() {
      this.isDown = false
    }
  },
}

/** The store marks only the runs that a gate has begun. */
const earlyStopIsForgotten = (() => {
  const begun = new Set()
  return altering('createGate', (gate) => ({
    stream: (options, body) => (begun.add(options.scope), gate.stream(options, body)),
    handler(options) {
      const handle = gate.handler(options)
      return async (request) => {
        const [, scope] = /\/runs\/(\w+)\?/.exec(request.url) ?? []
        return scope && !begun.has(scope) ? Response.json({ stopped: true }) : handle(request)
      }
    },
  }))
})()

const messageLeavesTheReplyRunning = {
  createChat(store, ...rest) {
    let isSending = false
    function openRun(names) {
      const run = store.openRun(names)
      return { ...run, close: (how) => isSending || run.close(how) }
    }
    const chat = KIT.createChat({ ...store, openRun }, ...rest)
    function send(...args) {
      isSending = true
      void chat.send(...args)
      isSending = false
    }
    return { ...chat, send }
  },
}

const secondTabStandsStill = altering('createChat', () => ({ catchUp: async () => {} }))

const IN_BOTH_TABS = 'call, burst, sync 1, burst, burst'

/** Random schedules take long to meet these faults, so the search for each starts from one that does. */
const SHORTCUTS = new Map([
  [lastDecisionWins, ['frames', `${IN_BOTH_TABS}, click 0, click 1, burst`]],
  [silenceIsProof, ['frames', `${IN_BOTH_TABS}, click 1, burst, stop 0`]],
  [noRecordIsCancelled, ['frames', `${IN_BOTH_TABS}, click 0, burst, restart, click 1`]],
  [stopWaitsForItsTimer, ['frames', 'offline, stop']],
  [earlyStopIsForgotten, ['chat', 'stop, deliver 1, deliver 0']],
])

function shortcutsTo(sabotage) {
  const [page, script] = SHORTCUTS.get(sabotage) ?? []
  if (!script) return []
  const steps = script.split(', ').map((step) => {
    const [action, pick = 0] = step.split(' ')
    return [action, Number(pick), 0]
  })
  return [[{ setup: { page, onDisconnect: 'wait', sync: true, twoProcesses: false }, steps }]]
}

it.each([
  ['a thrown text that reaches the page', thrownTextIsShown, /thrown text left/],
  ['a review that throws and is passed over', failedReviewAsks, /past a failed review/],
  [
    "an agent's own call that reads as running",
    delegatedIsRunning,
    /running, and the call has not/,
  ],
  ['a Stop that looks done while offline', stopLooksDone, /only looks stopped/],
  ['a Stop that does not go when the network is back', stopWaitsForItsTimer, /went on after Stop/],
  ['calls that ran unseen and stay so', logIsNotRead, /has no card/],
  ['a late request that outruns its Stop', earlyStopIsForgotten, /after the gate heard Stop/],
  ['a message that leaves the last reply running', messageLeavesTheReplyRunning, /looks stopped/],
  ['a second tab that does not follow', secondTabStandsStill, /0 copies of a turn/],
  ['a gate where the first decision does not win', lastDecisionWins, /decided twice|ran twice/],
  ['a store that ignores the scope', scopeIgnored, /another's buttons/],
  [
    'a card that takes its own Stop or deadline for proof',
    silenceIsProof,
    /not-run, and the call ran/,
  ],
  ['a card that takes an allow for a run', allowedIsDone, /done, and the call has not run/],
  ['a forgotten call that reads as cancelled', noRecordIsCancelled, /not-run, and the call ran/],
  ['a Stop that reaches calls only', stopGoesToCalls, /went on after Stop/],
  ['a Stop that another process does not hear', stopGoesToCalls, /after the gate heard Stop/],
])(
  'catches %s',
  async (_name, sabotage, broken) => {
    const passes = (error) => !broken.test(error.message)
    const property = fc.asyncProperty(schedule, (plan) =>
      play(plan, sabotage).then(() => true, passes),
    )
    await expect(
      fc.assert(property, {
        numRuns: 2000,
        seed: 1,
        endOnFailure: true,
        examples: shortcutsTo(sabotage),
      }),
    ).rejects.toThrow(/Property failed/)
  },
  300_000,
)

it('catches a message that ends a wait for a second person', async () => {
  const steps = [['burst'], ['burst'], ['payout', 0, 0], ['burst'], ['start', 0]]
  const plan = { setup: { page: 'chat', sync: true }, steps }
  const stopsFirst = altering('createChat', (chat) => ({
    send: (...message) => (chat.stop(), chat.send(...message)),
  }))
  await play(plan)
  await expect(play(plan, stopsFirst)).rejects.toThrow('nobody ended the wait')
})

it.each([
  ['a count that is not kept', ({ times: _times, ...rule }) => rule, /on a count of 1/],
  [
    'a limit that is not kept',
    (rule) => ({ ...rule, match: { ...rule.match, picked: 'tool' } }),
    /outside its rule's reach/,
  ],
])('catches %s', async (_name, change, broken) => {
  // A credit of 10 is picked up to 50, once more. Then come 51, 10 and 10.
  const later = [5, 1, 1].map((amount) => ['credit', 1, amount])
  const steps = [['credit', 1, 1], ['burst'], ['pick', 0, 0], ['burst'], ...later]
  const plan = { setup: { page: 'frames', onDisconnect: 'wait', sync: true }, steps }
  const storesWider = altering('memoryStore', (store) => ({
    commit: (write) => store.commit({ ...write, addRule: write.addRule && change(write.addRule) }),
  }))
  await play(plan)
  await expect(play(plan, storesWider)).rejects.toThrow(broken)
})
