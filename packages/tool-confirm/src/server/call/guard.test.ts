import { createHash } from 'node:crypto'
import { getEventListeners } from 'node:events'
import { afterEach, expect, test, vi } from 'vitest'
import { ANA, countTimers, deferred, LOG, LOG_CALL, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'

afterEach(() => void vi.useRealTimers())

onEveryStore((storage) => {
  const start = (options = {}) => setup({ store: storage()(), ...options })

  test('runs only after an allow, once, and a second answer changes nothing', async () => {
    const { open, ran, trail } = start()
    const { call, frames } = open()
    const { answer, result } = await call()
    expect(ran).toEqual([])
    expect(await answer('allow')).toEqual({ resolved: true, status: 'allowed' })
    expect(await answer('deny')).toEqual({ resolved: false, status: 'allowed' })
    expect(await result).toEqual({ status: 'done', value: 'ok' })
    expect(await answer('allow')).toEqual({ resolved: false, status: 'allowed' })
    expect(ran).toEqual([LOG])
    expect(frames).toMatchObject([
      { type: 'tool_start', arguments: LOG, awaiting_confirmation: true, cancellable: true },
      { type: 'tool_decision', status: 'allowed', by: 'user', decision: 'allow_once' },
      { type: 'tool_end', status: 'done', result: 'ok' },
    ])
    expect(await trail()).toMatchObject([
      { type: 'requested', ...ANA, toolName: 'terminal' },
      { type: 'decided', status: 'allowed', by: 'user' },
      { type: 'execution_started' },
      { type: 'execution_finished', outcome: 'done' },
    ])
  })

  test('tells the model of a denial and its reason', async () => {
    const { open, ran } = start()
    const { answer, result } = await open().call()
    await answer('deny', { reason: 'Not on main' })
    expect(await answer('allow')).toEqual({ resolved: false, status: 'denied' })
    expect(await result).toEqual({
      status: 'denied',
      message: expect.stringMatching(/user denied.*Not on main/),
    })
    expect(ran).toEqual([])
  })

  test('leaves a request intact after every kind of wrong answer', async () => {
    const { open, ran } = start()
    const { answer, result } = await open().call()
    for (const wrong of [
      { user: 'bo' },
      { session: 'x' },
      { session: undefined },
      { approvalId: 'x' },
    ]) {
      expect(await answer('allow', wrong)).toEqual({ resolved: false })
    }
    for (const wrong of [
      { decision: 'yes' },
      { call: { ...LOG_CALL, args: { command: 'git push' } } },
      { call: { ...LOG_CALL, toolName: 'bash' } },
      { call: { ...LOG_CALL, server: 'other' } },
      { editedArgs: { command: 'git push' } },
    ]) {
      expect(await answer('allow', wrong)).toEqual({
        resolved: false,
        error: expect.any(String),
        why: expect.anything(),
      })
    }
    expect(ran).toEqual([])
    await answer('allow', { call: LOG_CALL })
    await result
    expect(ran).toEqual([LOG])
  })

  test('expires, and says so', async () => {
    const { open, ran, trail } = start()
    const { answer, result } = await open({ timeoutMs: 5 }).call()
    expect(await result).toEqual({ status: 'expired', message: expect.stringContaining('expired') })
    expect(await answer('allow')).toEqual({ resolved: false, status: 'expired' })
    expect((await trail()).map(({ status }) => status)).toEqual([undefined, 'expired'])
    expect(ran).toEqual([])
  })

  test('hears an answer that lands on another gate', async () => {
    const connect = storage()
    const [here, there] = [setup({ store: connect() }), setup({ store: connect() })]
    const { key, result } = await here.open().call()
    await there.gate.resolve({ ...key, decision: 'allow' })
    expect((await result).status).toBe('done')
    expect([here.ran, there.ran]).toEqual([[LOG], []])
  })

  test('closing cancels waits, and still records a tool that was running', async () => {
    const connect = storage()
    const { gate, open, ran } = setup({ store: connect() })
    const [began, end] = [deferred(), deferred()]
    const slow = open({ confirm: false }).run.guard(
      'slow',
      () => (began.resolve(), end.promise),
    )({})
    await began.promise
    const { key, result } = await open().call()
    const idle = open().run.signal
    await gate.close()
    end.resolve()
    expect([(await result).status, (await slow).status]).toEqual(['cancelled', 'done'])
    expect(idle.aborted).toBe(true)
    expect((await (await open({ confirm: false }).call()).result).status).toBe('cancelled')
    const later = setup({ store: connect() })
    expect(await later.gate.getApproval(key)).toMatchObject({ status: 'cancelled' })
    expect((await later.trail()).at(-1)).toMatchObject({ toolName: 'slow', outcome: 'done' })
    expect(ran).toEqual([])
  })

  test('shows parallel calls in the order they were made, and keeps one id apart', async () => {
    const { gate, open, execute, ran } = start()
    const shown = deferred()
    const starts: { id: string; n: number }[] = []
    const { run } = open({
      emit(frame) {
        if (frame.type !== 'tool_start') return
        const { n } = frame.arguments as { n: number }
        if (starts.push({ id: frame.approval_id, n }) === 3) shown.resolve()
      },
    })
    await run.request(LOG_CALL)
    const job = run.guard('job', execute)
    const args = [{ n: 0, big: 'x'.repeat(1e6) }, { n: 1 }, { n: 2 }]
    const results = Promise.all(args.map((each) => job(each, { toolCallId: 'call_0' })))
    await shown.promise
    for (const { id, n } of starts) {
      await gate.resolve({ ...ANA, approvalId: id, decision: n === 1 ? 'allow' : 'deny' })
    }
    await results
    expect(starts.map(({ n }) => n)).toEqual([0, 1, 2])
    expect(ran).toEqual([{ n: 1 }])
  })
})

test('runs the snapshot, whoever changes their copy of the arguments', async () => {
  const review = ({ args }: { args: unknown }) =>
    void Object.assign(args as object, { b: 'review' })
  const { open, ran } = setup({ review })
  const args = { b: 'asked', a: [1] }
  const calling = open().call(args, 'job')
  args.a.push(2)
  const { start, answer, result } = await calling
  Object.assign(start.arguments as object, { b: 'frame' })
  await answer('allow')
  await result
  expect(JSON.stringify(ran)).toBe('[{"b":"asked","a":[1]}]')
  expect(start.args_digest).toBe(createHash('sha256').update('{"a":[1],"b":"asked"}').digest('hex'))
})

test('reports a tool that throws as failed, and a value with no JSON form as done', async () => {
  const { run, frames } = setup().open({ confirm: false })
  const error = new Error('disk full')
  expect(await run.guard('a', () => Promise.reject(error))({})).toEqual({ status: 'failed', error })
  expect(await run.guard('b', () => 1n)({})).toEqual({ status: 'done', value: 1n })
  expect(frames.filter(({ type }) => type === 'tool_end')).toMatchObject([
    { status: 'failed', result: 'The tool failed.' },
    { status: 'done', result: expect.stringContaining('cannot be shown') },
  ])
})

test('takes an answer given from inside emit', async () => {
  const { gate, execute, ran } = setup()
  const run = gate.openRun({
    ...ANA,
    emit: ({ approval_id }) => gate.resolve({ ...ANA, approvalId: approval_id, decision: 'allow' }),
  })
  await run.guard('terminal', execute)(LOG)
  expect(ran).toEqual([LOG])
})

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('socket closed'))],
])('cancels a waiting call whose emit %s', async (_, emit) => {
  const { gate, execute, ran } = setup()
  const result = await gate.openRun({ ...ANA, emit }).guard('terminal', execute)(LOG)
  expect(result).toMatchObject({
    status: 'cancelled',
    message: expect.stringContaining('not be shown'),
  })
  expect(ran).toEqual([])
})

test('an abort leaves no timer, listener or pending record', async () => {
  countTimers()
  const { open, ran } = setup()
  const controller = new AbortController()
  const { call, run } = open({ signal: controller.signal })
  const calls = [await call(), await call()]
  const { signal } = run
  controller.abort()
  for (const { result, answer } of [...calls, await call()]) {
    expect((await result).status).toBe('cancelled')
    expect(await answer('allow')).toEqual({ resolved: false, status: 'cancelled' })
  }
  expect(signal.aborted).toBe(true)
  expect(vi.getTimerCount()).toBe(0)
  expect(getEventListeners(controller.signal, 'abort')).toEqual([])
  expect(ran).toEqual([])
})

test('a finished call leaves no listener on a signal that lives on', async () => {
  const { signal } = new AbortController()
  await setup().open({ signal }).answered('allow')
  expect(getEventListeners(signal, 'abort')).toEqual([])
})

test.each([Infinity, 2 ** 32])('a timeoutMs of %d does not fire early', async (timeoutMs) => {
  vi.useFakeTimers()
  const { answer, result, start } = await setup({ timeoutMs }).open().call()
  expect(start.expires_in_ms).toBe(timeoutMs === Infinity ? undefined : timeoutMs)
  await vi.advanceTimersByTimeAsync(2 * 3_600_000)
  await answer('allow')
  expect((await result).status).toBe('done')
})

test('marks a repeat of a denied call, and stops asking after three denials', async () => {
  const { open, ran } = setup()
  const { call } = open()
  for (const repeat of [undefined, true, true]) {
    const { start, answer, result } = await call()
    expect(start.repeat).toBe(repeat)
    await answer('deny')
    await result
  }
  expect(await (await call()).result).toMatchObject({ message: expect.stringContaining('3 times') })
  expect((await call({ command: 'git status' })).asks).toBe(true)
  expect((await open().call()).asks).toBe(true)
  expect(ran).toEqual([])
})
