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
  ['a review that throws', { ...mode('allow'), ...throws }, unasked, 'asks'],
  ['a review that hangs', { ...mode('allow'), ...hangs }, unasked, 'asks'],
  ['a review with an unknown effect', { ...mode('allow'), ...review('block') }, {}, 'asks'],
])('%s', async (_, gateOptions, runOptions, expected) => {
  const { open, ran } = setup(gateOptions)
  const { asks, result } = await open(runOptions).call()
  const ended = asks ? { message: 'asks' } : await result
  expect('message' in ended ? ended.message : 'runs').toContain(expected)
  expect(ran).toHaveLength(expected === 'runs' ? 1 : 0)
})

test.each([{}, { ...mode('allow'), ...throws }])('refuses with no approver', async (options) => {
  const { gate, execute, ran } = setup(options)
  expect(await gate.openRun(ANA).guard('terminal', execute)(LOG)).toEqual({
    status: 'denied',
    message: expect.stringContaining('no approver'),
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
