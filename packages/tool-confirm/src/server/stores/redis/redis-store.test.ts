import { createClient } from 'redis'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { hurried } from '../../../../test/server/clocks.ts'
import { DAMAGED_RULES } from '../../../../test/server/damaged-rules.ts'
import { ANA, LOG, LOG_CALL, until } from '../../../../test/server/harness.ts'
import { setupUnmasked as setup } from '../../../../test/server/unmasked.ts'
import { skipRedis, startRedis } from '../../../../test/server/redis-server.ts'
import type { GateOptions } from '../../index.ts'
import { redisStore } from './index.ts'

async function start(options?: GateOptions) {
  const redis = await startRedis()
  onTestFinished(() => redis.stop())
  const connect = () => setup({ store: redisStore({ url: redis.url }), ...options })
  const subscribed = () =>
    until(async () => (await redis.cli('PUBSUB', 'NUMSUB', 'tool-confirm:decided')).endsWith('1'))
  return { redis, connect, subscribed, ...connect() }
}

/** Gives a function that brings the store's next poll about. */
function takeOverPolls() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  return () => vi.advanceTimersByTime(2000)
}

test('needs somewhere to connect to', () => {
  expect(() => redisStore({ url: undefined as never })).toThrow('url or a client')
})

describe.skipIf(skipRedis)('on a real server', () => {
  test('a call runs although the message about its allow is never sent', async () => {
    const poll = takeOverPolls()
    const { redis, connect, subscribed, open, ran } = await start()
    const { key, result } = await open().call()
    await subscribed()
    await redis.cli('ACL', 'SETUSER', 'default', '-publish')
    await connect().gate.resolve({ ...key, decision: 'allow' })
    poll()
    await result
    expect(ran).toEqual([LOG])
    expect(await redis.cli('ACL', 'LOG')).toContain('publish')
  })

  test('a stray message decides nothing', async () => {
    const { redis, subscribed, open, ran } = await start()
    const { key, answer, result } = await open().call()
    await subscribed()
    await redis.cli('PUBLISH', 'tool-confirm:decided', key.approvalId)
    await answer('deny')
    expect([(await result).status, ran]).toEqual(['denied', []])
  })

  test('a waiting call survives a restart of Redis, and it subscribes again', async () => {
    const { redis, connect, subscribed, open, ran } = await start()
    const { key, result } = await open().call()
    await redis.cli('SAVE')
    await redis.kill()
    await redis.relaunch()
    await subscribed()
    await until(
      async () => (await redis.cli('EVAL', "return #redis.call('KEYS', '*:lease:*')", '0')) === '1',
    )
    await connect().gate.resolve({ ...key, decision: 'allow' })
    await result
    expect(ran).toEqual([LOG])
  })

  test('a waiting call ends if Redis loses its record', async () => {
    const poll = takeOverPolls()
    const { redis, open, ran } = await start()
    const { result } = await open().call()
    await redis.cli('FLUSHALL')
    poll()
    expect(await result).toMatchObject({
      status: 'cancelled',
      message: expect.stringContaining('lost'),
    })
    expect(ran).toEqual([])
  })

  test('nothing runs while Redis is down, and calls work again once it is back', async () => {
    const { redis, open, ran } = await start()
    const attempt = async () => (await open({ confirm: false }).call()).result
    await redis.kill()
    expect(await hurried(attempt)).toMatchObject({
      message: expect.stringMatching(/reach.*ECONNREFUSED/),
    })
    expect(ran).toEqual([])
    await redis.relaunch()
    await until(async () => (await attempt()).status === 'done')
    expect(ran).toEqual([LOG])
  })

  test('nothing runs while Redis hangs', async () => {
    const { redis, gate, open, ran } = await start({ limits: { storeMs: 300 } })
    await until(() => gate.listRules(ANA).catch(() => false))
    redis.signal('SIGSTOP')
    const { result } = await open({ confirm: false }).call()
    expect(await result).toMatchObject({ message: expect.stringContaining('limits.storeMs') })
    expect(ran).toEqual([])
  })

  test('every key expires, but for the format mark and lasting rules', async () => {
    const { redis, open } = await start()
    const lasting = async () => {
      const keys = (await redis.cli('KEYS', '*')).split('\n').sort()
      const ttls = await Promise.all(keys.map((key) => redis.cli('PTTL', key)))
      return keys.filter((_, index) => ttls[index] === '-1')
    }
    await open().answered('allow_session')
    await open().call({}, 'waits')
    await open({ confirm: false }).run.request(LOG_CALL)
    expect(await lasting()).toEqual(['tool-confirm:format'])
    await open().answered('allow_always', {}, 'search')
    expect(await lasting()).toEqual([
      'tool-confirm:format',
      ...['data', 'names', 'times'].map((name) => `tool-confirm:{ana}:rule-${name}`),
    ])
  })

  test('an answered call and a revoked rule leave nothing in the indexes', async () => {
    const { redis, gate, open } = await start()
    const lists = ['waiting-times', 'waiting-names', 'rule-times', 'rule-names']
    const sizes = () =>
      Promise.all(lists.map((name) => redis.cli('ZCARD', `tool-confirm:{ana}:${name}`)))
    await open().answered('allow_always', {}, 'search')
    await open().call({}, 'waits')
    const before = await sizes()
    await open().answered('allow_always', { command: './a && ./b' })
    await gate.revokeRule({ ...ANA, ruleId: (await gate.listRules(ANA))[1]!.id })
    expect([before, await sizes()]).toEqual(Array(2).fill(['1', '1', '1', '1']))
  })

  test("closes its own connections and leaves the host's open", async () => {
    const { redis, gate, open } = await start()
    const client = await createClient({ url: redis.url }).connect()
    onTestFinished(() => client.destroy())
    const borrowed = setup({ store: redisStore({ client }) })
    await Promise.all([open().answered('allow'), borrowed.open().answered('allow')])
    await Promise.all([gate.close(), borrowed.gate.close()])
    await until(async () => (await client.clientList()).length === 1)
    expect(borrowed.ran).toEqual([LOG])
  })

  test('data in a newer format grants nothing and is not touched', async () => {
    const { redis, open, ran } = await start()
    await redis.cli('SET', 'tool-confirm:format', '3')
    const { result } = await open({ confirm: false }).call()
    expect(await result).toMatchObject({ message: expect.stringMatching(/format 3.*Upgrade/) })
    expect([ran, await redis.cli('DBSIZE')]).toEqual([[], '1'])
  })

  test.each(DAMAGED_RULES)('a rule that is $name grants nothing', async ({ damage, message }) => {
    const { redis, gate, open, ran } = await start()
    await open().answered('allow_always')
    const field = ['tool-confirm:{ana}:rule-data', `rule:${(await gate.listRules(ANA))[0]!.id}`]
    const damaged = damage(await redis.cli('HGET', ...field))
    await redis.cli('HSET', ...field, damaged)
    const { result } = await open().call()
    expect(await result).toMatchObject({
      status: 'denied',
      message: expect.stringMatching(message),
    })
    expect([ran.length, await redis.cli('HGET', ...field)]).toEqual([1, damaged])
  })
})
