import { generateKeyPairSync } from 'node:crypto'
import { afterEach, expect, test, vi } from 'vitest'
import { ANA, routesOf, setup, until } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import { createGate, type GateOptions, memoryStore, verifyReceipt } from '../index.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const DAY = 86_400_000
const approvers = ['finance']
const tools = { refund: { approvers } }
const ORDER = { order: 7, cents: 900 }
const REFUND = { toolName: 'refund', args: ORDER }
const BO = { user: 'bo', roles: ['support', 'finance'] }
const CY = { user: 'cy', roles: approvers }
const DI = { user: 'di', roles: ['support'] }

async function asking(options: GateOptions = {}, run = {}) {
  const made = setup({ tools, ...options })
  const opened = made.open(run)
  return { ...made, ...opened, ...(await opened.call(ORDER, 'refund')) }
}

/** A refund that is made with `request`, and waits. */
async function requested(gate, args = ORDER, who = {}) {
  const { approvalId, scope } = await gate.openRun({ ...ANA, ...who }).request({ ...REFUND, args })
  return { key: { ...ANA, ...who, approvalId }, scope }
}

/** Runs all that is allowed, as a job does. */
async function runAllowed(gate, execute) {
  for (const call of (await gate.listAllowed()).calls) {
    const { user, session, scope } = call
    await gate.openRun({ user, session, scope }).consume(call, execute)
  }
}

onEveryStore((storage) => {
  test('listAllowed gives what waited and was allowed, until it starts or is stopped', async () => {
    const { gate, execute, ran } = setup({ store: storage()(), tools })
    const calls = []
    for (const order of [0, 1, 2, 3, 4]) {
      calls.push(await requested(gate, { order }, { user: `asker ${order}` }))
    }
    await gate.openRun({ ...ANA, confirm: false }).request({ toolName: 'clock', args: {} })
    const [first, second, stopped, denied] = calls
    for (const { key } of [first, second, stopped]) {
      await gate.resolve({ ...key, actor: BO, decision: 'allow' })
    }
    await gate.resolve({ ...denied.key, actor: BO, decision: 'deny' })
    await gate.stop({ user: stopped.key.user, session: ANA.session, scope: stopped.scope })

    const page = await gate.listAllowed({ limit: 1 })
    const rest = await gate.listAllowed({ cursor: page.next })
    expect([page.calls.length, rest.calls.length, rest.next]).toEqual([1, 1, undefined])
    expect([...page.calls, ...rest.calls]).toEqual(
      expect.arrayContaining(
        [first, second].map(({ key, scope }, order) => ({
          ...key,
          scope,
          toolName: 'refund',
          args: { order },
        })),
      ),
    )
    await Promise.all([runAllowed(gate, execute), runAllowed(gate, execute)])
    expect(ran.map(({ order }) => order).sort((a, b) => a - b)).toEqual([0, 1])
    expect(await gate.listAllowed()).toEqual({ calls: [] })
  })

  test('a deploy that changes approvers binds the calls that wait', async () => {
    const connect = storage()
    const { key } = await requested(setup({ store: connect(), tools }).gate)
    const { gate, execute, ran, trail } = setup({
      store: connect(),
      tools: { refund: { approvers: ['cfo'] } },
    })
    const cfo = { user: 'eve', roles: ['cfo'] }
    for (const decision of ['allow', 'deny']) {
      expect(await gate.resolve({ ...key, actor: CY, decision })).toMatchObject({
        resolved: false,
        error: 'Only someone else, with the role cfo, can allow this call.',
      })
    }
    await runAllowed(gate, execute)
    expect([ran, (await trail()).length, (await gate.inbox(CY)).calls]).toEqual([[], 1, []])
    expect(await gate.getApproval(key)).toMatchObject({ status: 'pending', approvers: ['cfo'] })
    expect((await gate.inbox(cfo)).calls).toMatchObject([{ approvers: ['cfo'] }])
    await gate.resolve({ ...key, actor: cfo, decision: 'allow' })
    await runAllowed(gate, execute)
    expect([ran, (await gate.inbox(cfo)).calls]).toEqual([[ORDER], []])
  })

  test('only someone else with the role can allow, and is named for it', async () => {
    const { gate, start, key, answer, result, frames, ran, trail } = await asking({
      store: storage()(),
    })
    expect(start).toMatchObject({ approvers, choices: [{ id: 'deny_once' }] })
    for (const actor of [undefined, { user: 'ana', roles: approvers }]) {
      for (const decision of ['allow', 'allow_session', 'allow_always']) {
        expect((await answer(decision, { actor })).error).toContain('someone else')
      }
    }
    for (const actor of [DI, { user: 'bo' }, { user: 'bo', roles: ['Finance'] }]) {
      expect(await answer('allow', { actor })).toEqual({ resolved: false })
      expect(await answer('deny', { actor })).toEqual({ resolved: false })
    }
    expect((await answer('allow_session', { actor: BO })).error).toContain('not offered')
    expect(ran).toEqual([])

    expect(await answer('allow', { actor: BO })).toEqual({ resolved: true, status: 'allowed' })
    expect([(await result).status, ran]).toEqual(['done', [ORDER]])
    const named = { by: 'user', approver: 'bo' }
    expect([frames[1], (await trail())[1], await gate.getApproval(key)]).toMatchObject([
      named,
      named,
      named,
    ])
    expect(await answer('deny', { actor: DI })).toEqual({ resolved: false })
    expect(await gate.listRules(ANA)).toEqual([])
  })

  test('two approvers who race on two gates give one decision', async () => {
    const connect = storage()
    const { open, ran, trail } = setup({ store: connect(), tools })
    const gates = [setup({ store: connect() }).gate, setup({ store: connect() }).gate]
    const results = []
    let allowed = 0
    for (let round = 0; round < 10; round++) {
      const { key, result } = await open().call(ORDER, 'refund')
      const replies = await Promise.all(
        [BO, CY].map((actor, side) =>
          gates[side]!.resolve({ ...key, actor, decision: side === round % 2 ? 'allow' : 'deny' }),
        ),
      )
      expect(replies.filter(({ resolved }) => resolved)).toHaveLength(1)
      expect(replies[0]!.status).toBe(replies[1]!.status)
      if (replies[0]!.status === 'allowed') allowed++
      results.push(result)
    }
    await Promise.all(results)
    expect(ran).toHaveLength(allowed)
    expect((await trail()).filter(({ type }) => type === 'decided')).toHaveLength(10)
  })

  test("the inbox pages through others' live calls for one's roles, oldest first", async () => {
    const { gate } = setup({
      store: storage()(),
      tools: { ...tools, deploy: { approvers: ['ops'] } },
    })
    let now = Date.now()
    async function request(user: string, toolName: string, order: number, timeoutMs?: number) {
      vi.useFakeTimers({ toFake: ['Date'], now: (now += 10) })
      const run = gate.openRun({ ...ANA, user, timeoutMs })
      return { ...ANA, user, ...(await run.request({ toolName, args: { order } })) }
    }
    const first = await request('ana', 'refund', 1)
    await request('bo', 'refund', 2)
    await request('ana', 'deploy', 3)
    await request('ana', 'terminal', 4)
    await request('ana', 'refund', 5, 1)
    await request('di', 'refund', 6)
    await request('ana', 'refund', 7)

    const page = await gate.inbox({ ...BO, limit: 2 })
    expect(page.calls).toMatchObject([
      {
        user: 'ana',
        arguments: { order: 1 },
        choices: [{ id: 'allow_once' }, { id: 'deny_once' }],
      },
      { user: 'di', arguments: { order: 6 }, asked_at: now - 10, session_id: ANA.session },
    ])
    await gate.resolve({ ...first, decision: 'deny', actor: CY })
    expect(await gate.inbox({ ...BO, cursor: page.next })).toEqual({
      calls: [expect.objectContaining({ arguments: { order: 7 } })],
    })
    expect((await gate.inbox(CY)).calls).toHaveLength(3)
    expect([await gate.inbox(DI), await gate.inbox({ user: 'cy' })]).toEqual([
      { calls: [] },
      { calls: [] },
    ])
  })

  test('expired calls ahead of a live one are not read, and a link to one says that it expired', async () => {
    const inner = storage()()
    const inbox = vi.fn(inner.inbox.bind(inner))
    const { gate } = setup({ store: { ...inner, inbox }, tools })
    const brief = gate.openRun({ ...ANA, timeoutMs: 60_000 })
    const [first] = await Promise.all(Array.from({ length: 30 }, () => brief.request(REFUND)))
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 120_000 })
    const { approvalId } = await gate.openRun(ANA).request(REFUND)
    expect(await gate.inbox(CY)).toMatchObject({ calls: [{ approval_id: approvalId }] })
    expect(inbox).toHaveBeenCalledOnce()
    const [, linked] = await routesOf(gate, CY)('GET', `inbox/${first.approvalId}`)
    expect(linked.call).toMatchObject({ user: 'ana', approval: { status: 'expired' } })
  })

  test('requests, decisions and links show a call to its asker and its approvers only', async () => {
    const { gate, execute } = setup({ store: storage()(), tools })
    const run = gate.openRun(ANA)
    const ids = []
    for (let n = 0; n < 6; n++) ids.push((await run.request(REFUND)).approvalId)
    await run.request({ toolName: 'terminal', args: {} })
    const [ana, bo, cy, di] = [ANA.user, { user: 'bo' }, CY, DI].map((who) => routesOf(gate, who))
    const idsOf = ([, { calls }]) => calls.map((call) => call.approval_id)
    const firstFive = await ana('GET', 'requests?limit=5')
    const rest = await ana('GET', `requests?cursor=${firstFive[1].next}`)
    expect(new Set([...idsOf(firstFive), ...idsOf(rest)])).toEqual(new Set(ids))
    expect(rest[1].calls).toMatchObject([{ own: true, choices: [{ id: 'deny_once' }] }])

    await gate.resolve({ ...ANA, approvalId: ids[0], decision: 'allow', actor: BO })
    await run.consume({ ...REFUND, approvalId: ids[0] }, execute)
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10 })
    await gate.resolve({ ...ANA, approvalId: ids[1], decision: 'deny' })
    await expect.poll(async () => idsOf(await cy('GET', 'decisions'))).toEqual([ids[1], ids[0]])
    await expect.poll(async () => idsOf(await ana('GET', 'decisions'))).toEqual([ids[1], ids[0]])
    // Bo has since lost the role.
    expect((await bo('GET', 'decisions'))[1].calls).toMatchObject([
      { arguments: {}, approval: { approver: 'bo', outcome: 'done' } },
    ])
    expect([await di('GET', 'decisions'), await cy('GET', 'requests')].map(idsOf)).toEqual([[], []])
    const links = await Promise.all([ana, cy, bo, di].map((who) => who('GET', `inbox/${ids[2]}`)))
    expect(links.map(([status]) => status)).toEqual([200, 200, 404, 404])
    expect(links[3]).toEqual(await di('GET', 'inbox/made-up'))
  })

  test("the inbox reads none of the other roles' calls", async () => {
    const inner = storage()()
    const [get, pending] = [vi.fn(inner.get.bind(inner)), vi.fn(inner.pending.bind(inner))]
    const inbox = vi.fn(inner.inbox!.bind(inner))
    const { gate } = setup({
      store: { ...inner, get, pending, inbox },
      tools: { ...tools, deploy: { approvers: ['ops'] } },
    })
    const run = gate.openRun(ANA)
    await Promise.all(
      Array.from({ length: 50 }, () => run.request({ toolName: 'deploy', args: {} })),
    )
    await run.request(REFUND)
    expect((await gate.inbox(CY)).calls).toHaveLength(1)
    expect([get, pending, inbox].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 1])
    expect((await inbox.mock.results[0]!.value).approvals).toHaveLength(1)
  })
})

test.each<[string, GateOptions, object]>([
  ['allow mode', { tools: { refund: { approvers, mode: 'allow' } } }, {}],
  ['confirm: false', {}, { confirm: false }],
  ['a review that allows', { review: () => ({ effect: 'allow' }) }, {}],
  ['a review that asks', { review: () => ({ effect: 'ask' }) }, {}],
  ['a review with approvers', { tools: {}, review: () => ({ effect: 'ask', approvers }) }, {}],
  ['an allow with approvers', { tools: {}, review: () => ({ effect: 'allow', approvers }) }, {}],
])('under %s, the call waits for the second person', async (_, options, run) => {
  const { start, answer, ran } = await asking(options, run)
  expect(start).toMatchObject({ awaiting_confirmation: true, approvers })
  expect([(await answer('allow')).resolved, ran]).toEqual([false, []])
})

test('no rule answers for the second person, whether it is older or newer than the call', async () => {
  const review: GateOptions['review'] = ({ args }) =>
    (args as typeof ORDER).cents > 100 ? { effect: 'ask', approvers } : undefined
  const { gate, call, answered, key, ran } = await asking({ tools: {}, review })
  await answered('allow_always', { cents: 1 }, 'refund')
  expect((await gate.getApproval(key))?.status).toBe('pending')
  expect((await call(ORDER, 'refund')).start.approvers).toEqual(approvers)
  expect(ran).toEqual([{ cents: 1 }])
})

test('an edit gets round no second person', async () => {
  const review: GateOptions['review'] = ({ args }) =>
    (args as typeof ORDER).cents > 100 ? { effect: 'ask', approvers } : undefined
  const large = await asking({ tools: { refund: { validate: () => true } }, review })
  const small = await large.call({ cents: 1 }, 'refund')
  expect((await small.answer('allow', { editedArgs: ORDER })).error).toContain('second person')
  expect(large.start.accepts?.editedArgs).toBe(false)
  const reply = await large.answer('allow', { actor: BO, editedArgs: { cents: 2 } })
  expect([reply.resolved, large.ran]).toEqual([false, []])
})

test('calls from before a tool had approvers need one too', async () => {
  const store = memoryStore()
  const before = setup({ store }).gate
  const waiting = await before.openRun(ANA).request(REFUND)
  const allowed = await before.openRun({ ...ANA, confirm: false }).request(REFUND)
  const { gate, execute, ran } = setup({ store, tools })
  expect((await gate.resolve({ ...ANA, ...waiting, decision: 'allow' })).resolved).toBe(false)
  expect((await gate.openRun(ANA).consume({ ...allowed, ...REFUND }, execute)).status).toBe(
    'denied',
  )
  expect(ran).toEqual([])
})

test.each([
  ['adds the first approvers', {}, 'cancelled'],
  ['changes the key and the roles', { 'ref*': { approvers: ['support'] } }, 'cancelled'],
  ['changes only the key', { 'ref*': { approvers } }, 'allowed'],
  ['adds a closer key', { 'ref*': { approvers: ['support'] } }, 'allowed', true],
])('a deploy that %s leaves no call waiting in no inbox', async (_, before, status, keeps) => {
  const store = memoryStore()
  const { key } = await requested(setup({ store, tools: before }).gate)
  const { gate, execute, ran } = setup({ store, tools: { ...(keeps && before), ...tools } })
  for (const { approval_id: approvalId } of (await gate.inbox(keeps ? BO : CY)).calls) {
    await gate.resolve({ ...ANA, approvalId, actor: BO, decision: 'allow' })
  }
  const state = await gate.getApproval(key)
  await runAllowed(gate, execute)
  expect([state.status, ran]).toEqual([status, status === 'allowed' ? [ORDER] : []])
  expect(state.why?.code.endsWith('Ask again.')).toBe(status === 'cancelled' || undefined)
})

test("a tool's new approvers do not see the calls that were decided without them", async () => {
  const store = memoryStore()
  const before = setup({ store, tools: { refund: { validate: () => true } } }).gate
  const { key } = await requested(before)
  await before.resolve({ ...key, decision: 'allow', editedArgs: { cents: 1 } })
  const cy = routesOf(setup({ store, tools }).gate, CY)
  const path = `inbox/${key.approvalId}`
  const replies = [
    await cy('GET', path),
    await cy('GET', `${path}?user=ana`),
    await cy('POST', path, { user: 'ana', session_id: ANA.session, decision: 'deny' }),
  ]
  expect(replies).toEqual(replies.map(() => [404, { resolved: false }]))
})

test('the asker can withdraw or stop their call, and the model is told who denied it', async () => {
  const { gate, call, answer, result, frames, ran } = await asking()
  await answer('deny')
  expect(await result).toMatchObject({ message: expect.stringContaining('The user denied') })
  expect(frames[1]).not.toHaveProperty('approver')
  const denied = await call(ORDER, 'refund')
  await denied.answer('deny', { actor: BO, reason: 'Over the limit' })
  expect(await denied.result).toMatchObject({
    message: expect.stringMatching(/approver.*Over the/),
  })
  const stopped = await call(ORDER, 'refund')
  await gate.stop({ ...ANA, scope: stopped.start.scope! })
  expect(await stopped.answer('allow', { actor: BO })).toEqual({
    resolved: false,
    status: 'cancelled',
  })
  expect([await gate.inbox(BO), ran]).toEqual([{ calls: [] }, []])
})

test('an actor has no say in an ordinary call of someone else', async () => {
  const { open, ran } = setup({ tools })
  const { answer } = await open().call()
  expect([await answer('allow', { actor: BO }), ran]).toEqual([{ resolved: false }, []])
})

test('onAsk is told once of each call that waits, and its failure decides nothing', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const onAsk = vi.fn((_call: unknown) => Promise.reject(new Error('mail is down')))
  const { gate, execute, ran } = setup({ tools, onAsk })
  await gate.openRun({ ...ANA, confirm: false }).guard('terminal', execute)({})
  // With no `emit`, the inbox is the way to the person.
  const result = gate.openRun({ ...ANA, scope: 'turn-1' }).guard('refund', execute)(ORDER)
  const { approval_id: approvalId } = await until(async () => (await gate.inbox(BO)).calls[0])
  await gate.resolve({ ...ANA, approvalId, decision: 'allow', actor: BO })
  await result
  expect(onAsk.mock.calls).toMatchObject([
    [{ ...ANA, ...REFUND, approvalId, approvers, scope: 'turn-1' }],
  ])
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('mail is down'))
  expect(ran).toEqual([{}, ORDER])
})

test('the receipt names the approver, and an executor can require one', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519')
  const { gate, execute, ran } = setup({ tools, signingKey: privateKey })
  const key = { ...ANA, approvalId: (await gate.openRun(ANA).request(REFUND)).approvalId }
  await gate.resolve({ ...key, decision: 'allow', actor: BO })
  const receipt = (await gate.getApproval(key))!.receipt!
  const expected = (users: string[]) => ({ ...REFUND, signers: [publicKey], approvers: users })
  expect(await verifyReceipt(receipt, expected(['bo']))).toMatchObject({
    sub: 'ana',
    approver: 'bo',
  })
  await expect(verifyReceipt(receipt, expected(['cy', 'ana']))).rejects.toThrow('approvers')
  await gate.redeem(receipt, expected([]), execute)
  expect(ran).toEqual([])
  await gate.redeem(receipt, expected(['cy', 'bo']), execute)
  expect(ran).toEqual([ORDER])
})

test('over HTTP, an approver decides, and to others the call does not exist', async () => {
  const { gate, key, result, ran } = await asking()
  const path = `inbox/${key.approvalId}`
  const body = { user: 'ana', session_id: ANA.session, decision: 'allow' }
  const asker = routesOf(gate, { user: 'ana', roles: approvers })
  const [bo, di] = [routesOf(gate, BO), routesOf(gate, DI)]
  const absent = [
    await bo('POST', 'inbox/made-up', body),
    await di('POST', path, body),
    await di('GET', `${path}?user=ana`),
    await bo('GET', `approvals/${key.approvalId}`),
    await bo('POST', '', { ...body, approval_id: key.approvalId }),
  ]
  expect(absent).toEqual(absent.map(() => [404, { resolved: false }]))
  expect(await asker('GET', 'inbox')).toEqual([200, { calls: [] }])
  expect((await asker('POST', path, body))[0]).toBe(403)
  const own = { ...body, approval_id: key.approvalId }
  expect((await asker('POST', '', own))[0]).toBe(403)
  expect((await asker('POST', '', { ...own, actor: BO }))[0]).toBe(400)
  expect(ran).toEqual([])

  expect(await bo('GET', 'inbox')).toMatchObject([
    200,
    { calls: [{ approval_id: key.approvalId }] },
  ])
  expect(await bo('POST', path, body)).toMatchObject([200, { approval: { approver: 'bo' } }])
  await result
  const ended = { status: 'allowed', approver: 'bo', outcome: 'done' }
  const cy = routesOf(gate, CY)
  expect(await cy('GET', `${path}?user=ana`)).toMatchObject([200, ended])
  expect(await cy('POST', path, body)).toMatchObject([409, { approval: ended }])
  expect(ran).toEqual([ORDER])
})

test('mistakes about roles are named, and let nobody through', async () => {
  for (const wrong of [[], 'finance', ['']]) {
    const options = { tools: { refund: { approvers: wrong } } } as GateOptions
    expect(() => createGate(options)).toThrow(/tools\.refund, approvers/)
    const review = () => ({ effect: 'ask', approvers: wrong }) as never
    expect(await (await asking({ review })).result).toMatchObject({
      status: 'denied',
      message: expect.stringContaining('review failed: approvers'),
    })
  }
  const { gate, answer, ran } = await asking()
  const actor = { user: 'bo', roles: 'not-finance' } as never
  await expect(answer('allow', { actor })).rejects.toThrow('roles an array')
  expect((await routesOf(gate, actor)('GET', 'inbox'))[0]).toBe(500)
  for (const query of ['limit=101', 'cursor=a%20b']) {
    expect((await routesOf(gate, BO)('GET', `inbox?${query}`))[0]).toBe(400)
  }
  expect([gate.modeOf('refund'), ran]).toEqual(['always-ask', []])
})

test('a review that writes approver for approvers does not leave the call to the asker', async () => {
  const { gate } = setup({ review: () => ({ effect: 'ask', approver: ['finance'] }) as never })
  const state = await gate.openRun(ANA).request({ toolName: 'refund', args: {} })
  expect(state).toMatchObject({
    status: 'denied',
    message: expect.stringContaining('approver is not'),
  })
})

test('an allow that is used too late is not reported as a call that nobody answered', async () => {
  const { gate, execute, ran } = setup({ tools: { refund: { approvers: ['finance'] } } })
  const call = { toolName: 'refund', args: {} }
  const { approvalId } = await gate.openRun(ANA).request(call)
  const actor = { user: 'bo', roles: ['finance'] }
  await gate.resolve({ ...ANA, approvalId, decision: 'allow', actor })
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 7 * DAY + 1)
  const result = await gate.openRun(ANA).consume({ approvalId, ...call }, execute)
  clock.mockRestore()
  expect(result).toEqual({
    status: 'expired',
    message:
      'The approval expired, so the tool did not run. It was allowed, but was not used in time.',
    why: { code: 'It was allowed, but was not used in time.' },
  })
  expect(ran).toEqual([])
})

test('an allow whose reply is lost is not heard by onAudit, and is run from the list', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const inner = memoryStore()
  async function commit(change) {
    const result = await inner.commit(change)
    if (change.approval?.phase === 'allowed') throw new Error('The connection was reset.')
    return result
  }
  const heard = []
  const onAudit = ({ type }) => void heard.push(type)
  const { gate, execute, ran } = setup({ store: { ...inner, commit }, tools, onAudit })
  const { key } = await requested(gate)
  await expect(gate.resolve({ ...key, actor: BO, decision: 'allow' })).rejects.toThrow('store')
  expect(heard).toEqual(['requested'])
  await runAllowed(gate, execute)
  expect(ran).toEqual([ORDER])
})

test('a second person has seven days unless timeoutMs is set, and anyone else an hour', async () => {
  vi.useFakeTimers()
  const waitOf = async (options, run, toolName = 'refund') =>
    (
      await setup({ tools, ...options })
        .gate.openRun({ ...ANA, ...run })
        .request({ toolName, args: {} })
    ).expiresInMs
  expect([
    await waitOf({}, {}),
    await waitOf({ review: () => ({ effect: 'ask', approvers }) }, {}, 'other'),
    await waitOf({}, {}, 'other'),
    await waitOf({ timeoutMs: 5 }, {}),
    await waitOf({ timeoutMs: 5 }, { timeoutMs: 9 }),
  ]).toEqual([7 * DAY, 7 * DAY, 3_600_000, 5, 9])
})

test.each([
  ['is late', 'expired', () => vi.setSystemTime(Date.now() + 7 * DAY)],
  ['is for a withdrawn call', 'denied', (gate, key) => gate.resolve({ ...key, decision: 'deny' })],
])('an allow that %s is refused, and changes nothing', async (_name, status, before) => {
  const { gate, execute, ran, trail } = setup({ tools })
  const { key } = await requested(gate)
  await before(gate, key)
  const [state, events] = [await gate.getApproval(key), await trail()]
  expect(await gate.resolve({ ...key, actor: BO, decision: 'allow' })).toEqual({
    resolved: false,
    status,
  })
  await runAllowed(gate, execute)
  expect([await gate.getApproval(key), await trail(), ran]).toEqual([state, events, []])
})

test('listAllowed names a bad option, and a store that cannot serve it', async () => {
  const { gate } = setup({ store: { ...memoryStore(), allowed: undefined } })
  await expect(gate.listAllowed({ limt: 5 })).rejects.toThrow('limt')
  await expect(gate.listAllowed({ limit: 0 })).rejects.toThrow('limit')
  await expect(gate.listAllowed({ cursor: 'no cursor' })).rejects.toThrow('cursor')
  await expect(gate.listAllowed()).rejects.toThrow('lacks the method `allowed`')
})
