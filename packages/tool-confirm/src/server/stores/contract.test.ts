import { afterEach, expect, test, vi } from 'vitest'
import { until } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import type { Rule } from '../../core/types.ts'
import { auditEvent } from '../ledger/audit.ts'
import type { StoredApproval } from './contract.ts'

const user = 'ana'

const record = (id: string, more?: Partial<StoredApproval>): StoredApproval => ({
  id,
  user,
  session: 's',
  scope: 'turn',
  phase: 'pending',
  createdAt: Date.now(),
  toolName: 'job',
  args: '{"text":"é \\u0000 😀"}',
  argsDigest: 'digest',
  choices: [],
  ...more,
})

const rule = (id: string, more?: Partial<Rule>): Rule => ({
  id,
  effect: 'allow',
  user,
  toolName: 'job',
  match: { reach: 'tool', keys: ['job'], context: '{}' },
  covers: 'job',
  createdAt: Date.now(),
  ...more,
})

const ids = (items: { id: string }[]) => items.map(({ id }) => id)

afterEach(() => void vi.useRealTimers())

onEveryStore((storage) => {
  test('returns a record as written, to its user only', async () => {
    const store = storage()()
    const approval = record('a')
    expect(await store.commit({ user, approval })).toBe('ok')
    expect(await store.get(user, 'a')).toEqual(approval)
    expect(await store.get('bo', 'a')).toBeUndefined()
    expect(await store.get(user, 'b')).toBeUndefined()
  })

  test('writes nothing of a change whose condition fails', async () => {
    const store = storage()()
    await store.commit({ user, approval: record('a') })
    const rest = { user, addRule: rule('r'), events: [auditEvent(record('a'), 'decided')] }
    const closed = record('a', { phase: 'closed' })
    expect([
      await store.commit({ ...rest, approval: closed }),
      await store.commit({ ...rest, approval: closed, from: 'allowed' }),
      await store.commit({ ...rest, approval: record('b'), from: 'pending' }),
      await store.commit({ ...rest, approval: closed, from: 'pending', revision: 'stale' }),
      await store.commit({ ...rest, approval: record('b'), maxPending: 1 }),
    ]).toEqual(['conflict', 'conflict', 'conflict', 'rules-changed', 'full'])
    expect(ids(await store.pending(user))).toEqual(['a'])
    expect((await store.rules(user)).rules).toEqual([])
    expect(await store.audit(user, 10)).toEqual({ events: [] })
  })

  test('lets one of many simultaneous moves win', async () => {
    const connect = storage()
    const stores = [connect(), connect(), connect()]
    await stores[0]!.commit({ user, approval: record('a') })
    const approval = record('a', { phase: 'allowed' })
    const moves = stores.map(async (store) => store.commit({ user, approval, from: 'pending' }))
    expect((await Promise.all(moves)).sort()).toEqual(['conflict', 'conflict', 'ok'])
  })

  test('lists and counts what is pending, in order of arrival', async () => {
    const store = storage()()
    const now = Date.now()
    await store.commit({ user, approval: record('c', { expiresAt: now + 60_000 }) })
    await store.commit({ user, approval: record('b') })
    await store.commit({ user, approval: record('a', { expiresAt: now - 1 }) })
    expect(ids(await store.pending(user))).toEqual(['c', 'b', 'a'])
    expect(ids(await store.pending(user, now))).toEqual(['a'])
    await store.commit({ user, approval: record('b', { phase: 'closed' }), from: 'pending' })
    expect(await store.commit({ user, approval: record('d'), maxPending: 3 })).toBe('ok')
    expect(ids(await store.pending(user))).toEqual(['c', 'a', 'd'])
  })

  test('keeps rules by session, and changes their revision with each write', async () => {
    const store = storage()()
    const rules = [rule('always'), rule('one', { session: '1' }), rule('two', { session: '2' })]
    const revisions = [(await store.rules(user)).revision]
    for (const change of [...rules.map((addRule) => ({ addRule })), { dropRules: [rules[2]!] }]) {
      await store.commit({ user, ...change })
      revisions.push((await store.rules(user)).revision)
    }
    expect(new Set(revisions).size).toBe(5)
    expect(await store.rules(user)).toEqual({ rules: rules.slice(0, 2), revision: revisions[4] })
    expect(ids((await store.rules(user, '2')).rules)).toEqual(['always'])
    expect(await store.commit({ user, approval: record('a'), revision: revisions[4] })).toBe('ok')
  })

  test('keeps apart users whose names differ only in awkward characters', async () => {
    const store = storage()()
    const names = ['a', 'A', 'a}:rules', '{a}', '}', 'a\u0000', 'a\ud800', 'a\ufffd', '%61', 'a ']
    for (const [index, name] of names.entries()) {
      await store.commit({ user: name, addRule: rule(`r${index}`, { user: name, session: name }) })
    }
    for (const [index, name] of names.entries()) {
      expect(ids((await store.rules(name, name)).rules)).toEqual([`r${index}`])
    }
  })

  test('pages the audit log without gaps or repeats while it grows', async () => {
    const store = storage()()
    const add = (id: string, owner = user) =>
      store.commit({ user: owner, events: [auditEvent(record(id, { user: owner }), 'requested')] })
    for (const id of 'abcd') {
      await add(id)
      await add(id.toUpperCase(), 'bo')
    }
    const first = await store.audit(user, 2)
    await add('e')
    const second = await store.audit(user, 2, first.next)
    expect([...first.events, ...second.events].map((e) => e.approvalId).join('')).toBe('dcba')
    expect(second.next).toBeUndefined()
  })

  test('wakes a watcher when another connection decides, unless it stopped watching', async () => {
    const connect = storage()
    const [here, there] = [connect(), connect()]
    const woken = new Set()
    for (const id of 'ab') await here.commit({ user, approval: record(id) })
    here.watch(user, 'a', () => woken.add('a'))()
    here.watch(user, 'b', () => woken.add('b'))
    for (const id of 'ab') {
      await there.commit({ user, approval: record(id, { phase: 'closed' }), from: 'pending' })
    }
    await until(() => woken.size)
    expect([...woken]).toEqual(['b'])
  })

  test('holds a lease until it runs out', async () => {
    const store = storage()()
    await store.renewLease('long', 600_000)
    await store.renewLease('short', 5)
    await until(async () => !(await store.hasLease('short')))
    expect([await store.hasLease('long'), await store.hasLease('other')]).toEqual([true, false])
  })

  test('after retention keeps only lasting rules and calls that still wait', async () => {
    const store = storage({ retentionMs: 20 })()
    const events = [auditEvent(record('done'), 'requested')]
    await store.commit({ user, approval: record('done', { phase: 'closed' }), events })
    await store.commit({ user, approval: record('overdue', { expiresAt: Date.now() }) })
    await store.commit({ user, approval: record('waits'), addRule: rule('always') })
    await store.commit({ user, addRule: rule('session', { session: 's' }) })
    await until(async () => {
      await store.commit({ user })
      return (await store.rules(user)).rules.length === 1 && !(await store.get(user, 'overdue'))
    })
    expect(ids((await store.rules(user)).rules)).toEqual(['always'])
    expect(await store.get(user, 'done')).toBeUndefined()
    expect((await store.audit(user, 10)).events).toEqual([])
    expect(ids(await store.pending(user))).toEqual(['waits'])
    expect(await store.commit({ user, approval: record('new'), maxPending: 2 })).toBe('ok')
  })
})
