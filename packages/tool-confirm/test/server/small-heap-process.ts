// Tries what a browser or a model can make large, on the heap that it is started with.
import { createGate, type Gate, type GateFrame } from '../../src/server/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'

const WHO = { user: 'ana', session: 'chat-1' }
const MB = 1_000_000
const tools = { job: { validate: () => true, reach: 'exact' } } as const

/** Distinct text that takes its full size in memory, as text from a socket does. */
const text = (size: number, n = 0) => Buffer.alloc(size, `${n} `).toString()

async function heapAfterCollection() {
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve))
    globalThis.gc?.()
  }
  return process.memoryUsage().heapUsed
}

/** Calls a tool, answers if it asks, and tells how that ended and what the last frame said. */
async function call(gate: Gate, args: unknown, value: unknown = 'ok') {
  let last = ''
  const emit = (frame: GateFrame) => {
    if (frame.type === 'tool_end') last = frame.result.slice(0, 200)
    if (frame.type !== 'tool_start') return
    void gate.resolve({ ...WHO, approvalId: frame.approval_id, decision: 'allow' })
  }
  const { status } = await gate.openRun({ ...WHO, emit }).guard('job', () => value)(args)
  return `${status}: ${last}`
}

async function post(gate: Gate, editedArgs: string) {
  const { approvalId } = await gate.openRun(WHO).request({ toolName: 'job', args: {} })
  const body = `{"session_id":"chat-1","approval_id":"${approvalId}","decision":"allow","edited_args":${editedArgs}}`
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body }
  const handle = gate.handler({ authenticate: () => WHO.user })
  const response = await handle(new Request('http://app.test/tool-confirm', init))
  return (await response.text()).slice(0, 200)
}

const list = (item: string, count: number) => `[${`${item},`.repeat(count - 1)}${item}]`

const trials: Record<string, (gate: Gate) => Promise<unknown>> = {
  objects: (gate) => call(gate, JSON.parse(list('{}', 1_300_000))),
  objectsInAnswer: (gate) => post(gate, list('{}', 1_300_000)),
  objectsAtLimit: (gate) => call(gate, JSON.parse(list('{"id":123,"n":"ab"}', 199_999))),
  numbersAtLimit: (gate) => call(gate, JSON.parse(list('0', 2_000_000))),
  numbersInAnswer: (gate) => post(gate, list('0', 2_000_000)),
  bytes: (gate) => call(gate, {}, new Uint8Array(30 * MB)),
  nestedBuffer: (gate) => call(gate, {}, { file: Buffer.alloc(30 * MB) }),
  bytesNearLimit: (gate) => call(gate, {}, new Uint8Array(2_700_000)),
  async keptBytes(gate) {
    const run = gate.openRun({ ...WHO, confirm: false })
    const requested = { toolName: 'job', args: {} }
    const allowed = { ...requested, ...(await run.request(requested)) }
    return (await run.consume(allowed, () => new Uint8Array(30 * MB))).status
  },
  async waiting(gate) {
    for (let n = 0; n < 100; n++) {
      const start = Promise.withResolvers<GateFrame>()
      const run = gate.openRun({ ...WHO, emit: start.resolve })
      const result = run.guard('other', () => {})({ body: text(4 * MB, n) })
      const frame = await start.promise
      if (frame.type === 'tool_start' && !frame.awaiting_confirmation) return result
    }
    return 'all were taken'
  },
  async inbox() {
    const store = sqliteStore({ path: ':memory:' })
    const gate = createGate({ store, tools: { refund: { approvers: ['finance'] } } })
    for (let n = 0; n < 30; n++) {
      const run = gate.openRun({ ...WHO, user: `asker-${n}` })
      await run.request({ toolName: 'refund', args: { body: text(4 * MB, n) } })
    }
    const handle = gate.handler({ authenticate: () => ({ user: 'cy', roles: ['finance'] }) })
    const listed = new Set()
    for (let cursor = ''; cursor !== undefined;) {
      const url = `http://app.test/tool-confirm/inbox?limit=100&cursor=${cursor}`
      const { calls, next } = await (await handle(new Request(url))).json()
      for (const { user } of calls) listed.add(user)
      cursor = next
    }
    await gate.close()
    return listed.size
  },
  async finishedMb(gate) {
    const before = await heapAfterCollection()
    for (let n = 0; n < 100; n++) await call(gate, { body: text(MB, n) })
    return ((await heapAfterCollection()) - before) / MB
  },
  async runsKept(gate) {
    const { signal } = new AbortController()
    const emits: WeakRef<object>[] = []
    async function turn() {
      const emit = () => {}
      emits.push(new WeakRef(emit))
      const run = gate.openRun({ ...WHO, emit, signal, confirm: false })
      await run.guard('job', () => run.signal.aborted)({})
    }
    for (let n = 0; n < 1000; n++) await turn()
    await heapAfterCollection()
    return emits.filter((emit) => emit.deref()).length + Number(signal.aborted)
  },
}

const results: Record<string, unknown> = {}
for (const [name, trial] of Object.entries(trials)) {
  const gate = createGate({ tools })
  results[name] = await trial(gate)
  await gate.close()
}
console.log(JSON.stringify(results))
