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

it.each([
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
      fc.assert(property, { numRuns: 2000, seed: 1, endOnFailure: true }),
    ).rejects.toThrow(/Property failed/)
  },
  300_000,
)
