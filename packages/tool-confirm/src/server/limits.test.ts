import { execFile } from 'node:child_process'
import { getEventListeners } from 'node:events'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import { ANA, LOG, LOG_CALL, outageProne, routesOf, setup } from '../../test/server/harness.ts'
import { boundedJson } from './bounded-json.ts'
import { createGate, memoryStore } from './index.ts'

const HUGE = 'x'.repeat(1_000_000)
const naming = (limit: string) => expect.stringContaining(`limits.${limit}`)

test.each(['user', 'session', 'scope'])('a huge %s opens and stops no run', async (name) => {
  const gate = createGate()
  const run = { ...ANA, scope: 'turn-1', [name]: HUGE }
  expect(() => gate.openRun(run)).toThrow(`The ${name} is longer than limits.nameLength`)
  const body = vi.fn()
  const response = gate.stream(run, body)
  expect([response.status, (await response.json()).error]).toEqual([413, naming('nameLength')])
  expect(body).not.toHaveBeenCalled()
  await expect(gate.stop(run)).rejects.toThrow('limits.nameLength')
})

test('a huge name in a request gets 413, and never reaches the store', async () => {
  const link = Object.assign(outageProne(memoryStore()), { down: true })
  const { gate } = setup({ store: link.store })
  const routes = routesOf(gate, { user: 'ana', roles: [HUGE] })
  const replies = [
    await routes('DELETE', `runs/${HUGE}?session_id=chat-1`),
    await routes('DELETE', `runs/turn-1?session_id=${HUGE}`),
    await routes('GET', `pending?session_id=${HUGE}`),
    await routes('GET', `approvals/${HUGE}`),
    await routes('GET', 'inbox'),
    await routes('POST', '', { session_id: HUGE, approval_id: 'a', decision: 'allow' }),
    await routesOf(gate, HUGE)('GET', 'rules'),
  ]
  expect(replies).toMatchObject(
    replies.map(() => [413, { resolved: false, error: naming('nameLength') }]),
  )
})

test.each([
  ['toolName', 'nameLength'],
  ['server', 'nameLength'],
  ['toolCallId', 'labelLength'],
  ['agent', 'labelLength'],
  ['message', 'labelLength'],
])('a call with a huge %s is refused, and stored without it', async (field, limit) => {
  const store = memoryStore()
  const run = setup({ store }).gate.openRun({ ...ANA, confirm: false })
  const state = await run.request({ ...LOG_CALL, [field]: HUGE })
  expect(state).toMatchObject({ status: 'denied', message: naming(limit) })
  const stored = [await store.get('ana', state.approvalId), await store.audit('ana', 10)]
  expect(JSON.stringify(stored).length).toBeLessThan(2000)
})

test("one user's waiting calls share a size limit, and an answer makes room", async () => {
  const { open, ran } = setup({ limits: { pendingBytesPerUser: 30 } })
  const first = await open().call()
  expect(await (await open().call()).result).toMatchObject({
    message: naming('pendingBytesPerUser'),
  })
  expect((await open({ user: 'bo' }).call()).asks).toBe(true)
  await first.answer('deny').then(() => first.result)
  await open().answered('allow')
  expect(ran).toEqual([LOG])
})

test('a small guarded call is refused once a large one has taken the room', async () => {
  const { open } = setup({ limits: { pendingBytesPerUser: 1000 } })
  expect((await open().call(['x'.repeat(990)])).asks).toBe(true)
  expect((await open().call(['x'.repeat(10)])).asks).toBe(false)
})

test('brackets inside the text of an answer are not counted as objects', async () => {
  const { gate, open } = setup({ limits: { argsObjects: 1 } })
  const { key } = await open().call()
  const body = { session_id: key.session, approval_id: key.approvalId, decision: 'deny' }
  expect(
    (await routesOf(gate)('POST', '', { ...body, reason: '\\"[[{{', keep_waiting: [] }))[0],
  ).toBe(200)
})

test.each([
  [{ a: undefined, b: () => 1, c: [undefined], d: new Date(0), e: 'é' }],
  [{ file: Buffer.from('ab'), view: new Uint8Array(2) }],
  ['text'],
])('bounded JSON is plain JSON up to the last byte (%#)', (value) => {
  const json = JSON.stringify(value)
  const size = Buffer.byteLength(json)
  expect([boundedJson(value, size), boundedJson(value, size - 1)]).toEqual([json, undefined])
})

test("runs leave nothing on the host's signal, and still follow it", () => {
  const controller = new AbortController()
  const { signal } = createGate().openRun({ ...ANA, signal: controller.signal })
  expect(getEventListeners(controller.signal, 'abort')).toEqual([])
  controller.abort('shutting down')
  expect(signal.reason).toBe('shutting down')
})

test('a call asks the store only for its own tool, and a list only for its own chat', async () => {
  const inner = memoryStore()
  const [rules, pending] = [vi.fn(inner.rules.bind(inner)), vi.fn(inner.pending.bind(inner))]
  const { gate, open } = setup({ store: { ...inner, rules, pending } })
  await open().answered('allow_session')
  await routesOf(gate)('GET', 'pending?session_id=chat-2')
  expect(new Set(rules.mock.calls.map(([, , toolName]) => toolName))).toEqual(new Set(['terminal']))
  expect(pending.mock.calls.map(([, , filter]) => filter?.session)).toEqual(['chat-1', 'chat-2'])
})

test(
  'on a 256 MB heap, large input works or is refused by name',
  { timeout: 180_000 },
  async () => {
    const script = join(import.meta.dirname, '../../test/server/small-heap-process.ts')
    const flags = ['--no-warnings', '--expose-gc', '--max-old-space-size=256']
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, script])
    const { finishedMb, ...results } = JSON.parse(stdout)
    const ranUnshown = expect.stringMatching(/^done: .*limits\.frameBytes/)
    expect(results).toEqual({
      objects: naming('argsObjects'),
      objectsInAnswer: naming('argsObjects'),
      objectsAtLimit: 'done: ok',
      numbersAtLimit: 'done: ok',
      numbersInAnswer: expect.stringContaining('"resolved":true'),
      bytes: ranUnshown,
      nestedBuffer: ranUnshown,
      bytesNearLimit: ranUnshown,
      keptBytes: 'done',
      waiting: expect.objectContaining({
        status: 'denied',
        message: naming('pendingBytesPerUser'),
      }),
      inbox: 30,
      runsKept: 0,
    })
    expect(finishedMb).toBeLessThan(10)
  },
)
