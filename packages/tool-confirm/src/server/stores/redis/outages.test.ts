import { createClient, createCluster } from 'redis'
import * as redis4 from 'redis-4'
import * as redis5 from 'redis-5'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { skipAhead } from '../../../../test/server/clocks.ts'
import { ANA, LOG, until } from '../../../../test/server/harness.ts'
import { setupUnmasked as setup } from '../../../../test/server/unmasked.ts'
import { skipRedis, startRedis } from '../../../../test/server/redis-server.ts'
import { startRelay } from '../../../../test/server/relay.ts'
import { create, ids, record, user } from '../../../testing/suite/check.ts'
import { redisStore } from './index.ts'

async function start() {
  const redis = await startRedis()
  onTestFinished(() => redis.stop())
  const connect = () => setup({ store: redisStore({ url: redis.url }) })
  return { redis, connect, ...connect() }
}

test('names the version of redis that it needs, for a client and for a url', async () => {
  expect(() => redisStore({ client: redis4.createClient() as never })).toThrow('version 5 or later')
  vi.resetModules()
  vi.doMock('redis', () => redis4)
  onTestFinished(() => vi.doUnmock('redis'))
  const older = await import('./index.ts')
  expect(() => older.redisStore({ url: 'redis://127.0.0.1' })).toThrow('version 5 or later')
})

describe.skipIf(skipRedis)('on a real server', () => {
  test('a call goes on waiting through an outage longer than its lease', async () => {
    const { redis, connect, open, ran } = await start()
    const { key, result } = await open().call()
    await redis.cli('SAVE')
    await redis.kill()
    skipAhead(17_000)
    await redis.relaunch()
    // Holds the owner's renewal back, so that the other gate is sure to come first.
    await redis.cli('ACL', 'SETUSER', 'default', '-set')
    await redis.cli(
      'EVAL',
      "redis.call('DEL', 'none', unpack(redis.call('KEYS', '*:lease:*')))",
      '0',
    )
    const answered = await connect().gate.resolve({ ...key, decision: 'allow' })
    expect(answered).toEqual({ resolved: true, status: 'allowed' })
    await result
    expect(ran).toEqual([LOG])
  })

  test.each(['url', 'client'])(
    'follows its address to a new primary, given a %s',
    async (given) => {
      const [old, promoted] = [(await start()).redis, (await start()).redis]
      await old.cli('CONFIG', 'SET', 'repl-diskless-sync', 'no')
      await promoted.cli('REPLICAOF', '127.0.0.1', old.port)
      const relay = await startRelay(old.url)
      const client = await createClient({ url: relay.url })
        .on('error', () => {})
        .connect()
      onTestFinished(() => client.destroy())
      const { open, ran } = setup({
        store: redisStore(given === 'url' ? { url: relay.url } : { client }),
      })
      const waiting = await open().call()
      await until(async () => (await promoted.cli('KEYS', '*:approval:*')).length)

      await promoted.cli('REPLICAOF', 'NO', 'ONE')
      await old.cli('REPLICAOF', '127.0.0.1', promoted.port)
      relay.target = promoted.url
      const unasked = [1, 2, 3].map(
        async (n) => (await open({ confirm: false }).call({ n })).result,
      )
      await Promise.all([...unasked, waiting.answer('allow'), waiting.result])
      expect([ran.length, await client.ping()]).toEqual([4, 'PONG'])
    },
  )

  test('a call that is made just after a flush can be answered elsewhere', async () => {
    const { redis, connect, open, ran } = await start()
    await open().answered('deny')
    await redis.cli('FLUSHALL')
    const { key, result } = await open().call()
    await connect().gate.resolve({ ...key, decision: 'allow' })
    await result
    expect(ran).toEqual([LOG])
  })

  test('a blocked event loop is no outage', async () => {
    const { redis } = await start()
    const store = redisStore({ url: redis.url })
    onTestFinished(() => store.close())
    await create(store, record('a'))
    await new Promise((resolve) => setImmediate(resolve))
    const written = store.commit({ user, approval: record('b') }, 20)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)
    expect(await written).toBe('ok')
  })

  test('a write whose time ran out while its call was being listed is never made', async () => {
    const { redis } = await start()
    const store = redisStore({ url: redis.url })
    onTestFinished(() => store.close())
    await create(store, record('a', { approvers: ['ops'] }))
    redis.signal('SIGSTOP')
    const written = store.commit({ user, approval: record('b', { approvers: ['ops'] }) }, 10)
    setTimeout(() => redis.signal('SIGCONT'), 20)
    await expect(written).rejects.toThrow('out of reach')
    expect(await store.get(user, 'b')).toBeUndefined()
  })

  test('at maxmemory new calls are refused, and those that wait can be answered', async () => {
    const { redis, gate, open, ran, trail } = await start()
    const waiting = await open().call()
    await redis.cli('CONFIG', 'SET', 'maxmemory', '1')
    const refused = await open().call()
    expect(await refused.result).toMatchObject({ message: expect.stringContaining('maxmemory') })
    expect([refused.asks, await gate.getApproval(refused.key)]).toEqual([false, undefined])
    await waiting.answer('allow_session')
    expect([(await waiting.result).status, ran]).toEqual(['done', [LOG]])
    expect((await trail()).at(-1)).toMatchObject({ type: 'execution_finished' })
  })

  test('at maxmemory a lease can be renewed and a run stopped', async () => {
    const { redis } = await start()
    const store = redisStore({ url: redis.url })
    onTestFinished(() => store.close())
    await store.rules(user)
    await redis.cli('CONFIG', 'SET', 'maxmemory', '1')
    const run = { ...ANA, scope: 'turn' }
    await Promise.all([store.renewLease('gate', 60_000), store.stopRun(run)])
    expect([await store.hasLease('gate'), await store.isStopped(run)]).toEqual([true, true])
  })

  test('a write during a Cluster outage fails and is never sent, on redis 5 and 6', async () => {
    const redis = await startRedis({ slots: '0-16383' })
    onTestFinished(() => redis.stop())
    const users = await Promise.all(
      [createCluster, redis5.createCluster as typeof createCluster].map(async (make, version) => {
        const client = make({ rootNodes: [{ url: redis.url }] }).on('error', () => {})
        await client.connect()
        onTestFinished(() => client.destroy())
        const store = redisStore({ client, prefix: `${version}` })
        await create(store, record('before'))
        return { client, store }
      }),
    )
    const comeBack = await redis.cutOff()
    for (const { client, store } of users) {
      await until(() => !client.masters[0].client.isReady)
      const during = store.commit({ user, approval: record('during') }, 100)
      await expect(during).rejects.toThrow('out of reach')
    }
    await comeBack()
    for (const { store } of users) {
      await until(() => store.commit({ user, approval: record('after') }).catch(() => false))
      expect(ids(await store.pending(user))).toEqual(['before', 'after'])
    }
  })
})
