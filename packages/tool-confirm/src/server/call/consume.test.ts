import { afterEach, expect, test, vi } from 'vitest'
import { ANA, LOG, LOG_CALL, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import type { GateOptions } from '../index.ts'

afterEach(() => void vi.useRealTimers())

function later(ms: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms })
}

onEveryStore((storage) => {
  async function requested(options: GateOptions = {}) {
    const connect = storage()
    const tools = setup({ store: connect(), ...options })
    const state = await tools.gate.openRun(ANA).request(LOG_CALL)
    const key = { ...ANA, approvalId: state.approvalId }
    const answer = (decision = 'allow') => tools.gate.resolve({ ...key, decision })
    const consume = (call = {}, run = {}, execute: () => unknown = () => tools.execute(LOG)) =>
      tools.gate.openRun({ ...ANA, ...run }).consume({ ...key, ...LOG_CALL, ...call }, execute)
    return { ...tools, connect, state, key, answer, consume }
  }

  test('runs once across runs, and gives a repeat the recorded result', async () => {
    const { gate, state, key, answer, consume, ran } = await requested()
    expect(state).toMatchObject({ status: 'pending', expiresInMs: expect.any(Number) })
    expect(state.choices).toHaveLength(5)
    expect(await consume()).toMatchObject({ message: expect.stringContaining('not been approved') })
    await answer('allow_session')
    const results = await Promise.all([consume(), consume(), consume()])
    expect(results.map(({ status }) => status).sort()).toEqual([
      'already-ran',
      'already-ran',
      'done',
    ])
    expect(await consume()).toMatchObject({ result: { status: 'done', value: 'ok' } })
    expect(await gate.getApproval(key)).toMatchObject({
      status: 'allowed',
      by: 'user',
      decision: 'allow_session',
      outcome: 'done',
    })
    expect(ran).toEqual([LOG])
  })

  test('records a failure, and leaves out a result past the limit', async () => {
    const failed = await requested()
    await failed.answer()
    await failed.consume({}, {}, () => Promise.reject(new Error('disk full')))
    expect(await failed.consume()).toMatchObject({
      result: { status: 'failed', error: 'The tool failed.' },
    })
    const large = await requested({ limits: { resultBytes: 10 } })
    await large.answer()
    await large.consume()
    expect(await large.consume()).toEqual({ status: 'already-ran', message: expect.any(String) })
    expect([failed.ran, large.ran]).toEqual([[], [LOG]])
  })

  test('refuses any other call, and leaves the allow intact', async () => {
    const { answer, consume, ran } = await requested()
    await answer()
    const attempts = await Promise.all([
      consume({ args: { command: 'git push' } }),
      consume({ toolName: 'bash' }),
      consume({ server: 'other' }),
      consume({ approvalId: 'made-up' }),
      consume({}, { user: 'bo' }),
      consume({}, { session: 'chat-2' }),
      consume({}, { hide: ['terminal'] }),
    ])
    expect(new Set(attempts.map(({ status }) => status))).toEqual(new Set(['denied']))
    expect(ran).toEqual([])
    expect((await consume()).status).toBe('done')
  })

  test('expires a request that no process waits for, with one audit event', async () => {
    const { answer, consume, ran, trail } = await requested()
    later(3_600_000)
    const [reply, result] = await Promise.all([answer(), consume()])
    expect([reply, result.status]).toEqual([{ resolved: false, status: 'expired' }, 'expired'])
    expect((await trail()).map(({ status }) => status)).toEqual([undefined, 'expired'])
    expect(ran).toEqual([])
  })

  test('does not honour an allow that was left unused for too long', async () => {
    const { gate, key, answer, consume, ran } = await requested()
    await answer()
    later(3_600_000)
    expect((await consume()).status).toBe('expired')
    expect(await gate.getApproval(key)).toMatchObject({ status: 'allowed', outcome: 'withdrawn' })
    expect(ran).toEqual([])
  })

  test('a call with no deadline can be answered and run long after retention', async () => {
    const { answer, consume, ran } = await requested({ timeoutMs: Infinity })
    later(40 * 86_400_000)
    await answer()
    vi.advanceTimersByTime(3_600_000)
    await consume()
    expect(ran).toEqual([LOG])
  })

  test('counts pending calls per user, and overdue ones make room', async () => {
    const { gate } = await requested({ limits: { pendingPerUser: 1 } })
    const request = (user: string) => gate.openRun({ ...ANA, user }).request(LOG_CALL)
    expect(await request('ana')).toMatchObject({
      status: 'denied',
      message: expect.stringContaining('limits.pendingPerUser (1)'),
    })
    expect((await request('bo')).status).toBe('pending')
    later(3_600_000)
    expect((await request('ana')).status).toBe('pending')
  })

  test('applies the policy of the gate that consumes', async () => {
    const { connect, key, answer } = await requested()
    await answer()
    const strict = setup({ store: connect(), tools: { terminal: { mode: 'deny' } } })
    const result = await strict.gate.openRun(ANA).consume({ ...key, ...LOG_CALL }, strict.execute)
    expect([result.status, strict.ran]).toEqual(['denied', []])
  })

  test('a request outlives the gate that made it', async () => {
    const { gate, connect, key, answer, consume } = await requested()
    await answer()
    await gate.close()
    expect((await consume()).status).toBe('cancelled')
    const next = setup({ store: connect() })
    await next.gate.openRun(ANA).consume({ ...key, ...LOG_CALL }, next.execute)
    expect(next.ran).toEqual([LOG])
  })
})
