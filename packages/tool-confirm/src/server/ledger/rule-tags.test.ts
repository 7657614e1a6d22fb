import { expect, test, vi } from 'vitest'
import { setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import { grantOf } from '../../core/rules/grants.ts'
import { findAllow } from '../../core/rules/matcher.ts'
import { rule } from '../../testing/suite/check.ts'
import { type GateStore, memoryStore } from '../index.ts'

vi.mock('../../core/rules/grants.ts', { spy: true })
vi.mock('../../core/rules/matcher.ts', { spy: true })

test('Always allow reads its own call, however many others wait', async () => {
  const { open, ran } = setup()
  const { call } = open()
  const calls = []
  for (let n = 0; n < 100; n++) calls.push(await call({ command: `rm file-${n}` }))
  vi.mocked(grantOf).mockClear()
  for (const { answer, result } of calls) await answer('allow_session').then(() => result)
  expect(grantOf).toHaveBeenCalledTimes(100)
  expect(ran).toHaveLength(100)
})

/** Counts the waiting calls that a store hands over. */
function counting(inner: GateStore) {
  const read = { calls: 0 }
  const store: GateStore = {
    ...inner,
    async pending(...query) {
      const found = await inner.pending(...query)
      read.calls += found.length
      return found
    },
  }
  return { store, read }
}

onEveryStore((storage) => {
  test('Always allow on each of 40 calls reads no other call, and a call meets only its rules', async () => {
    const { store, read } = counting(storage()())
    const { open, ran } = setup({ store })
    const { call } = open()
    const calls = []
    for (let n = 0; n < 40; n++) calls.push(await call({ command: `./job ${n}` }))
    for (const { answer, result } of calls) await answer('allow_session').then(() => result)
    expect([read.calls, ran.length]).toEqual([0, 40])
    // The later of these find their rules through an index.
    for (let n = 0; n < 12; n++) {
      await (
        await call({ command: `./job ${n} && ./job 20` })
      ).result
      expect([vi.mocked(findAllow).mock.lastCall[0].length, ran.length]).toEqual([2, 41 + n])
    }
  })

  test('a rule for several commands is found by each, until it is revoked', async () => {
    const { gate, open, ran } = setup({ store: storage()() })
    const { call, answered } = open()
    const waiting = await open({ session: 'other' }).call({ command: './b' })
    await answered('allow_always', { command: './a && ./b' })
    await waiting.result
    await (
      await call({ command: './a' })
    ).result
    const [{ id: ruleId }] = await gate.listRules({ user: 'ana' })
    await gate.revokeRule({ user: 'ana', ruleId })
    expect([(await call({ command: './b' })).asks, ran.length]).toEqual([true, 3])
  })

  test('a line with too many commands for tags is remembered and released', async () => {
    const { open, ran } = setup({ store: storage()() })
    const { call, answered } = open()
    const command = Array.from({ length: 40 }, (_, n) => `./job ${n}`).join(' && ')
    const waiting = [await call({ command }), await call({ command: './job 39' })]
    await answered('allow_session', { command })
    await Promise.all([...waiting, await call({ command: './job 0' })].map(({ result }) => result))
    expect(ran).toHaveLength(4)
  })
})

test.each([
  [
    'picks',
    'refund',
    (n) => ({ order: n, amount: 9 }),
    { order: 7, amount: 3 },
    { upTo: { amount: 9 } },
  ],
  ["rules for a server's reads", 'look', (n) => ({ mode: `m${n}` }), { id: 1 }, undefined],
])('among many %s, a call meets one', async (_, toolName, argsOf, covered, reach) => {
  const { gate, open, ran } = setup({ declare: { look: { annotations: { readOnlyHint: true } } } })
  const { call } = open()
  for (let n = 0; n < 20; n++) {
    const { key, result } = await call(argsOf(n), toolName)
    await gate.resolve({ ...key, decision: 'allow_session', reach }).then(() => result)
  }
  for (let n = 0; n < 12; n++) await (await call(covered, toolName)).result
  expect([vi.mocked(findAllow).mock.lastCall[0].length, ran.length]).toEqual([1, 32])
  await (
    await call(argsOf(19), toolName)
  ).result
  expect([(await call(argsOf(20), toolName)).asks, ran.length]).toEqual([true, 33])
})

test("a seeded rule for the start of a folder's name is found", async () => {
  const store = memoryStore()
  const match = { parts: [{ kind: 'folder', text: '/w/app' }], pinned: '{}' }
  await store.commit({ user: 'ana', addRule: rule('a', { toolName: 'write_file', match }) })
  const { open, ran } = setup({ store })
  await (
    await open().call({ path: '/w/apps/a' }, 'write_file')
  ).result
  expect(ran).toHaveLength(1)
})

const deep = `/w/${'a/'.repeat(40)}`

test.each([
  ['terminal', [{ command: 'git log' }, { command: 'ls' }], { command: 'git log -1 | head' }],
  ['write_file', [{ path: '/w/app/a' }], { path: '/w/app/lib/deep/b' }],
  ['write_file', [{ path: 'a' }], { path: 'lib/b' }],
  ['write_file', [{ path: 'C:\\app\\a' }], { path: 'C:\\app\\lib\\b' }],
  ['write_file', [{ path: `${deep}a` }], { path: `${deep}lib/b` }],
  ['fetch', [{ url: 'https://a.test/1' }], { url: 'https://a.test/2' }],
  ['get_weather', [{ city: 'Oslo' }], { city: 'Lima' }],
])('rules for %s %j still release %j', async (toolName, allowed, waiting) => {
  const { gate, open } = setup()
  const { call, answered } = open()
  const { key } = await call(waiting, toolName)
  for (const args of allowed) await answered('allow_session', args, toolName)
  expect(await gate.getApproval(key)).toMatchObject({ status: 'allowed', by: 'rule' })
})
