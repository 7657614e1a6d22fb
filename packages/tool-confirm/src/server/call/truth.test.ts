import { afterEach, expect, test, vi } from 'vitest'
import {
  ANA,
  deferred,
  holdable,
  LOG,
  LOG_CALL,
  outageProne,
  routesOf,
  setup,
} from '../../../test/server/harness.ts'
import { messageOf } from '../../core/values.ts'
import { memoryStore } from '../index.ts'

afterEach(() => void vi.useRealTimers())

const bodyFor = ({ approvalId }: { approvalId: string }, decision: string, more = {}) => ({
  session_id: ANA.session,
  approval_id: approvalId,
  decision,
  ...more,
})

test.each(['allow_session', 'deny_session'])(
  '%s leaves alone the calls that the page names',
  async (decision) => {
    const { gate, open, ran } = setup()
    const { call } = open()
    const [first, kept, released] = [await call(), await call(), await call()]
    await routesOf(gate)(
      'POST',
      '',
      bodyFor(first.key, decision, { keep_waiting: [kept.key.approvalId] }),
    )
    await Promise.all([first.result, released.result])
    expect(await kept.answer('deny')).toEqual({ resolved: true, status: 'denied' })
    await kept.result
    expect(ran).toHaveLength(decision === 'allow_session' ? 2 : 0)
  },
)

test('a keep_waiting that is not a list of ids is refused before anything runs', async () => {
  const { gate, open, ran } = setup()
  const { key } = await open().call()
  expect(
    await routesOf(gate)('POST', '', bodyFor(key, 'allow_session', { keep_waiting: 'a' })),
  ).toMatchObject([
    400,
    { resolved: false, error: expect.stringContaining('array of approval ids') },
  ])
  expect(ran).toEqual([])
})

test('an answer that comes after an edited allow is told what ran', async () => {
  const { gate, open, ran } = setup({ tools: { terminal: { validate: () => true } } })
  const editedArgs = { command: 'git log -1' }
  const { key, answer, result } = await open().call()
  await answer('allow', { editedArgs })
  await result
  expect(await answer('allow')).toEqual({ resolved: false, status: 'allowed', editedArgs })
  const approval = { by: 'user', edited: true, edited_args: editedArgs, outcome: 'done' }
  const late = [409, { resolved: false, status: 'allowed', approval }]
  const routes = routesOf(gate)
  expect(await routes('POST', '', bodyFor(key, 'deny'))).toMatchObject(late)
  expect(await routes('DELETE', `approvals/${key.approvalId}?session_id=chat-1`)).toMatchObject(
    late,
  )
  expect(ran).toEqual([editedArgs])
})

test('a reply says what GET approvals/:id says', async () => {
  const { gate, open } = setup()
  const routes = routesOf(gate)
  const { key, result } = await open().call()
  const [, won] = await routes('POST', '', bodyFor(key, 'allow_session'))
  expect(won.approval).toMatchObject({ decision: 'allow_session', rule: { covers: 'git log …' } })
  await result
  const [, approval] = await routes('GET', `approvals/${key.approvalId}`)
  const late = [409, { resolved: false, status: 'allowed', approval }]
  expect(await routes('POST', '', bodyFor(key, 'deny'))).toEqual(late)
  expect(await routes('DELETE', `approvals/${key.approvalId}?session_id=chat-1`)).toEqual(late)
  expect(approval.outcome).toBe('done')
})

test('with no record or no store, the model is not told that the tool did not run', async () => {
  const { gate, execute, ran } = setup()
  const run = gate.openRun({ ...ANA, confirm: false })
  const call = { ...(await run.request(LOG_CALL)), ...LOG_CALL }
  await run.consume(call, execute)
  const restarted = setup().gate
  const get = () => Promise.reject(new Error('connection reset'))
  const cutOff = setup({ store: { ...memoryStore(), get } }).gate
  await gate.close()
  for (const other of [restarted, cutOff, gate]) {
    const result = await other.openRun(ANA).consume(call, execute)
    expect(result).toMatchObject({
      uncertain: true,
      message: expect.stringContaining('may have run'),
    })
    expect(result).not.toMatchObject({ message: expect.stringContaining('did not run') })
  }
  expect(ran).toEqual([LOG])
})

test('an allow that was left unused past its deadline reads as not run', async () => {
  const { gate } = setup()
  const state = await gate.openRun({ ...ANA, confirm: false }).request(LOG_CALL)
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 })
  expect(await gate.getApproval({ ...ANA, ...state })).toMatchObject({ outcome: 'withdrawn' })
})

test('an allow that reached a process just before it died reads as not run', async () => {
  vi.useFakeTimers()
  const store = memoryStore()
  let alive = true
  const renewLease = (gate: string, ms: number) => store.renewLease(gate, alive ? ms : 0)
  const dying = setup({ store: { ...store, renewLease, watch: () => () => {} } })
  const { gate } = setup({ store })
  const { key } = await dying.open().call()
  await gate.resolve({ ...key, decision: 'allow' })
  alive = false
  await vi.advanceTimersByTimeAsync(15_000)
  expect(await gate.getApproval(key)).toMatchObject({ status: 'allowed', outcome: 'withdrawn' })
  await dying.gate.close()
  expect(dying.ran).toEqual([])
})

test('a tool that throws { code, message } is reported in the words of onError', async () => {
  const { run, frames } = setup({ onError: messageOf }).open({ confirm: false })
  const fail = vi.fn(() => Promise.reject({ code: -32_000, message: 'Quota used up' }))
  await run.guard('job', fail)({})
  expect(frames.at(-1)).toMatchObject({
    status: 'failed',
    result: 'The tool failed. Quota used up',
  })
  const call = { ...(await run.request(LOG_CALL)), ...LOG_CALL }
  await run.consume(call, fail)
  expect(await run.consume(call, fail)).toMatchObject({
    result: { error: 'The tool failed. Quota used up' },
  })
  expect(fail).toHaveBeenCalledTimes(2)
})

test('a decision frame says that the tool started only if it did', async () => {
  const { store, hold } = holdable(memoryStore())
  const { gate, open, ran } = setup({ store })
  const { call, answered, frames, run } = open()
  await answered('allow')
  const { answer, result } = await call()
  const starting = hold('started')
  await answer('allow')
  await starting.reached
  await gate.stop({ ...ANA, scope: run.scope })
  starting.release()
  await result
  const decisions = frames.filter((frame) => frame.type === 'tool_decision')
  expect(decisions.map(({ status, outcome }) => [status, outcome])).toEqual([
    ['allowed', 'started'],
    ['allowed', undefined],
  ])
  expect([frames.at(-1), ran]).toMatchObject([{ withdrawn: true }, [LOG]])
})

test('a tool reads as running for as long as its process lives, and no longer', async () => {
  vi.useFakeTimers()
  const store = memoryStore()
  const link = outageProne(store)
  const [runner, reader] = [setup({ store: link.store }).gate, setup({ store }).gate]
  const run = runner.openRun({ ...ANA, confirm: false })
  const key = { ...ANA, approvalId: (await run.request(LOG_CALL)).approvalId }
  const [began, end] = [deferred(), deferred()]
  const result = run.consume({ ...key, ...LOG_CALL }, () => (began.resolve(), end.promise))
  await began.promise
  const reply = async () => (await routesOf(reader)('GET', `approvals/${key.approvalId}`))[1]
  await vi.advanceTimersByTimeAsync(60_000)
  expect(await reply()).not.toHaveProperty('unattended')
  link.down = true
  await vi.advanceTimersByTimeAsync(15_000)
  expect(await reply()).toMatchObject({ outcome: 'started', unattended: true })
  link.down = false
  end.resolve()
  await result
  expect(await reader.getApproval(key)).toMatchObject({ outcome: 'done', unattended: undefined })
})
