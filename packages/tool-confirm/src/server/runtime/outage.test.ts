import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import {
  ANA,
  deferred,
  LOG,
  LOG_CALL,
  outageProne,
  routesOf,
  setup,
} from '../../../test/server/harness.ts'
import { type GateOptions, type GateStore, memoryStore } from '../index.ts'

beforeEach(() => {
  vi.useFakeTimers()
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const TURN = { ...ANA, scope: 'turn-1' }

/** A gate that can lose its store, and another that keeps it. */
function withOutage(options: GateOptions = {}) {
  const inner = memoryStore()
  // As between processes, news of a verdict comes without the record.
  const watch: GateStore['watch'] = (user, id, wake) => inner.watch(user, id, () => wake())
  const link = outageProne({ ...inner, watch })
  const limits = { storeMs: 1000 }
  return {
    ...setup({ store: link.store, limits, ...options }),
    link,
    inner,
    other: setup({ store: inner }),
  }
}

test('an allow that comes just before an outage runs after it, once', async () => {
  const { open, link, other, ran } = withOutage({ limits: {} })
  const { key, result } = await open().call()
  link.down = true
  await other.gate.resolve({ ...key, decision: 'allow' })
  await vi.advanceTimersByTimeAsync(17_000)
  expect(ran).toEqual([])
  link.down = false
  await vi.advanceTimersByTimeAsync(1000)
  expect([(await result).status, ran]).toEqual(['done', [LOG]])
})

test('a start whose reply is lost runs once, with one event', async () => {
  const inner = memoryStore()
  let lost = false
  const commit: GateStore['commit'] = async (change) => {
    const result = await inner.commit(change)
    if (change.approval?.phase !== 'started' || lost) return result
    lost = true
    throw new Error('connection reset')
  }
  const { open, ran, trail } = setup({ store: { ...inner, commit } })
  const { answer, result } = await open().call()
  await answer('allow')
  await vi.advanceTimersByTimeAsync(1000)
  expect([(await result).status, ran]).toEqual(['done', [LOG]])
  expect(await trail()).toHaveLength(4)
})

test.each(['the signal', 'DELETE approvals', 'DELETE runs', 'the deadline'])(
  'a call that %s ends during an outage is ended in the store once that is back',
  async (how) => {
    const { gate, open, link, inner, other, ran } = withOutage()
    const controller = new AbortController()
    const timeoutMs = how === 'the deadline' ? 1000 : undefined
    const { key, result } = await open({ ...TURN, timeoutMs, signal: controller.signal }).call()
    // Another waiting call keeps the gate's lease.
    await open().call()
    link.down = true
    const path = how === 'DELETE runs' ? 'runs/turn-1' : `approvals/${key.approvalId}`
    if (how === 'the signal') controller.abort()
    const reply =
      how.startsWith('DELETE') && (await routesOf(gate)('DELETE', `${path}?session_id=chat-1`))
    expect(reply ? reply[0] : 503).toBe(503)
    await vi.advanceTimersByTimeAsync(5000)
    const { status } = await result
    expect(status).toBe(timeoutMs ? 'expired' : 'cancelled')
    link.down = false
    await vi.advanceTimersByTimeAsync(1000)
    expect((await inner.get('ana', key.approvalId))?.phase).toBe('closed')
    expect(await other.gate.resolve({ ...key, decision: 'allow' })).toEqual({
      resolved: false,
      status,
    })
    expect(ran).toEqual([])
  },
)

test('an allow that slips in before the Stop is stored reads as withdrawn', async () => {
  const { gate, open, link, other, ran } = withOutage()
  const { key, result } = await open().call()
  link.down = true
  await expect(gate.cancel(key)).rejects.toThrow('store failed')
  await result
  await other.gate.resolve({ ...key, decision: 'allow' })
  link.down = false
  await vi.advanceTimersByTimeAsync(1000)
  expect((await other.gate.getApproval(key))?.outcome).toBe('withdrawn')
  expect(ran).toEqual([])
})

test('a Stop heard during an outage holds here at once, and everywhere after it', async () => {
  const { gate, link, inner, other, execute, ran } = withOutage()
  const requested = await gate.openRun(ANA).request(LOG_CALL)
  link.down = true
  await expect(gate.stop(TURN)).rejects.toThrow('store failed')
  await expect(gate.cancel({ ...ANA, ...requested })).rejects.toThrow('store failed')
  link.down = false
  const unasked = { ...TURN, confirm: false }
  await gate.openRun(unasked).guard('terminal', execute)(LOG)
  await vi.advanceTimersByTimeAsync(1000)
  expect(await inner.pending('ana')).toEqual([])
  await other.gate.openRun(unasked).guard('terminal', execute)(LOG)
  expect(ran).toEqual([])
})

test('the outcome of a tool that ends during an outage is stored after it', async () => {
  const { open, link, other } = withOutage()
  await open({ confirm: false }).run.guard('job', () => (link.down = true))({})
  link.down = false
  await vi.advanceTimersByTimeAsync(1000)
  expect(await other.trail()).toMatchObject([{}, {}, {}, { outcome: 'done' }])
})

test("a dead process's calls stop counting against the user when its lease ends", async () => {
  const inner = memoryStore()
  const link = outageProne(inner)
  const limits = { pendingPerUser: 2 }
  const killed = setup({ store: link.store, limits }).open()
  await killed.call()
  await killed.call()
  link.down = true
  const { open } = setup({ store: inner, limits })
  expect((await open().call()).asks).toBe(false)
  await vi.advanceTimersByTimeAsync(15_000)
  const calls = await Promise.all([open().call(), open().call(), open().call()])
  expect(calls.filter(({ asks }) => asks)).toHaveLength(2)
})

test('close waits for a running tool, and for its outcome to be stored', async () => {
  const inner = memoryStore()
  const close = vi.fn(async () => void stored.push((await inner.audit('ana', 1)).events[0]))
  const stored: unknown[] = []
  const { gate, open } = setup({ store: { ...inner, close }, limits: { closeMs: 10_000 } })
  const [began, end] = [deferred(), deferred()]
  void open({ confirm: false }).run.guard('job', () => (began.resolve(), end.promise))({})
  await began.promise
  setTimeout(end.resolve, 20)
  await Promise.all([gate.close(), vi.advanceTimersByTimeAsync(20)])
  expect(stored).toMatchObject([{ type: 'execution_finished' }])
})

test('close gives up on a tool after closeMs', async () => {
  const { gate, open } = setup({ limits: { closeMs: 10_000 } })
  const began = deferred()
  void open({ confirm: false }).run.guard('job', () => (began.resolve(), deferred().promise))({})
  await began.promise
  const closed = vi.fn()
  void gate.close().then(closed)
  await vi.advanceTimersByTimeAsync(9999)
  expect(closed).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(closed).toHaveBeenCalled()
})
