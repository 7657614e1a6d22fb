import assert from 'node:assert/strict'
import type { Change } from '../../server/stores/contract.ts'
import { type Check, create, event, longName, record, until, user } from './check.ts'

const RUN = { user, session: 'chat', scope: 'turn' }

/** A run can be stopped from any process, and then nothing of it is written. */
export const stopChecks: Check[] = [
  {
    name: 'marks the very run that was stopped, and no other',
    async run(store, connect) {
      const long = { user: longName('u'), session: longName('s'), scope: longName('1') }
      const stopped = [RUN, RUN, long, { user, session: 'a:b', scope: '' }]
      const others = [
        ...[{ user: 'bo' }, { session: 'b' }, { scope: 'b' }].map((one) => ({ ...RUN, ...one })),
        { ...long, scope: longName('2') },
        { user, session: 'a', scope: 'b:' },
      ]
      for (const run of stopped) await store.stopRun(run)
      const there = await connect()
      for (const run of stopped) assert.equal(await there.isStopped(run), true)
      for (const run of others) assert.equal(await there.isStopped(run), false)
    },
  },
  {
    name: 'writes nothing of a change that a stopped run forbids',
    async run(store, connect) {
      const allowed = record('a', { phase: 'allowed' })
      await create(store, allowed)
      await (await connect()).stopRun(RUN)
      const start: Change = { user, approval: { ...allowed, phase: 'started' }, from: 'allowed' }
      const forbidden = { unlessStopped: ['other', RUN.scope], events: [event('a')] }
      assert.equal(await store.commit({ ...start, ...forbidden }), 'conflict')
      assert.equal(await store.commit({ user, approval: record('b'), ...forbidden }), 'conflict')
      assert.deepEqual(
        [await store.get(user, 'a'), await store.get(user, 'b')],
        [allowed, undefined],
      )
      assert.deepEqual((await store.audit(user, 10)).events, [])
      assert.equal(await store.commit({ ...start, unlessStopped: ['other'] }), 'ok')
    },
  },
  {
    name: 'keeps a Stop past retention for as long as it is told to',
    retentionMs: 20,
    async run(store) {
      await store.stopRun(RUN, 600_000)
      await new Promise((resolve) => setTimeout(resolve, 50))
      await store.commit({ user })
      assert.equal(await store.isStopped(RUN), true)
    },
  },
  {
    name: 'wakes each watcher of a run once, whenever and wherever it was stopped',
    async run(here, connect) {
      const there = await connect()
      const woken: string[] = []
      const earlier = { ...RUN, scope: 'earlier' }
      await there.stopRun(earlier)
      here.watchRun(RUN, () => woken.push('no longer watching'))()
      const watches = [
        here.watchRun(earlier, () => woken.push('earlier')),
        here.watchRun(RUN, () => woken.push('first')),
        here.watchRun(RUN, () => woken.push('second')),
        here.watchRun({ ...RUN, user: 'bo' }, () => woken.push('another user')),
      ]
      assert.equal(woken.length, 0)
      await there.stopRun(RUN)
      await until('the watchers wake', () => woken.length >= 3)
      await here.stopRun(RUN)
      for (const unwatch of watches) unwatch()
      assert.deepEqual(woken.sort(), ['earlier', 'first', 'second'])
    },
  },
]
