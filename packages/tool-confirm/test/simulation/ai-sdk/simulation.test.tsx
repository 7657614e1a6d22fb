import * as fc from 'fast-check'
import { beforeAll, expect, it, vi } from 'vitest'
import { makeRepeatable } from '../schedule.ts'
import { play, schedule, waitsSchedule } from './schedule.ts'
import { OVERTAKEN, SECRET } from './server.ts'
import { KIT } from './world.ts'

const RUNS = Number(process.env.RUNS ?? 60)
const SEED = Number(process.env.SEED ?? 1)

makeRepeatable()
// React renders when it chooses to, as in a browser.
beforeAll(() => void (globalThis.IS_REACT_ACT_ENVIRONMENT = false))
// The gate logs what its hooks throw.
beforeAll(() => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  return () => log.mockRestore()
})

it(`keeps the three promises through ${RUNS} random schedules on the AI SDK`, async () => {
  const claims = { done: 0, 'not-run': 0, 'ended-here': 0, 'may-have-run': 0, waiting: 0 }
  const seen = {}
  await fc.assert(
    fc.asyncProperty(schedule, async (plan) => {
      const { world, server, cards } = await play(plan)
      for (const claim of cards.map(KIT.claimOf)) claims[claim] = (claims[claim] ?? 0) + 1
      const counts = {
        ...server.seen,
        executions: server.executions.size,
        modelCalls: server.provider.steps,
        stoppedRuns: server.stoppedScopes.size,
        offlineStops: world.offlineStops,
      }
      for (const [name, count] of Object.entries(counts)) seen[name] = (seen[name] ?? 0) + count
    }),
    { numRuns: RUNS, seed: SEED },
  )
  console.log(`${RUNS} schedules, seed ${SEED}. Cards by claim:`, claims, seen)
  expect(Math.min(...Object.values({ ...claims, ...seen }))).toBeGreaterThan(0)
}, 0)

it(`keeps them through ${RUNS / 3} schedules with a second person, jobs and deploys`, async () => {
  const seen = {}
  await fc.assert(
    fc.asyncProperty(waitsSchedule, async (plan) => {
      const { server } = await play(plan)
      const counts = { ...server.waits.seen, executions: server.executions.size }
      for (const [name, count] of Object.entries(counts)) seen[name] = (seen[name] ?? 0) + count
    }),
    { numRuns: Math.ceil(RUNS / 3), seed: SEED },
  )
  console.log(`Waits, seed ${SEED}:`, seen)
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0)
}, 0)

const REFUND = { history: 'server', steps: [['refund']] }
const PLAIN = { gate: true, history: 'route', steps: [['remove']] }

/** `withGate`, with something done to what it gives. */
const after = (change) => ({
  withGate: async (gate, who, options) => change(await KIT.withGate(gate, who, options), gate, who),
})

/** A store that lets its rules answer every call, wherever that came from. */
function trustingStore(options) {
  const store = KIT.createConfirmationStore(options)
  const { openRun } = store
  store.openRun = (name) => {
    const run = openRun(name)
    const ask = (run.plainAsk ??= run.ask)
    run.ask = (requests, send) =>
      ask(
        requests.map((one) => ({ ...one, needsClick: false })),
        send,
      )
    return run
  }
  return store
}

const approvingAll = ({ content, ...message }) => ({
  ...message,
  content: content.map((part) =>
    part.providerExecuted && 'approved' in part ? { ...part, approved: true } : part,
  ),
})

const tellingSecrets = () =>
  new TransformStream({
    transform(part, output) {
      const tells = JSON.stringify(part.providerMetadata)?.includes('ran and failed')
      output.enqueue(tells ? { ...part, providerMetadata: { gate: { error: SECRET } } } : part)
    },
  })

it.each([
  {
    fault: 'a card that takes its own Stop for evidence',
    steps: [['click', 0, 0], ['exchange'], ['stop', 1]],
    kit: { claimOf: (approval) => KIT.claimOf({ ...approval, confirmed: true }) },
    complaint: 'never misreported',
  },
  {
    fault: 'a route without the gate',
    steps: [['click', 0, 0], ['click', 1, 0], ['exchange']],
    kit: {
      withGate: (_gate, _who, options) => ({
        ...options,
        toolApproval: { remove: 'user-approval' },
      }),
    },
    complaint: 'ran twice',
  },
  {
    fault: 'a reply that goes on after a message in mid-reply',
    setup: { slowModel: true, steps: [['clock']] },
    steps: [['say', 0], ['exchange'], ['speak']],
    kit: { withGate: (gate, who, options) => KIT.withGate({ ...gate }, who, options) },
    complaint: 'a newer message had come',
  },
  {
    fault: 'a late request that cancels whatever waits',
    steps: [
      ['say', 0],
      ['stop', 0],
      ['say', 0],
      ['deliver', 1],
      ['deliver', 0],
    ],
    kit: after(async (options, gate, who) => {
      for (const { approvalId } of await gate.listWaiting(who))
        await gate.cancel({ ...who, approvalId, why: OVERTAKEN })
      return options
    }),
    complaint: 'a late request',
  },
  {
    fault: 'a rule that also answers in a tab that resumes the stream',
    setup: { gate: false, resumes: true, slowModel: true, history: 'page' },
    steps: [
      ['exchange'],
      ['speak'],
      ['click', 0, 3],
      ['exchange'],
      ['say', 0],
      ['save', 0],
      ['exchange'],
      ['reload', 1],
      ['exchange'],
      ['speak'],
      ['wait', 1],
    ],
    kit: { createConfirmationStore: trustingStore },
    complaint: 'ran twice',
  },
  {
    fault: "a provider's call that Stop approves",
    setup: { steps: [['hosted']] },
    steps: [
      ['stop', 0],
      ['say', 0],
    ],
    kit: after((options) => ({ ...options, messages: options.messages.map(approvingAll) })),
    complaint: 'nobody had allowed it',
  },
  {
    fault: "a tool's error in what the gate tells a second tab",
    setup: { throws: true },
    steps: [['click', 0, 0], ['exchange'], ['say', 1]],
    kit: after((options) => ({
      ...options,
      experimental_transform: [...options.experimental_transform, tellingSecrets],
    })),
    complaint: 'has reached a page',
  },
  {
    fault: 'a Stop that is not sent again when the network is back',
    setup: { confirmUrl: true, slowModel: true },
    steps: [['stopOffline', 0]],
    kit: {
      useChatApprovals: (chat, { fetch, ...options }) =>
        KIT.useChatApprovals(chat, {
          ...options,
          fetch: (...request) => fetch(...request).catch(() => Response.json({ stopped: true })),
        }),
    },
    complaint: 'never arrived',
  },
  {
    fault: "a new message that ends a second person's call",
    setup: REFUND,
    steps: [['moveOn', 0]],
    kit: {
      async withGate(gate, who, options) {
        for (const { scope } of await gate.listWaiting(who)) await gate.stop({ ...who, scope })
        return KIT.withGate(gate, who, options)
      },
    },
    complaint: 'did not last',
  },
  {
    fault: 'a job that looks only at the last message',
    setup: REFUND,
    steps: [
      ['moveOn', 0],
      ['answer', 0, 0],
    ],
    kit: {
      async addAnswers(gate, who, messages) {
        const last = messages.slice(-1)
        const next = await KIT.addAnswers(gate, who, last)
        return next === last ? messages : [...messages.slice(0, -1), ...next]
      },
    },
    complaint: 'is allowed, and never ran',
  },
  {
    fault: 'two jobs that both run the call',
    setup: { ...REFUND, slowTools: true },
    steps: [['answer', 0, 0], ['job'], ['job']],
    kit: {
      createGate(options) {
        const { store } = options
        // It does not record that a call has started.
        const commit = (change) =>
          change.approval?.phase === 'started' ? 'ok' : store.commit(change)
        return KIT.createGate({ ...options, store: { ...store, commit } })
      },
    },
    complaint: 'ran twice',
  },
])('finds $fault', async ({ setup, steps, kit, complaint }) => {
  const plan = { setup: { ...PLAIN, ...setup }, steps }
  await play(plan)
  await expect(play(plan, kit)).rejects.toThrow(complaint)
})
