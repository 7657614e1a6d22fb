import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { ownStore } from '../../test/compat/own-store.ts'
import { type GateStore, memoryStore } from '../server/index.ts'
import { type MakeStore, type StoreSuiteOptions, testGateStore } from './index.ts'

/** Runs the tests of the suite whose names match, and gives the message of each that fails. */
async function failures(makeStore: MakeStore, only: RegExp, options?: Partial<StoreSuiteOptions>) {
  const tests: (() => Promise<void>)[] = []
  testGateStore(makeStore, { test: (name, run) => only.test(name) && tests.push(run), ...options })
  expect(tests).not.toEqual([])
  const results = await Promise.allSettled(tests.map((run) => run()))
  return results.flatMap((result) => (result.status === 'rejected' ? [result.reason.message] : []))
}

function flawed(flaw: (inner: GateStore) => Partial<GateStore>) {
  return () => {
    const inner = memoryStore()
    return { ...inner, ...flaw(inner) }
  }
}

const ignoring = (field: string) =>
  flawed((inner) => ({ commit: (change) => inner.commit({ ...change, [field]: undefined }) }))

describe('a store that was written from the manual of 0.2.0', () => {
  testGateStore(() => ownStore(), { test, features: ['stop', 'inbox'] })
})

test.each<[string, MakeStore, RegExp]>([
  ['ignores the revision', ignoring('revision'), /condition fails/],
  ['ignores maxPending', ignoring('maxPending'), /holds maxPending/],
  ['ignores unlessStopped', ignoring('unlessStopped'), /stopped run forbids/],
  ['has only part of Stop', flawed(() => ({ watchRun: undefined })), /marks the very run/],
  [
    'checks the phase and writes in two steps',
    flawed((inner) => ({
      async commit(change) {
        const phase = () => inner.get(change.user, change.approval.id)?.phase
        if ((await Promise.resolve(phase())) !== change.from) return 'conflict'
        return inner.commit({ ...change, from: phase() })
      },
    })),
    /simultaneous moves/,
  ],
  [
    'ignores letter case in user names',
    flawed((inner) => ({ rules: (user, ...rest) => inner.rules(user.toLowerCase(), ...rest) })),
    /keeps apart users/,
  ],
  [
    "lists one's own calls",
    flawed((inner) => ({ inbox: (query) => inner.inbox({ ...query, exceptUser: '' }) })),
    /other people's/,
  ],
])('catches a store that %s', async (_, makeStore, only) => {
  expect(await failures(makeStore, only)).toHaveLength(1)
})

test('says what is wrong with its arguments', () => {
  expect(() => testGateStore(memoryStore, undefined as never)).toThrow('{ test }')
  expect(() => testGateStore(memoryStore, { test, features: ['stops' as never] })).toThrow(
    'stops is not a feature. Use stop, inbox, retention, allowed, decided.',
  )
})

test("runs under Node's own test runner", () => {
  const program = `
    import { test } from 'node:test'
    import { memoryStore } from '../server/index.ts'
    import { testGateStore } from './index.ts'
    testGateStore(memoryStore, { test, features: ['stop', 'inbox', 'retention'] })`
  const args = ['--test-reporter=tap', '--input-type=module', '--eval', program]
  const { stdout } = spawnSync(process.execPath, args, { cwd: import.meta.dirname })
  expect(String(stdout)).toMatch(/# pass [1-9]\d\n# fail 0/)
})
