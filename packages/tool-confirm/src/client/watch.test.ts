import { expect, onTestFinished, test, vi } from 'vitest'
import { ANA, setup } from '../../test/server/harness.ts'
import { startApp, until } from '../../test/sse-app.ts'
import { createConfirmationStore } from '../core/index.ts'
import { rulesGetter } from '../query/gate-api.ts'
import { memoryStore } from '../server/index.ts'
import { coveredParts, readShape } from './schemas.ts'
import { createCheck } from './watch.ts'

function connect(gate, isMissing = (_url) => false) {
  const replies = []
  const handle = gate.handler({ authenticate: () => ANA.user })
  async function fetch(url, init) {
    const missing = isMissing(url) && new Response(null, { status: 404 })
    const response = missing || (await handle(new Request(url, init)))
    replies.push(await response.clone().text())
    return response
  }
  return { replies, endpoint: { confirmUrl: 'http://127.0.0.1/tool-confirm', fetch } }
}

async function watching(count, isMissing?) {
  const { gate } = setup()
  const run = gate.openRun(ANA)
  const calls = Array.from({ length: count }, (_, n) =>
    run.request({ toolName: 'job', args: { n } }),
  )
  const ids = (await Promise.all(calls)).map(({ approvalId }) => approvalId)
  const { replies, endpoint } = connect(gate, isMissing)
  const onOutcome = vi.fn()
  const store = createConfirmationStore()
  const check = createCheck({
    store,
    endpoint: () => endpoint,
    openIds: () => ids,
    approvals: () => [],
    onOutcome,
  })
  const deny = () => gate.resolve({ ...ANA, approvalId: ids[1], decision: 'deny' })
  return { ids, replies, onOutcome, check, deny }
}

test('500 waiting calls are polled with one request, and one more for a call that has ended', async () => {
  const { ids, replies, onOutcome, check, deny } = await watching(500)
  await check()
  expect(replies).toHaveLength(1)
  expect(replies[0]).not.toContain('arguments')
  await deny()
  await check()
  await check()
  expect(replies).toHaveLength(4)
  expect(onOutcome.mock.calls).toMatchObject([[{ approvalId: ids[1], status: 'denied' }]])
})

test('a backend that lists no waiting calls is asked about each', async () => {
  const { onOutcome, check, deny } = await watching(3, (url) => url.includes('pending'))
  await deny()
  await check()
  expect(onOutcome.mock.calls).toMatchObject([[{ status: 'denied' }]])
})

test('rules are read and sent again only when one is added, revoked or lapses', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const inner = memoryStore({ retentionMs: 600_000 })
  const rules = vi.fn(inner.rules.bind(inner))
  const { gate, open } = setup({ store: { ...inner, rules } })
  const { replies, endpoint } = connect(gate)
  const getRules = rulesGetter()
  await open().answered('allow_always', {}, 'first')
  const one = await getRules(endpoint)
  rules.mockClear()
  expect(await getRules(endpoint)).toBe(one)
  expect(rules.mock.results.map(({ value }) => value.rules)).toEqual([[]])
  vi.setSystemTime(Date.now() + 120_000)
  expect(await getRules(endpoint)).toBe(one)
  expect(replies.map((reply) => reply.includes('first'))).toEqual([true, false, false])

  await open().answered('allow_session', {}, 'second')
  expect(await getRules(endpoint)).toHaveLength(2)
  await gate.revokeRule({ user: ANA.user, ruleId: one[0].id })
  expect(await getRules(endpoint)).toMatchObject([{ toolName: 'second' }])
  vi.setSystemTime(Date.now() + 600_000)
  expect(await getRules(endpoint)).toEqual([])
})

test('a call that was already waiting learns how it differs from a new rule, in each tab', async () => {
  const app = startApp(({ sh }) => Promise.all([sh('git log'), sh('npm test')]))
  const [tab, other] = [app.openTab(), app.openTab()]
  tab.say()
  await tab.reads('npm test', 'waiting')
  await other.sync()
  await tab.decide('git log', 'allow_session')
  await other.sync()
  for (const { card } of [other, tab]) {
    await until(() => expect(card('npm test').picks.missed.differs).toEqual(['command']))
  }
  await tab.decide('npm test', 'allow_once')
  await app.ended()
  expect(app.executed).toEqual(['git log', 'npm test'])
})

test("keeps a limit whatever its argument's name", () => {
  const upTo = JSON.parse('{"__proto__":1,"constructor":2,"prototype":3}')
  const [part] = readShape(coveredParts, [{ kind: 'picked', upTo }], 'rule')
  expect(Object.entries(part.upTo)).toEqual(Object.entries(upTo))
})
