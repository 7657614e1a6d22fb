import assert from 'node:assert/strict'
import type { GateStore } from '../../server/stores/contract.ts'
import { AWKWARD_NAMES, type Check, ids, longName, record, rule, user } from './check.ts'

/** Rules are kept by user and session, under a revision. */
export const ruleChecks: Check[] = [
  {
    name: 'keeps rules by session, and changes their revision with each write',
    async run(store) {
      const createdAt = Date.now()
      const rules = [
        rule('always', { createdAt }),
        rule('one', { session: '1', createdAt: createdAt + 1 }),
        rule('two', { session: '2', createdAt: createdAt + 2 }),
      ]
      const changes = [...rules.map((addRule) => ({ addRule })), { dropRules: rules.slice(2) }]
      const revisions = [(await store.rules(user)).revision]
      for (const change of changes) {
        await store.commit({ user, ...change })
        revisions.push((await store.rules(user)).revision)
      }
      const revision = revisions.at(-1)
      assert.equal(new Set(revisions).size, 5)
      assert.deepEqual(await store.rules(user), { rules: rules.slice(0, 2), revision })
      assert.deepEqual(ids((await store.rules(user, '2')).rules), ['always'])
      assert.equal((await store.rules(user, '2', 'another tool')).revision, revision)
      assert.equal(await store.commit({ user, revision }), 'ok')
    },
  },
  {
    name: "leaves out none of a tool's rules as they are added, replaced and dropped",
    async run(store) {
      async function expectFor(toolName: string, expected: string[]): Promise<void> {
        for (const session of ['chat', undefined]) {
          const { rules } = await store.rules(user, session, toolName)
          assert.deepEqual(ids(rules.filter((one) => one.toolName === toolName)).sort(), expected)
        }
      }
      await store.commit({ user, addRule: rule('a') })
      await expectFor('job', ['a'])
      await store.commit({ user, addRule: rule('b', { session: 'chat' }) })
      await store.commit({ user, addRule: rule('c') })
      await expectFor('job', ['a', 'b', 'c'])
      await store.commit({ user, addRule: rule('a', { toolName: 'mail' }), dropRules: [rule('c')] })
      await expectFor('job', ['b'])
      await expectFor('mail', ['a'])
    },
  },
  {
    name: 'finds a rule by its id, and one that names no tool',
    async run(store) {
      const rules = [rule('a', { session: 'chat' }), rule('b', { toolName: '' })]
      for (const addRule of rules) await store.commit({ user, addRule })
      for (const wanted of rules) {
        const byId = await store.rules(user, undefined, undefined, wanted.id)
        const byTool = await store.rules(user, 'chat', wanted.toolName)
        for (const found of [byId, byTool]) {
          assert.deepEqual(
            found.rules.filter(({ id }) => id === wanted.id),
            [wanted],
          )
        }
      }
    },
  },
  {
    name: "lets three of twelve simultaneous starts use up a rule's count of three",
    async run(store, connect) {
      const stores = [store, await connect(), await connect()]
      await store.commit({ user, addRule: rule('a', { times: 3 }) })
      async function start(one: GateStore, id: string): Promise<boolean> {
        for (;;) {
          const { rules, revision } = await one.rules(user, 'chat', 'job')
          if (!rules[0]) return false
          const times = rules[0].times! - 1
          const used = times > 0 ? { addRule: { ...rules[0], times } } : { dropRules: rules }
          const approval = record(id, { phase: 'started' })
          if ((await one.commit({ user, approval, revision, ...used })) === 'ok') return true
        }
      }
      const starts = Array.from({ length: 12 }, (_, n) => start(stores[n % 3]!, `a${n}`))
      assert.equal((await Promise.all(starts)).filter(Boolean).length, 3)
    },
  },
  {
    name: 'keeps apart users whose names differ only in awkward characters',
    async run(store) {
      const names = [...AWKWARD_NAMES, longName('1'), longName('2')]
      for (const [n, name] of names.entries()) {
        const addRule = rule(`r${n}`, { user: name, session: name, toolName: name })
        await store.commit({ user: name, addRule })
      }
      for (const [n, name] of names.entries()) {
        assert.deepEqual(ids((await store.rules(name, name)).rules), [`r${n}`])
        assert.deepEqual(ids((await store.rules(name, name, name)).rules), [`r${n}`])
      }
    },
  },
]
