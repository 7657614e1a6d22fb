import { setTimeout as sleep } from 'node:timers/promises'
import { createConfirmationStore } from 'tool-confirm/core'
import { createGate, memoryStore } from 'tool-confirm/server'
import { allowedCall, argsOf, NAMES } from './calls.ts'
import { type Figure, heapBytes, rate } from './measure.ts'

const COUNT = 100_000
const RETENTION_MS = 2000
/** Under 10 bytes for each approval, so nothing can have been kept for each. */
const BOUND = 1_000_000

async function pendingHeap(): Promise<Figure> {
  const gate = createGate({ limits: { pendingPerUser: COUNT } })
  let asked = 0
  const terminal = gate.openRun({ ...NAMES, emit: () => asked++ }).guard('terminal', () => 'ok')
  const before = await heapBytes()
  for (let n = 0; n < COUNT; n++) void terminal(argsOf(n))
  // oxlint-disable-next-line no-unmodified-loop-condition -- emit counts meanwhile
  while (asked < COUNT) await sleep(50)
  const each = ((await heapBytes()) - before) / COUNT
  await gate.close()
  return {
    what: 'Heap for each of 100,000 pending approvals',
    measured: `${Math.round(each)} B`,
    target: 'at most 3,000 B',
    met: each <= 3000,
  }
}

/** The heap that a round of finished approvals leaves behind, after a small one has compiled the code. */
async function leftBehind(side: string, round: (count: number) => Promise<void>): Promise<Figure> {
  await round(1000)
  const before = await heapBytes()
  await round(COUNT)
  const left = (await heapBytes()) - before
  await round(1)
  return {
    what: `Heap left by 100,000 finished approvals, ${side}`,
    measured: `${Math.round(left / 1000)} kB`,
    target: 'at most 1,000 kB',
    met: Math.abs(left) <= BOUND,
  }
}

function clientRound(): (count: number) => Promise<void> {
  const store = createConfirmationStore()
  return async (count) => {
    const scopeOf = (n: number): string => `turn-${Math.floor(n / 10)}`
    for (let n = 0; n < count; n++) {
      const ref = { scope: scopeOf(n), approvalId: `a${n}` }
      const request = { ...ref, toolName: 'terminal', args: argsOf(n), expiresInMs: 3_600_000 }
      void store
        .openRun({ scope: ref.scope, session: NAMES.session })
        .ask([request], async () => {})
      await store.decide(ref, 'allow_once')
    }
    for (let n = 0; n < count; n += 10) store.dropScope(scopeOf(n))
  }
}

function serverRound(): (count: number) => Promise<void> {
  const gate = createGate({ store: memoryStore({ retentionMs: RETENTION_MS }) })
  const call = allowedCall(gate)
  return async (count) => {
    await rate(count, 64, call)
    await sleep(RETENTION_MS + 100)
    // The memory store sweeps when it is next used.
    await gate.listRules(NAMES)
  }
}

/** What approvals cost in memory, while they wait and once they are over. */
export async function heap(): Promise<Figure[]> {
  return [
    await leftBehind('client', clientRound()),
    await leftBehind('server', serverRound()),
    await pendingHeap(),
  ]
}
