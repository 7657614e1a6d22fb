import { afterEach, describe, expect, test, vi } from 'vitest'
import { ANA, deferred, LOG, LOG_CALL, setup } from '../../../test/server/harness.ts'
import { type AuditEvent, createGate, type GateOptions, type RunOptions } from '../index.ts'

afterEach(() => void vi.restoreAllMocks())

const mode = (name: string) => ({ tools: { terminal: { mode: name } } }) as GateOptions
const review = (effect: unknown) => ({ review: () => ({ effect }) }) as GateOptions
const throws = { review: () => JSON.parse('{') }
const hangs = { review: () => new Promise<void>(() => {}), limits: { hookMs: 5 } }
const unasked = { confirm: false }

test.each<[string, GateOptions, Partial<RunOptions>, string]>([
  ['an unknown tool', {}, {}, 'asks'],
  ['allow mode', mode('allow'), {}, 'runs'],
  ['deny mode', mode('deny'), unasked, 'policy denies'],
  ['always-ask mode', mode('always-ask'), unasked, 'asks'],
  ['confirm: false', {}, unasked, 'runs'],
  ['a hidden tool', mode('allow'), { ...unasked, hide: ['terminal'] }, 'hidden'],
  ['a tool outside only', mode('allow'), { only: ['other'] }, 'hidden'],
  ['a tool inside only', mode('allow'), { only: ['terminal'] }, 'runs'],
  ['an empty only', mode('allow'), { only: [] }, 'hidden'],
  ['hiding the last tool', mode('allow'), { only: ['terminal'], hide: ['terminal'] }, 'hidden'],
  ['a review that allows', review('allow'), {}, 'runs'],
  ['a review that denies', { ...mode('allow'), ...review('deny') }, {}, 'review denied'],
  ['a review that asks', { ...mode('allow'), ...review('ask') }, unasked, 'asks'],
  ['a silent review', { ...mode('allow'), review: () => {} }, {}, 'runs'],
  ['a review against always-ask', { ...mode('always-ask'), ...review('allow') }, {}, 'asks'],
  ['a review against deny mode', { ...mode('deny'), ...review('allow') }, {}, 'policy denies'],
  ['a review that throws', { ...mode('allow'), ...throws }, unasked, 'review failed'],
  ['a review that hangs', { ...mode('allow'), ...hangs }, unasked, 'review failed'],
  [
    'a review with an unknown effect',
    { ...mode('allow'), ...review('block') },
    {},
    'failed: effect',
  ],
  ['a review that throws about a call that would ask', throws, {}, 'review failed'],
])('%s', async (_, gateOptions, runOptions, expected) => {
  const { open, ran } = setup(gateOptions)
  const { asks, result } = await open(runOptions).call()
  const ended = asks ? { message: 'asks' } : await result
  expect('message' in ended ? ended.message : 'runs').toContain(expected)
  expect(ran).toHaveLength(expected === 'runs' ? 1 : 0)
})

test('refuses with no approver', async () => {
  const { gate, execute, ran } = setup()
  expect(await gate.openRun(ANA).guard('terminal', execute)(LOG)).toEqual({
    status: 'denied',
    message: expect.stringContaining('no approver'),
    why: { code: 'It needs approval, and this run has no approver.' },
  })
  expect(ran).toEqual([])
})

test.each(['constructor', '__proto__', 'toString'])('a tool named %s asks', async (name) => {
  expect((await setup(mode('allow')).open().call({}, name)).asks).toBe(true)
})

test('always-ask neither offers nor accepts a remembering choice', async () => {
  const { start, answer } = await setup(mode('always-ask')).open().call()
  expect(start.choices?.map(({ id }) => id)).toEqual(['allow_once', 'deny_once'])
  for (const decision of ['allow_session', 'allow_always', 'deny_session']) {
    expect((await answer(decision)).error).toContain('not offered')
  }
})

test('no rule answers a call that the review wants seen', async () => {
  const { gate, open, ran } = setup({
    review: ({ args }) =>
      JSON.stringify(args).includes('-p') ? { effect: 'ask', message: 'Prints files' } : undefined,
  })
  const { call, answered } = open()
  const before = await call({ command: 'git log -p' })
  await answered('allow_session')
  const after = await call({ command: 'git log -p' })
  expect((await gate.getApproval(before.key))?.status).toBe('pending')
  expect(after.start).toMatchObject({ awaiting_confirmation: true, message: 'Prints files' })
  expect(after.start.choices?.map(({ id }) => id)).not.toContain('allow_session')
  expect(ran).toEqual([LOG])
})

test('the review is not consulted about a blocked tool', async () => {
  const hook = vi.fn()
  const { call, answered } = setup({ review: hook }).open()
  await answered('deny_session')
  await (
    await call()
  ).result
  expect(hook).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ ...ANA, ...LOG_CALL }))
})

test('an abort does not wait for a slow review', async () => {
  const [asked, said] = [deferred(), deferred<{ effect: 'allow' }>()]
  const { open, ran } = setup({ review: () => (asked.resolve(), said.promise) })
  const controller = new AbortController()
  const calling = open({ signal: controller.signal }).call()
  await asked.promise
  controller.abort()
  expect((await (await calling).result).status).toBe('cancelled')
  said.resolve({ effect: 'allow' })
  expect(ran).toEqual([])
})

test('onAudit gets what is stored, and its failure stops nothing', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const seen: AuditEvent[] = []
  const onAudit = (event: AuditEvent) => (seen.push(event), Promise.reject(new Error('log full')))
  const { open, trail, ran } = setup({ onAudit })
  await open().answered('allow')
  await (
    await open({ only: [] }).call()
  ).result
  expect(seen).toEqual(await trail())
  expect(seen.at(-1)).toMatchObject({ type: 'decided', status: 'denied', by: 'policy' })
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('log full'))
  expect(ran).toEqual([LOG])
})

describe('options', () => {
  test.each([
    [mode('always_ask'), /tools\.terminal, mode/],
    [{ tools: { terminal: 'deny' } }, /tools\.terminal/],
    [{ tools: new Map() }, /keyed by tool name/],
    [{ tool: {} }, /tool is not a known name/],
    [{ limits: { argBytes: 1 } }, /limits\.argBytes is not a known name/],
    [{ timeoutMs: Number.NaN }, /timeoutMs/],
    [{ signingKey: 'secret' }, /private Ed25519 key/],
  ])('createGate rejects %j', (options, message) => {
    expect(() => createGate(options as GateOptions)).toThrow(message)
  })

  test.each([{ user: '' }, { session: undefined }, { hide: 'terminal' }, { timeoutMs: 0 }])(
    'openRun rejects %j',
    (wrong) => {
      const options = { ...ANA, ...wrong } as RunOptions
      expect(() => createGate().openRun(options)).toThrow(Object.keys(wrong)[0])
    },
  )
})

describe('several keys of tools', () => {
  const own = { pay_refund: { validate: () => true } }
  const refund = (tools: GateOptions['tools'], args: unknown = {}) => {
    const made = setup({ tools })
    return made
      .open()
      .call(args, 'pay_refund')
      .then((call) => ({ ...made, ...call }))
  }

  test("an entry of its own keeps a wider key's denial and approvers", async () => {
    const denied = await refund({ 'pay_*': { mode: 'deny' }, ...own })
    expect([(await denied.result).status, denied.ran]).toEqual(['denied', []])
    const held = await refund({ ...own, 'pay_*': { approvers: ['finance'] } })
    expect([(await held.answer('allow')).resolved, held.ran]).toEqual([false, []])
    expect(held.start.approvers).toEqual(['finance'])
  })

  test('a second person needs a role from the list of every key', async () => {
    const tools = { '*': { approvers: ['finance'] }, pay_refund: { approvers: ['support'] } }
    const { gate, answer, result, ran } = await refund(tools)
    for (const roles of [['support'], ['finance']]) {
      expect(await gate.inbox({ user: 'bo', roles })).toEqual({ calls: [] })
      expect(await answer('allow', { actor: { user: 'bo', roles } })).toEqual({ resolved: false })
    }
    await answer('allow', { actor: { user: 'cy', roles: ['support', 'finance'] } })
    expect([(await result).status, ran]).toEqual(['done', [{}]])
  })

  test('the deny and ask patterns of every key bind, and other fields are the closest', async () => {
    const { open, ran } = setup({
      tools: {
        'term*': { mode: 'allow', deny: ['curl *'], reach: undefined },
        terminal: { mode: undefined, deny: ['npm publish *'], ask: ['git tag *'] },
        't*': { mode: 'always-ask', deny: ['rm *'], ask: ['git push *'] },
      },
    })
    const ends: string[] = []
    for (const command of ['rm a', 'curl a', 'npm publish', 'git push', 'git tag', 'git log']) {
      const { asks, result } = await open().call({ command })
      ends.push(asks ? 'asks' : (await result).status)
    }
    expect([ends, ran]).toEqual([['denied', 'denied', 'denied', 'asks', 'asks', 'done'], [LOG]])
  })
})
