import { afterEach, expect, test, vi } from 'vitest'
import { ANA, holdable, LOG, LOG_CALL, setup, until } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import { messageOf } from '../../core/values.ts'
import { type GateStore, memoryStore } from '../index.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

onEveryStore((storage) => {
  function start() {
    const { store, hold } = holdable(storage()())
    return { hold, ...setup({ store }) }
  }

  test('a rule saved while a matching call is being registered answers that call', async () => {
    const { open, hold, ran } = start()
    const first = await open().call()
    const registering = hold('pending')
    const second = open().call()
    await registering.reached
    await first.answer('allow_session')
    registering.release()
    await first.result
    await (
      await second
    ).result
    expect(ran).toHaveLength(2)
  })

  test('deny_session stops a call that is allowed and has not started', async () => {
    const { gate, open, hold, ran, trail } = start()
    const [first, second] = [await open().call(), await open().call()]
    const starting = hold('started')
    await first.answer('allow')
    await starting.reached
    await second.answer('deny_session')
    starting.release()
    expect(await first.result).toMatchObject({ message: expect.stringContaining('blocked') })
    expect(await gate.getApproval(first.key)).toMatchObject({ outcome: 'withdrawn' })
    expect((await trail()).map(({ type }) => type)).not.toContain('execution_started')
    expect(ran).toEqual([])
  })

  test("revoking a rule stops what it allowed, but not what the person's own answer did", async () => {
    const { gate, open, execute, ran } = start()
    const { run } = open()
    const byUser = await run.request(LOG_CALL)
    await gate.resolve({ ...ANA, ...byUser, decision: 'allow_session' })
    const byRule = await run.request(LOG_CALL)
    await gate.revokeRule({ user: 'ana', ruleId: byRule.rule!.id })
    expect(await run.consume({ ...byRule, ...LOG_CALL }, execute)).toMatchObject({
      message: expect.stringContaining('revoked'),
    })
    expect((await run.consume({ ...byUser, ...LOG_CALL }, execute)).status).toBe('done')
    expect(ran).toEqual([LOG])
  })

  test.each(['pending', 'started'])('an abort during the %s write runs nothing', async (phase) => {
    const { gate, open, hold, ran } = start()
    const controller = new AbortController()
    const writing = hold(phase)
    const calling = open({ signal: controller.signal, confirm: phase === 'pending' }).call()
    await writing.reached
    controller.abort()
    writing.release()
    const { result, key } = await calling
    expect((await result).status).toBe('cancelled')
    expect((await gate.getApproval(key))?.message).toContain('cancelled')
    expect(ran).toEqual([])
  })

  test('an allow that beats an abort is withdrawn', async () => {
    const { open, hold, ran } = start()
    const controller = new AbortController()
    const { answer, result } = await open({ signal: controller.signal }).call()
    const cancelling = hold('closed')
    controller.abort()
    await cancelling.reached
    expect((await answer('allow')).resolved).toBe(true)
    cancelling.release()
    expect((await result).status).toBe('cancelled')
    expect(ran).toEqual([])
  })

  test("consume cannot take a guarded call's allow from it", async () => {
    const { open, hold, execute, ran } = start()
    const { key, answer, result } = await open().call()
    const starting = hold('started')
    await answer('allow')
    await starting.reached
    expect((await open().run.consume({ ...key, ...LOG_CALL }, execute)).status).toBe('denied')
    starting.release()
    expect([(await result).status, ran]).toEqual(['done', [LOG]])
  })

  test('many rules saved at once all hold, and each call runs once', async () => {
    const { gate, open, ran } = start()
    const calls = await Promise.all(Array.from({ length: 60 }, (_, n) => open().call({}, `t${n}`)))
    await Promise.all(calls.map(({ answer }) => answer('allow_session')))
    await Promise.all(calls.map(({ result }) => result))
    expect([ran.length, (await gate.listRules(ANA)).length]).toEqual([60, 60])
  })
})

test('a call whose process has gone is cancelled, not allowed into the void', async () => {
  vi.useFakeTimers()
  const store = memoryStore()
  let alive = true
  const renewLease: GateStore['renewLease'] = (gate, ms) => store.renewLease(gate, alive ? ms : 0)
  const { key } = await setup({ store: { ...store, renewLease } })
    .open()
    .call()
  const { gate } = setup({ store })
  await vi.advanceTimersByTimeAsync(60_000)
  expect((await gate.getApproval(key))?.status).toBe('pending')
  alive = false
  await vi.advanceTimersByTimeAsync(15_000)
  expect(await gate.resolve({ ...key, decision: 'allow_always' })).toEqual({
    resolved: false,
    status: 'cancelled',
  })
})

const FAULTS = {
  throws: () => JSON.parse('connection reset'),
  rejects: () => Promise.reject(new Error('connection reset')),
  hangs: () => new Promise(() => {}),
}

// A call that asks uses the store five times before the tool may run.
const steps = [1, 2, 3, 4, 5]
test.each(Object.entries(FAULTS).flatMap(([kind, fail]) => steps.map((n) => ({ kind, fail, n }))))(
  'nothing runs when the store $kind from its use $n on',
  async ({ fail, n }) => {
    const inner = memoryStore()
    let uses = 0
    const flaky = Object.fromEntries(
      (['commit', 'get', 'rules'] as const).map((name) => [
        name,
        (...args: unknown[]) =>
          ++uses < n ? Reflect.apply(Reflect.get(inner, name), inner, args) : fail(),
      ]),
    )
    const store = { ...inner, ...flaky }
    const { open, ran } = setup({ store, limits: { storeMs: 5 }, onError: messageOf })
    const controller = new AbortController()
    const { asks, answer, result } = await open({ signal: controller.signal }).call()
    const failure =
      asks &&
      (await answer('allow').then(
        () => '',
        (error: Error) => error.message,
      ))
    if (failure) controller.abort()
    const { message } = (await result) as { message: string }
    expect(failure || message).toMatch(/approval store failed.*(connection |limits\.storeMs)/)
    expect(ran).toEqual([])
  },
)

test('a write that lands after its time limit leaves nothing to answer', async () => {
  const inner = memoryStore()
  const { store, hold } = holdable(inner)
  const { open, ran } = setup({ store, limits: { storeMs: 5 } })
  const registering = hold('pending')
  const { result, answer } = await open().call()
  expect((await result).status).toBe('denied')
  registering.release()
  await until(async () => (await inner.audit('ana', 1)).events.length)
  expect((await answer('allow')).resolved).toBe(false)
  expect(ran).toEqual([])
})

test('a tool that ran is reported as done even if its outcome cannot be stored', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const inner = memoryStore()
  const commit: GateStore['commit'] = (change) =>
    change.from === 'started' ? FAULTS.rejects() : inner.commit(change)
  const { open, ran } = setup({ store: { ...inner, commit } })
  expect(await open().answered('allow')).toEqual({ status: 'done', value: 'ok' })
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('outcome was not recorded'))
  expect(ran).toEqual([LOG])
})

test('nothing runs when a waiting call is woken and cannot read its verdict', async () => {
  const store = memoryStore()
  const watch: GateStore['watch'] = (user, id, wake) => store.watch(user, id, () => wake())
  const { open, ran } = setup({
    store: { ...store, watch, get: FAULTS.rejects },
    limits: { storeMs: 5 },
  })
  const { key, result } = await open().call()
  await setup({ store }).gate.resolve({ ...key, decision: 'allow' })
  expect(await result).toMatchObject({ message: expect.stringContaining('store failed') })
  expect(ran).toEqual([])
})

test('parallel calls keep their order on a store that answers the later ones first', async () => {
  const inner = memoryStore()
  const slowFirst = <Args extends unknown[], Result>(method: (...args: Args) => Result) => {
    let delay = 30
    return async (...args: Args): Promise<Awaited<Result>> => {
      await new Promise((resolve) => setTimeout(resolve, (delay = Math.max(0, delay - 10))))
      return await method(...args)
    }
  }
  const [rules, commit] = [slowFirst(inner.rules.bind(inner)), slowFirst(inner.commit.bind(inner))]
  const { call, frames } = setup({ store: { ...inner, rules, commit } }).open()
  await Promise.all([0, 1, 2].map((n) => call({ n })))
  expect(frames).toMatchObject([0, 1, 2].map((n) => ({ arguments: { n } })))
})
