import assert from 'node:assert/strict'
import { createGate } from '../../server/gate.ts'
import type { GateStore } from '../../server/stores/contract.ts'
import type { Gate } from '../../server/types.ts'
import { type Check, until, user } from './check.ts'

const WHO = { user, session: 'chat' }

async function withGates(
  stores: GateStore[],
  work: (gates: Gate[]) => Promise<void>,
): Promise<void> {
  // The suite closes each store itself, and two gates may have been given the same one.
  const gates = stores.map((store) => {
    const borrowed = new Proxy(store, {
      get(target, name) {
        const value: unknown = name === 'close' ? () => {} : Reflect.get(target, name)
        return typeof value === 'function' ? value.bind(target) : value
      },
    })
    return createGate({ store: borrowed })
  })
  try {
    await work(gates)
  } finally {
    await Promise.all(gates.map((gate) => gate.close()))
  }
}

/** Two real gates work on the store, judged by how often a tool runs. */
export const gateChecks: Check[] = [
  {
    name: 'runs a call that another gate allows, and the next by its rule',
    run: async (store, connect) =>
      withGates([store, await connect()], async ([asking, answering]) => {
        let approvalId = ''
        let runs = 0
        const run = asking!.openRun({ ...WHO, emit: (frame) => (approvalId = frame.approval_id) })
        const search = run.guard('search', () => ++runs)
        const first = search({ query: 'cats' })
        await until('the call asks', () => approvalId)
        assert.equal(runs, 0)
        await answering!.resolve({ ...WHO, approvalId, decision: 'allow_session' })
        assert.deepEqual(await first, { status: 'done', value: 1 })
        assert.deepEqual(await search({ query: 'cats' }), { status: 'done', value: 2 })
      }),
  },
  {
    name: 'runs three of twelve calls that race through three gates for a count of three',
    run: async (store, connect) =>
      withGates([store, await connect(), await connect()], async (gates) => {
        const { approvalId } = await gates[0]!
          .openRun(WHO)
          .request({ toolName: 'job', args: { n: 0 } })
        const pick = { reach: { upTo: { n: 12 } }, times: 3 }
        await gates[0]!.resolve({ ...WHO, approvalId, decision: 'allow_session', ...pick })
        let runs = 0
        async function race(n: number): Promise<string> {
          const run = gates[n % 3]!.openRun(WHO)
          const call = { toolName: 'job', args: { n } }
          const state = await run.request(call)
          if (state.status !== 'allowed') return state.status
          return (await run.consume({ ...call, approvalId: state.approvalId }, () => ++runs)).status
        }
        const ends = await Promise.all(Array.from({ length: 12 }, (_, n) => race(n)))
        assert.equal(runs, 3)
        assert.equal(ends.filter((status) => status === 'pending').length, 9)
      }),
  },
  {
    name: 'runs an allowed call once when two gates consume it together',
    run: async (store, connect) =>
      withGates([store, await connect()], async (gates) => {
        let runs = 0
        const call = { toolName: 'job', args: {} }
        const { approvalId } = await gates[0]!.openRun(WHO).request(call)
        await gates[1]!.resolve({ ...WHO, approvalId, decision: 'allow_once' })
        const results = await Promise.all(
          gates.map((gate) => gate.openRun(WHO).consume({ ...call, approvalId }, () => ++runs)),
        )
        assert.deepEqual(results.map(({ status }) => status).sort(), ['already-ran', 'done'])
        assert.equal(runs, 1)
      }),
  },
]
