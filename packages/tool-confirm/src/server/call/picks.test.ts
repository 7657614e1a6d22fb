import { expect, test } from 'vitest'
import { skipAhead } from '../../../test/server/clocks.ts'
import { ANA, holdable, routesOf, setup, until } from '../../../test/server/harness.ts'
import { memoryStore } from '../index.ts'
import { LEASE_MS } from '../runtime/presence.ts'

const ARGS = { order: 'A-1', amount: 12, to: 'card' }
const UP_TO_50 = { any: ['order'], upTo: { amount: 50 } }

function desk(options = {}) {
  const kit = setup(options)
  const refund = (more = {}, runOptions = {}) =>
    kit.open(runOptions).call({ ...ARGS, ...more }, 'refund')
  async function remember(pick, decision = 'allow_session') {
    const first = await refund()
    expect(await first.answer(decision, pick)).toMatchObject({ resolved: true })
    await first.result
    kit.ran.length = 0
  }
  const timesLeft = async () =>
    (await kit.gate.listRules({ user: ANA.user })).map(({ times }) => times)
  async function request(runOptions = {}) {
    const run = kit.gate.openRun({ ...ANA, ...runOptions })
    const { approvalId, status } = await run.request({ toolName: 'refund', args: ARGS })
    const consume = () => run.consume({ approvalId, toolName: 'refund', args: ARGS }, kit.execute)
    return { approvalId, status, consume }
  }
  return { ...kit, refund, remember, timesLeft, request }
}

test('a posted pick answers the calls that fit, as often as it says, and others say why they ask', async () => {
  const { gate, refund, ran, trail, timesLeft } = desk()
  const first = await refund()
  expect(first.start.picks).toEqual({})
  const body = {
    session_id: ANA.session,
    approval_id: first.key.approvalId,
    decision: 'allow_always',
  }
  const [status] = await routesOf(gate)('POST', '', { ...body, reach: UP_TO_50, times: 2 })
  expect(status).toBe(200)
  await first.result
  const asked = []
  for (const amount of [50, 51, 0, 1]) {
    const { start, asks, result } = await refund(
      { order: `B-${amount}`, amount },
      { session: 'other' },
    )
    if (asks) asked.push(start.picks.missed)
    else await result
  }
  expect(ran.map(({ amount }) => amount)).toEqual([12, 50, 0])
  expect(asked).toEqual([
    { differs: ['amount'], reach: UP_TO_50, times: 1 },
    { differs: [], reach: UP_TO_50, times: 0 },
  ])
  const rules = (await trail()).flatMap(({ rule }) => rule ?? [])
  expect(rules.map(({ times }) => times)).toEqual([2, 1, 0])
  expect(rules[0].covers).toBe('calls with amount up to 50, any order, the same to')
  expect(await timesLeft()).toEqual([0])
})

test.each([
  ['allow_once', { reach: 'tool' }, /takes no reach/],
  ['deny_session', { times: 3 }, /takes no reach/],
  ...['all', 7, [], {}, { any: [] }, { any: 'order' }, { any: [1] }, { up_to: { amount: 5 } }].map(
    (reach) => ['allow_session', { reach }, /^reach must be/],
  ),
  ['allow_session', { reach: { any: ['amount'], upTo: { amount: 5 } } }, /^reach must be/],
  ['allow_session', { reach: { any: ['toString'] } }, /no argument "toString"/],
  ['allow_session', { reach: { upTo: { total: 5 } } }, /no argument "total"/],
  ['allow_session', { reach: { upTo: { order: 5 } } }, /"order" and its limit/],
  ...[-1, '50', null, Infinity].map((amount) => [
    'allow_session',
    { reach: { upTo: { amount } } },
    /"amount" and its limit/,
  ]),
  ...[0, -1, 1.5, '3', 1001, true].map((times) => [
    'allow_session',
    { times },
    /whole number from 1 to 1000/,
  ]),
  ['allow_session', { reach: 'tool' }, /that far/, { reach: 'exact' }],
  ['allow_session', { reach: UP_TO_50 }, /that far/, { reach: 'exact' }],
  ['allow_session', { reach: 'tool' }, /not offered/, { mode: 'always-ask' }],
])(
  '%s with %j is refused, and the call goes on waiting',
  async (decision, pick, cause, policy = {}) => {
    const { refund, ran, timesLeft } = desk({ tools: { refund: policy } })
    const { answer, result } = await refund()
    const refusal = {
      resolved: false,
      error: expect.stringMatching(cause),
      why: { code: expect.any(String) },
    }
    expect(await answer(decision, pick)).toMatchObject(refusal)
    expect([ran, await timesLeft()]).toEqual([[], []])
    await answer('allow_once', { reach: null, times: null })
    expect((await result).status).toBe('done')
  },
)

test("any call still leaves the host's patterns in force", async () => {
  const { refund, remember, ran } = desk({ tools: { refund: { ask: [{ to: 'cash' }] } } })
  await remember({ reach: 'tool' })
  await (
    await refund({ amount: 9000, fee: 1 })
  ).result
  expect([(await refund({ to: 'cash' })).asks, ran.length]).toEqual([true, 1])
})

test('an edit may change only what the pick frees', async () => {
  const { refund, ran } = desk({ tools: { refund: { validate: () => true } } })
  const { answer, result } = await refund()
  const edited = (more) =>
    answer('allow_session', { reach: UP_TO_50, editedArgs: { ...ARGS, ...more } })
  expect((await edited({ to: 'cash' })).resolved).toBe(false)
  await edited({ amount: 20 })
  await result
  expect(ran).toEqual([{ ...ARGS, amount: 20 }])
})

test('a new count goes to the oldest calls that wait', async () => {
  const { refund, ran, gate } = desk()
  const calls = []
  for (const order of 'abcde') calls.push(await refund({ order }))
  await calls[4].answer('allow_session', { reach: UP_TO_50, times: 2 })
  await Promise.all([0, 1, 4].map((at) => calls[at].result))
  expect(new Set(ran.map(({ order }) => order))).toEqual(new Set('abe'))
  for (const { key } of calls.slice(2, 4))
    expect((await gate.getApproval(key)).status).toBe('pending')
})

test('the count goes down when a call starts, and an allow that is not used gives its use back', async () => {
  const { gate, remember, request, timesLeft, ran } = desk()
  await remember({ times: 1 })
  const stopped = await request({ scope: 'stopped' })
  expect([stopped.status, (await request()).status, await timesLeft()]).toEqual([
    'allowed',
    'pending',
    [1],
  ])
  await gate.stop({ ...ANA, scope: 'stopped' })
  await stopped.consume()
  const next = await request()
  await Promise.all([next.consume(), next.consume()])
  expect([ran.length, await timesLeft()]).toEqual([1, [0]])
})

test('a use that a stopped call held goes to the next call, though nobody came back for it', async () => {
  const { gate, remember, request, ran } = desk()
  await remember({ times: 1 })
  const stopped = await request({ scope: 'stopped' })
  await gate.stop({ ...ANA, scope: 'stopped' })
  const next = await request()
  await Promise.all([stopped.consume(), next.consume()])
  expect([next.status, ran.length, (await request()).status]).toEqual(['allowed', 1, 'pending'])
})

test('so does one that a process held when it died, and the count outlives that process', async () => {
  const store = memoryStore()
  const dying = holdable(store)
  const before = desk({ store: dying.store })
  await before.remember({ reach: UP_TO_50, times: 1 })
  const { reached, release } = dying.hold('started')
  const stalled = await before.refund()
  await reached
  skipAhead(2 * LEASE_MS)
  const { refund, ran } = desk({ store })
  const next = await refund({ order: 'B' })
  expect(next.asks).toBe(false)
  await next.result
  // If it had only stalled, it finds its allow gone.
  release()
  await stalled.result
  expect([before.ran.length, ran.length, (await refund()).asks]).toEqual([0, 1, true])
})

test('Revoke ends an allow that holds a use, and its start does not bring the rule back', async () => {
  const { gate, remember, request, timesLeft, ran } = desk()
  await remember({ times: 2 })
  const held = await request()
  const [{ id }] = await gate.listRules({ user: ANA.user })
  await gate.revokeRule({ user: ANA.user, ruleId: id })
  await held.consume()
  expect([ran, await timesLeft()]).toEqual([[], []])
})

test('a call that was already waiting is listed with how it differs, while the rule stands', async () => {
  const { gate, refund, remember } = desk()
  const listed = async () => (await routesOf(gate)('GET', 'pending'))[1].pending[0].picks
  const { key } = await refund({ amount: 51 })
  await remember({ reach: UP_TO_50 })
  expect(await listed()).toEqual({ missed: { differs: ['amount'], reach: UP_TO_50 } })
  expect((await gate.getApproval(key)).picks).toEqual(await listed())
  const [{ id }] = await gate.listRules({ user: ANA.user })
  await gate.revokeRule({ user: ANA.user, ruleId: id })
  expect(await listed()).toEqual({})
})

test('among many rules, counting keeps the list that is indexed, and the count holds', async () => {
  const store = memoryStore()
  const { refund, remember, open, ran } = desk({ store })
  for (let n = 0; n < 20; n++) await open().answered('allow_session', { n }, 'refund')
  await remember({ reach: UP_TO_50, times: 12 })
  const list = async () => (await store.rules(ANA.user, ANA.session, 'refund')).rules
  const before = await list()
  for (let order = 0; order < 12; order++) await (await refund({ order })).result
  expect(await list()).toBe(before)
  expect([(await refund()).start.picks.missed.times, ran.length]).toEqual([0, 12])
})

test('an allow that nobody reads again holds its use only until it lapses', async () => {
  const { remember, request } = desk()
  await remember({ times: 1 })
  await request({ timeoutMs: 60_000 })
  skipAhead(61_000)
  expect((await request()).status).toBe('allowed')
})

test('a start whose reply was lost is counted once, and runs', async () => {
  const inner = memoryStore()
  let isLost = false
  function commit(change) {
    const result = inner.commit(change)
    if (isLost || change.approval?.phase !== 'started' || !change.addRule) return result
    isLost = true
    throw new Error('connection reset')
  }
  const { refund, ran, timesLeft } = desk({ store: { ...inner, commit }, onError() {} })
  const [first, second] = [await refund(), await refund()]
  await first.answer('allow_session', { times: 1 })
  expect((await second.result).status).toBe('done')
  expect([isLost, ran.length, await timesLeft()]).toEqual([true, 2, [0]])
})

test('a call that would run anyway, or that another rule covers, uses nothing up', async () => {
  const { refund, remember, timesLeft, ran } = desk()
  const [later] = [await refund({ to: 'cash' })]
  await remember({ reach: UP_TO_50, times: 1 })
  await (
    await refund({}, { confirm: false })
  ).result
  await later.answer('allow_session', { reach: 'tool' })
  await (
    await refund()
  ).result
  expect([ran.length, await timesLeft()]).toEqual([3, [1, undefined]])
})

test('a used-up rule is renewed in place', async () => {
  const { gate, refund, remember } = desk()
  await remember({ reach: UP_TO_50, times: 1 })
  const [{ id }] = await gate.listRules({ user: ANA.user })
  await (
    await refund()
  ).result
  await remember({ reach: UP_TO_50, times: 5 })
  expect(await gate.listRules({ user: ANA.user })).toMatchObject([{ id, times: 5 }])
})

test('a hundred calls at once for eighty uses run eighty times, and the rest ask', async () => {
  const { refund, remember, ran } = desk()
  await remember({ reach: UP_TO_50, times: 80 })
  const calls = await Promise.all(Array.from({ length: 100 }, (_, n) => refund({ order: n })))
  await Promise.all(calls.filter(({ asks }) => !asks).map(({ result }) => result))
  expect([ran.length, calls.filter(({ asks }) => asks).length]).toEqual([80, 20])
})

test('among many rules, a call still finds a picked one, and says how it differs from another', async () => {
  const { open, refund, remember, ran } = desk()
  await remember({ reach: UP_TO_50 })
  for (let n = 0; n < 20; n++)
    await open().answered('allow_session', { ticket: n, tag: 'x' }, 'refund')
  await refund({ order: 'B' })
  await until(() => ran.length === 21)
  const { start } = await open().call({ ticket: 99, tag: 'x' }, 'refund')
  expect(start.picks.missed.differs).toEqual(['ticket'])
})
