import { generateKeyPairSync } from 'node:crypto'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ANA, deferred, LOG, LOG_CALL, routesOf, setup } from '../../test/server/harness.ts'
import { reasonCodes } from '../core/reasons.ts'
import { because, whyOf, wordWhy } from '../core/why.ts'
import { canUseTool } from './claude/index.ts'
import { type GateOptions, memoryStore } from './index.ts'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const ERROR = new Error('connect postgres://app:hunter2@db failed')
const fail = (): never => {
  throw ERROR
}

type Scene = [GateOptions, (made: ReturnType<typeof setup>) => Promise<unknown>]

async function guarded({ open }: ReturnType<typeof setup>) {
  const { call, frames } = open({ confirm: false })
  return [await (await call()).result, frames]
}

async function edited({ gate, open }: ReturnType<typeof setup>) {
  const { approvalId } = await open().run.request(LOG_CALL)
  const body = { session_id: ANA.session, approval_id: approvalId, edited_args: {} }
  return routesOf(gate)('POST', '', { ...body, decision: 'allow' })
}

const signingKey = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' })

/** By source: a gate in which it throws, and all that leaves the server then. */
const SCENES: [string, ...Scene][] = [
  ['review', { review: fail }, guarded],
  [
    'review',
    {
      review: (call) => (call.edited ? fail() : undefined),
      tools: { terminal: { validate: () => true } },
    },
    edited,
  ],
  ['validate', { tools: { terminal: { validate: fail } } }, edited],
  ['store', { store: { ...memoryStore(), rules: fail } }, guarded],
  [
    'store',
    { store: { ...memoryStore(), rules: async () => fail() } },
    ({ gate }) => routesOf(gate)('GET', 'rules'),
  ],
  ['signingKey', { signingKey: Object.defineProperty(signingKey, 'kid', { get: fail }) }, guarded],
  ['stream', {}, ({ gate }) => gate.stream(ANA, fail).text()],
  ['emit', {}, ({ open, execute }) => open({ emit: fail }).run.guard('terminal', execute)(LOG)],
  [
    'gate',
    {},
    ({ open }) =>
      open().run.request({
        toolName: 'job',
        args: Object.defineProperty({}, 'a', { get: fail, enumerable: true }),
      }),
  ],
  [
    'authenticate',
    {},
    async ({ gate }) =>
      (
        await gate.handler({ authenticate: fail })(
          new Request('http://app.test/tool-confirm/rules'),
        )
      ).text(),
  ],
  [
    'tool',
    {},
    ({ gate }) =>
      gate.stream({ ...ANA, confirm: false }, (run) => run.guard('job', fail)({})).text(),
  ],
  [
    'tool',
    {},
    async ({ open }) => {
      const { run } = open({ confirm: false })
      const call = { ...(await run.request(LOG_CALL)), ...LOG_CALL }
      expect(await run.consume(call, fail)).toEqual({ status: 'failed', error: ERROR })
      return run.consume(call, fail)
    },
  ],
  [
    'tool',
    {},
    async ({ open }) => {
      const { run, frames } = open({ confirm: false })
      const gated = canUseTool(run)
      await gated('mcp__db__query', {}, { signal: run.signal, toolUseID: 'a' })
      const content = [
        { type: 'tool_result', tool_use_id: 'a', is_error: true, content: ERROR.message },
      ]
      await gated.observe({ type: 'user', message: { content } })
      return frames
    },
  ],
]

test.each(SCENES)(
  'what %s throws is logged, and goes no further (%#)',
  async (_, options, play) => {
    const made = setup(options)
    const sent = JSON.stringify([await play(made), await made.trail()])
    expect(sent).toMatch(/failed|went wrong|not valid|not be shown/)
    expect(sent).not.toContain('hunter2')
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining('hunter2'))
    expect(made.ran).toEqual([])
  },
)

test.each(SCENES)(
  'onError gets what %s throws, and its text is shown (%#)',
  async (source, options, play) => {
    const onError = vi.fn(() => 'Ask for ticket 7.')
    expect(JSON.stringify(await play(setup({ ...options, onError })))).toContain(
      'Ask for ticket 7.',
    )
    expect(onError).toHaveBeenCalledWith(ERROR, { source })
  },
)

test.each([fail, async () => fail(), (error: unknown) => error])(
  'an onError that gives no text shows nothing (%#)',
  async (onError) => {
    const [result] = await guarded(setup({ review: fail, onError: onError as never }))
    expect(result).toMatchObject({ message: expect.stringMatching(/The review failed\.$/) })
  },
)

test('a store that fails rejects with a plain message, and its own error as the cause', async () => {
  const { gate } = setup({ store: { ...memoryStore(), rules: fail } })
  for (const _ of [1, 2]) {
    await expect(gate.listRules(ANA)).rejects.toMatchObject({
      message: 'The approval store failed.',
      cause: ERROR,
    })
  }
  expect(console.error).toHaveBeenCalledOnce()
})

test('a code is worded with its values, which stay text and name no setting', async () => {
  const { answer } = await setup({ limits: { reasonLength: 2 } })
    .open()
    .call()
  const refusal = await answer('deny', { reason: 'long' })
  expect(refusal.error).toContain('limits.reasonLength (2)')
  expect(wordWhy(whyOf(refusal)!)).toBe('The reason is longer than 2.')
  const hostile = because('The review failed:', { detail: '$& {detail}:' })
  expect(wordWhy(hostile, 'Fehler:')).toBe('Fehler: $& {detail}:')
  expect(wordWhy(because('The review failed:'), 'Échec\u00a0:')).toBe('Échec.')
  expect([whyOf({ why: 'text' }), whyOf({ why: { code: 1 } })]).toEqual([undefined, undefined])
  expect(new Set(reasonCodes).size).toBe(reasonCodes.length)
})

test('every cancelled call says why, in the log and to its card', async () => {
  const { gate, open, execute, trail, ran } = setup()
  const [turn, own] = [new AbortController(), new AbortController()]
  const endings: Record<
    string,
    (made: Awaited<ReturnType<ReturnType<typeof open>['call']>>) => unknown
  > = {
    'The turn was stopped.': ({ start }) => gate.stop({ ...ANA, scope: start.scope! }),
    'It was withdrawn.': ({ key }) => gate.cancel(key),
    'A newer message took its place.': ({ key }) =>
      gate.cancel({ ...key, why: because('A newer message took its place.') }),
    'The turn ended first.': () => turn.abort(),
  }
  for (const [code, end] of Object.entries(endings)) {
    const { call, frames } = open({ signal: turn.signal })
    const made = await call()
    await end(made)
    await made.result
    const told = [...frames.slice(1), await gate.getApproval(made.key), (await trail()).at(-1)]
    expect(told.map(whyOf)).toEqual([{ code }, { code }, { code }, { code }])
  }

  const whyEnded = async (result: unknown) => whyOf(await result)?.code
  const retracted = open({ emit: () => own.abort() }).run.guard('terminal', execute)(LOG, {
    signal: own.signal,
  })
  expect(await whyEnded(retracted)).toBe('The agent withdrew this call.')
  const ended = deferred<unknown>()
  await gate
    .stream(ANA, async (run) => ended.resolve(await run.guard('terminal', execute)(LOG)))
    .body!.cancel()
  expect(await whyEnded(ended.promise)).toBe('The connection to the chat was closed.')
  const { result } = await open().call()
  await gate.close()
  expect([await whyEnded(result), ran]).toEqual(['The server is shutting down.', []])
})

test('after Stop during a start, the log says that the tool was never called', async () => {
  const inner = memoryStore()
  const commit: typeof inner.commit = async (change) => {
    const result = await inner.commit(change)
    if (change.approval?.phase === 'started')
      await gate.stop({ ...ANA, scope: change.approval.scope })
    return result
  }
  const { gate, open, trail, ran } = setup({ store: { ...inner, commit } })
  await open().answered('allow')
  expect((await trail()).slice(2)).toMatchObject([
    { type: 'execution_started' },
    {
      type: 'decided',
      status: 'cancelled',
      withdrawn: true,
      why: { code: 'The turn was stopped.' },
    },
  ])
  expect(ran).toEqual([])
})

test('the log has an expiry that nobody read, and an allow that nobody used', async () => {
  const { gate, trail } = setup({ timeoutMs: 1000 })
  vi.useFakeTimers({ toFake: ['Date'] })
  const expiresAt = Date.now() + 1000
  await gate.openRun(ANA).request(LOG_CALL)
  await gate.openRun({ ...ANA, confirm: false }).request(LOG_CALL)
  expect(await trail()).toMatchObject([{ expiresAt }, {}, { status: 'allowed' }])
  vi.setSystemTime(expiresAt)
  expect((await trail()).slice(3)).toMatchObject([
    { status: 'expired' },
    { status: 'expired', withdrawn: true },
  ])
  expect(await trail()).toHaveLength(5)
})

test('the log tells a rule for every chat from one for this chat, and has its Revoke once', async () => {
  const onAudit = vi.fn()
  const { gate, open, trail } = setup({ onAudit })
  await open().answered('allow_session', { command: 'git status' })
  await open().answered('allow_always')
  await (
    await open({ session: 'chat-2' }).call()
  ).result
  const rules = (await trail()).flatMap(({ rule }) => rule ?? [])
  expect(rules.map(({ always }) => always)).toEqual([undefined, true, true])

  const revoke = () => gate.revokeRule({ user: ANA.user, ruleId: rules[1].id })
  expect((await Promise.all([revoke(), revoke()])).filter(Boolean)).toHaveLength(1)
  const revoked = (await trail()).filter(({ type }) => type === 'rule_revoked')
  expect(revoked).toMatchObject([
    { user: 'ana', session: '', effect: 'allow', toolName: 'terminal', rule: rules[1] },
  ])
  expect(onAudit).toHaveBeenLastCalledWith(revoked[0])
})
