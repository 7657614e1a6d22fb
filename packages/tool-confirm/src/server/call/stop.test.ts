import { afterEach, expect, test, vi } from 'vitest'
import {
  ANA,
  countTimers,
  deferred,
  holdable,
  LOG,
  LOG_CALL,
  routesOf,
  setup,
  until,
} from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import { type GateStore, memoryStore } from '../index.ts'

afterEach(() => void vi.useRealTimers())

const TURN = { ...ANA, scope: 'turn-1' }

onEveryStore((storage) => {
  /** A gate, and another on the same store that stands for a second process. */
  function twoGates() {
    const connect = storage()
    const { store, hold } = holdable(connect())
    return { ...setup({ store }), hold, other: setup({ store: connect() }).gate }
  }

  test('after Always allow, nothing starts once the run is stopped', async () => {
    const { open, other, ran, trail } = twoGates()
    await open().answered('allow_session')
    const { call } = open(TURN)
    await (
      await call()
    ).result
    expect(await other.stop(TURN)).toEqual({ cancelled: [] })
    for (const later of [await call(), await call({ command: 'git push' })]) {
      expect([later.asks, (await later.result).status]).toEqual([false, 'cancelled'])
    }
    expect((await trail()).at(-1)).toMatchObject({ status: 'cancelled', by: 'user' })
    expect(ran).toHaveLength(2)
  })

  test('a Stop that comes before its run opens still holds', async () => {
    const { open, other, ran } = twoGates()
    await other.stop(TURN)
    const { run, call } = open({ ...TURN, confirm: false })
    expect((await (await call()).result).status).toBe('cancelled')
    expect((await run.request(LOG_CALL)).status).toBe('cancelled')
    expect([run.signal.aborted, ran]).toEqual([true, []])
  })

  test('aborts the signal of a run in which no call has asked', async () => {
    const { gate, open, other } = twoGates()
    const { signal } = open(TURN).run
    const body = gate.stream(TURN, (run) => until(() => run.signal.aborted)).text()
    await other.stop(TURN)
    await until(() => signal.aborted)
    expect(await body).toContain('[DONE]')
  })

  test("cancels the run's waiting calls, and no other run's", async () => {
    const { gate, open, other, ran } = twoGates()
    const { call, run } = open(TURN)
    const [guarded, requested] = [await call(), await run.request(LOG_CALL)]
    const bystanders = await Promise.all(
      [{ scope: 'turn-2' }, { session: 'chat-2' }, { user: 'bo' }].map((differs) =>
        open({ ...TURN, ...differs }).call(),
      ),
    )
    const { cancelled } = await other.stop(TURN)
    expect(cancelled.sort()).toEqual([guarded.key.approvalId, requested.approvalId].sort())
    expect((await guarded.result).status).toBe('cancelled')
    expect(await guarded.answer('allow')).toEqual({ resolved: false, status: 'cancelled' })
    expect(await gate.stop(TURN)).toEqual({ cancelled: [] })
    expect(ran).toEqual([])
    for (const { answer, result } of bystanders) await answer('allow').then(() => result)
    expect(ran).toHaveLength(3)
  })

  test.each(['pending', 'allowed', 'started'])(
    'a Stop just ahead of the %s write runs nothing and saves no rule',
    async (phase) => {
      const { gate, open, other, hold, ran } = twoGates()
      const writing = hold(phase)
      const ended = open(TURN)
        .call()
        .then(async ({ answer, result }) => {
          await answer(phase === 'started' ? 'allow' : 'allow_always')
          return result
        })
      await writing.reached
      await other.stop(TURN)
      writing.release()
      expect((await ended).status).toBe('cancelled')
      expect([ran, await gate.listRules(ANA)]).toEqual([[], []])
    },
  )

  test('withdraws an unused allow, whichever of its two runs is stopped', async () => {
    const { gate, other, execute, ran } = twoGates()
    for (const stopped of ['asked', 'consuming']) {
      const scope = (name: string) => ({ ...ANA, scope: `${name} when ${stopped}` })
      const { approvalId } = await gate.openRun(scope('asked')).request(LOG_CALL)
      await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
      await other.stop(scope(stopped))
      const run = gate.openRun(scope('consuming'))
      expect((await run.consume({ approvalId, ...LOG_CALL }, execute)).status).toBe('cancelled')
      expect(await gate.getApproval({ ...ANA, approvalId })).toMatchObject({ outcome: 'withdrawn' })
      expect(run.signal.aborted).toBe(stopped === 'consuming')
    }
    expect(ran).toEqual([])
  })

  test('an allow of a stopped run reads as withdrawn, and one that ran as run', async () => {
    const { gate, other, execute, ran } = twoGates()
    const run = gate.openRun({ ...TURN, confirm: false })
    const [used, unused] = [await run.request(LOG_CALL), await run.request(LOG_CALL)]
    await run.consume({ ...used, ...LOG_CALL }, execute)
    await other.stop(TURN)
    expect(await other.getApproval({ ...ANA, ...unused })).toMatchObject({ outcome: 'withdrawn' })
    expect(await other.getApproval({ ...ANA, ...used })).toMatchObject({ outcome: 'done' })
    expect((await run.consume({ ...used, ...LOG_CALL }, execute)).status).toBe('already-ran')
    expect(ran).toEqual([LOG])
  })
})

test('DELETE runs/:scope stops the run that the frames name, for its own user only', async () => {
  const { gate, open, ran } = setup()
  const { start, result, key } = await open({ scope: 'a/b c' }).call()
  const path = `runs/${encodeURIComponent(start.scope!)}?session_id=${start.session_id}`
  const stopped = (cancelled: string[]) => [200, { stopped: true, cancelled }]
  expect(await routesOf(gate, 'bo')('DELETE', path)).toEqual(stopped([]))
  expect((await routesOf(gate)('DELETE', 'runs/x'))[0]).toBe(400)
  expect(await routesOf(gate)('DELETE', path)).toEqual(stopped([key.approvalId]))
  expect([(await result).status, ran]).toEqual(['cancelled', []])
})

test('a tool that is running sees the signal, and its outcome is kept', async () => {
  const { gate, open } = setup()
  const { run } = open({ ...TURN, confirm: false })
  const began = deferred()
  const result = run.guard('job', () => {
    began.resolve()
    return new Promise((resolve) => run.signal.addEventListener('abort', () => resolve('half')))
  })({})
  await began.promise
  await gate.stop(TURN)
  expect(await result).toEqual({ status: 'done', value: 'half' })
})

test('Stop does not wait for a slow review', async () => {
  const asked = deferred()
  const { gate, open, ran } = setup({ review: () => (asked.resolve(), new Promise(() => {})) })
  const calling = open(TURN).call()
  await asked.promise
  await gate.stop(TURN)
  expect([(await (await calling).result).status, ran]).toEqual(['cancelled', []])
})

test('cancelling one requested call leaves its scope usable', async () => {
  const { gate } = setup()
  const [first, second] = [gate.openRun(TURN), gate.openRun(TURN)]
  await gate.cancel({ ...ANA, ...(await first.request(LOG_CALL)) })
  const { approvalId } = await second.request(LOG_CALL)
  await setup().open().call()
  expect(await gate.listWaiting(ANA)).toMatchObject([{ approvalId, scope: TURN.scope }])
})

test('a run is watched only once its signal is read, and until it ends or idles', async () => {
  countTimers()
  let watches = 0
  const watchRun: GateStore['watchRun'] = () => (watches++, () => watches--)
  const { gate, execute } = setup({ store: { ...memoryStore(), watchRun } })
  const run = gate.openRun({ ...ANA, confirm: false })
  await run.consume({ ...(await run.request(LOG_CALL)), ...LOG_CALL }, execute)
  expect([watches, vi.getTimerCount()]).toEqual([0, 0])
  expect([run.signal.aborted, watches]).toEqual([false, 1])
  run.end()
  expect([run.signal.aborted, watches, vi.getTimerCount()]).toEqual([false, 0, 0])
  expect(await run.guard('job', () => watches)({})).toMatchObject({ value: 1 })
  expect([watches, vi.getTimerCount()]).toEqual([0, 0])

  const signals = Array.from({ length: 1500 }, () => gate.openRun(ANA).signal)
  expect(watches).toBe(1000)
  await vi.advanceTimersByTimeAsync(300_000)
  expect([watches, vi.getTimerCount(), signals.some(({ aborted }) => aborted)]).toEqual([
    0,
    0,
    false,
  ])
})

test("a Stop outlasts an unused allow that is valid for longer than the store's retention", async () => {
  const options = { store: memoryStore({ retentionMs: 1000 }), timeoutMs: 1000 }
  const { gate } = setup(options)
  const run = gate.openRun({ ...ANA, scope: 'turn', timeoutMs: 60_000 })
  const { approvalId } = await run.request(LOG_CALL)
  await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
  await gate.stop({ ...ANA, scope: 'turn' })

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 30_000)
  const other = setup(options)
  await other.gate.openRun(ANA).request(LOG_CALL)
  const result = await other.gate.openRun(ANA).consume({ approvalId, ...LOG_CALL }, other.execute)
  clock.mockRestore()
  expect([result.status, other.ran]).toEqual(['cancelled', []])
})
