import { afterEach, expect, test, vi } from 'vitest'
import { ANA, deferred, LOG, setup } from '../../../test/server/harness.ts'
import { readHello } from '../../protocol/wire.ts'

afterEach(() => void vi.useRealTimers())

function read(response: Response) {
  const reader = response.body!.getReader()
  const next = async () => new TextDecoder().decode((await reader.read()).value)
  async function approvalId(): Promise<string> {
    const text = await next()
    return text.includes('tool_start') ? JSON.parse(text.slice(6)).approval_id : approvalId()
  }
  return { next, approvalId, cancel: () => reader.cancel() }
}

async function framesOf(response: Response) {
  const lines = (await response.text()).split('\n').filter((line) => line.startsWith('data: '))
  return lines.map((line) => (line === 'data: [DONE]' ? 'DONE' : JSON.parse(line.slice(6))))
}

test("sends the run's frames and the host's, unbuffered, and ends with [DONE]", async () => {
  const { gate, execute } = setup()
  const response = gate.stream({ ...ANA, confirm: false }, async (run, write) => {
    write({ text: 'two\nlines' })
    await run.guard('terminal', execute)(LOG)
  })
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': expect.stringContaining('text/event-stream'),
    'cache-control': expect.stringContaining('no-transform'),
    'x-accel-buffering': 'no',
  })
  expect(await framesOf(response)).toMatchObject([
    { text: 'two\nlines' },
    { type: 'tool_start' },
    { type: 'tool_decision' },
    { type: 'tool_end' },
    'DONE',
  ])
})

test('keeps the stream alive through a ten-minute wait, and leaves no timer', async () => {
  vi.useFakeTimers()
  const { gate, execute, ran } = setup()
  const stream = read(gate.stream(ANA, (run) => run.guard('terminal', execute)(LOG)))
  const approvalId = await stream.approvalId()
  for (let beat = 0; beat < 40; beat++) {
    await vi.advanceTimersByTimeAsync(15_000)
    expect(await stream.next()).toBe(': keep-alive\n\n')
  }
  await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
  while (await stream.next());
  expect([ran, vi.getTimerCount()]).toEqual([[LOG], 0])
})

test('a throw closes the open calls and becomes an error frame', async () => {
  const { gate, execute, ran } = setup()
  const response = gate.stream(ANA, (run) => {
    void run.guard('terminal', execute)(LOG)
    throw new Error('The model is down')
  })
  expect((await framesOf(response)).slice(-3)).toMatchObject([
    { type: 'tool_end', status: 'cancelled' },
    { error: { message: 'Something went wrong on the server.' } },
    'DONE',
  ])
  expect(ran).toEqual([])
})

test.each([
  [undefined, 'cancelled', []],
  ['wait', 'done', [LOG]],
] as const)('with onDisconnect %s, a later allow gives %s', async (onDisconnect, status, runs) => {
  const { gate, execute, ran } = setup()
  const ended = deferred<string>()
  const stream = read(
    gate.stream({ ...ANA, onDisconnect }, async (run, write) => {
      const result = await run.guard('terminal', execute)(LOG)
      write({ text: 'Nobody reads this' })
      ended.resolve(result.status)
    }),
  )
  const approvalId = await stream.approvalId()
  await stream.cancel()
  await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
  expect([await ended.promise, ran]).toEqual([status, runs])
})

test('a Stop that comes too late for its call still ends the run', async () => {
  const { gate, execute } = setup()
  const stopped = deferred<unknown>()
  const stream = read(
    gate.stream({ ...ANA, confirm: false, onDisconnect: 'wait' }, async (run) => {
      run.signal.addEventListener('abort', stopped.resolve)
      await run.guard('terminal', execute)(LOG)
      await stopped.promise
    }),
  )
  const url = `http://app.test/tool-confirm/approvals/${await stream.approvalId()}?session_id=chat-1`
  const handle = gate.handler({ authenticate: () => 'ana' })
  expect((await handle(new Request(url, { method: 'DELETE' }))).status).toBe(409)
  expect(await stopped.promise).toBeInstanceOf(Event)
})

test('a frame past the limit is named, and a card still ends', async () => {
  const { gate } = setup({ limits: { frameBytes: 1000 } })
  const response = gate.stream({ ...ANA, confirm: false }, async (run, write) => {
    write(await run.guard('read', () => 'x'.repeat(1000))({}))
  })
  expect((await framesOf(response)).slice(2)).toMatchObject([
    { status: 'done', result: expect.stringContaining('limits.frameBytes') },
    { error: { message: expect.stringContaining('limits.frameBytes') } },
    'DONE',
  ])
})

test('names its run and its keep-alive interval first, where other readers pass over it', async () => {
  const { gate } = setup()
  const scope = deferred<string>()
  const first = await read(gate.stream(ANA, (run) => scope.resolve(run.scope))).next()
  expect(first).toMatch(/^: .*\n\n$/)
  const hello = { scope: await scope.promise, session_id: ANA.session, keep_alive_ms: 5000 }
  expect(readHello(first.slice(1))).toEqual(hello)
  expect(readHello(' keep-alive') ?? readHello('tool-confirm {')).toBeUndefined()
})

test('a card gets through a proxy that holds the last chunk back, within a second', async () => {
  vi.useFakeTimers()
  const { gate, execute } = setup()
  const stream = read(gate.stream(ANA, (run) => run.guard('terminal', execute)(LOG)))
  await stream.approvalId()
  const followed = vi.fn()
  void stream.next().then(followed)
  await vi.advanceTimersByTimeAsync(500)
  expect(followed).toHaveBeenCalledWith(': keep-alive\n\n')
})

test.each([
  ['abort', true],
  ['wait', false],
] as const)(
  'with onDisconnect %s, a stream that nobody reads ends',
  async (onDisconnect, aborts) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { gate } = setup({ limits: { unreadBytes: 10_000 } })
    const aborted = deferred<boolean>()
    const response = gate.stream({ ...ANA, onDisconnect }, async (run, write) => {
      for (let frame = 0; frame < 100 && !run.signal.aborted; frame++) {
        write({ text: 'x'.repeat(1000) })
        await Promise.resolve()
      }
      aborted.resolve(run.signal.aborted)
    })
    expect(await aborted.promise).toBe(aborts)
    await expect(response.text()).rejects.toThrow('limits.unreadBytes')
    expect(logged).toHaveBeenCalledOnce()
    logged.mockRestore()
  },
)

test('a client that reads gets a stream of any length', async () => {
  const { gate } = setup({ limits: { unreadBytes: 10_000 } })
  const response = gate.stream(ANA, async (_run, write) => {
    for (let frame = 0; frame < 100; frame++) {
      write({ text: 'x'.repeat(1000) })
      await new Promise(setImmediate)
    }
  })
  expect(await framesOf(response)).toHaveLength(101)
})

test('a turn outlives its client while a call waits for a second person', async () => {
  const { gate, execute, ran } = setup({ tools: { refund: { approvers: ['finance'] } } })
  const ended = deferred<{ status: string }>()
  const stream = read(
    gate.stream(ANA, (run) => run.guard('refund', execute)({}).then(ended.resolve)),
  )
  const approvalId = await stream.approvalId()
  await stream.cancel()
  const actor = { user: 'bo', roles: ['finance'] }
  await gate.resolve({ ...ANA, approvalId, decision: 'allow', actor })
  expect([(await ended.promise).status, ran]).toEqual(['done', [{}]])
})
