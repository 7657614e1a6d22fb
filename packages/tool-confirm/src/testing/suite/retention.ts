import assert from 'node:assert/strict'
import { type Check, event, ids, record, rule, until, user } from './check.ts'

/** What is over is forgotten after `retentionMs`. */
export const retentionChecks: Check[] = [
  {
    name: 'after retention keeps only blocks, lasting rules and calls that still wait',
    needs: 'retention',
    retentionMs: 20,
    async run(store) {
      const done = record('done', { phase: 'closed' })
      await store.commit({ user, approval: done, events: [event('done')] })
      await store.commit({ user, approval: record('waits'), addRule: rule('always') })
      const block = rule('block', { session: 'chat', effect: 'deny', createdAt: Date.now() + 1 })
      await store.commit({ user, addRule: block })
      await store.commit({ user, addRule: rule('session', { session: 'chat' }) })
      await store.commit({ user, approval: record('overdue', { expiresAt: Date.now() }) })
      await until('the session rule and the overdue call lapse', async () => {
        await store.commit({ user })
        const kept = ids((await store.rules(user)).rules)
        return !kept.includes('session') && !(await store.get(user, 'overdue'))
      })
      assert.deepEqual(ids((await store.rules(user)).rules), ['always', 'block'])
      assert.deepEqual(ids((await store.rules(user, 'chat', 'job')).rules), ['always', 'block'])
      assert.equal(await store.get(user, 'done'), undefined)
      assert.deepEqual((await store.audit(user, 10)).events, [])
      assert.deepEqual(ids(await store.pending(user)), ['waits'])
      assert.equal(await store.commit({ user, approval: record('new'), maxPending: 2 }), 'ok')
      assert.deepEqual(ids(await store.pending(user, undefined, { session: 'chat' })), [
        'waits',
        'new',
      ])
    },
  },
]
