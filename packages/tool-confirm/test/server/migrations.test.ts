import { spawn } from 'node:child_process'
import { once } from 'node:events'
import pg from 'pg'
import { createClient, createCluster, RESP_TYPES } from 'redis'
import * as redis5 from 'redis-5'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import type { GateStore } from '../../src/server/index.ts'
import { postgresSchema } from '../../src/server/stores/postgres/index.ts'
import { routesOf, setup, until } from './harness.ts'
import { aboutOf, restorePostgres, restoreRedis, restoreSqlite } from './old-data.ts'
import { skipPostgres } from './postgres-server.ts'
import { sharedCluster, skipRedis } from './redis-server.ts'

const SET = '0.2.0'

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: aboutOf(SET).writtenAt }))
afterEach(() => void vi.useRealTimers())

async function expectWhole(store: GateStore, rules = 2) {
  expect([
    (await store.rules('ana')).rules.length,
    (await store.pending('ana', undefined, { session: 'chat-1', toolName: 'waiting' })).length,
    (await store.audit('ana', 100)).events.length,
  ]).toEqual([rules, 1, 9])
}

const formatsOf = (stored: { v: number }[]) => [...new Set(stored.map(({ v }) => v))]

describe('SQLite', () => {
  /** Opens a file in another process, which runs `midway` between the schema and the rules. */
  function openElsewhere(path: string, midway: string) {
    const entry = new URL('../../src/server/stores/sqlite/index.ts', import.meta.url).href
    const program = `
      import { writeSync } from 'node:fs'
      import { DatabaseSync } from 'node:sqlite'
      import { sqliteStore } from '${entry}'
      const { prepare } = DatabaseSync.prototype
      DatabaseSync.prototype.prepare = function (text) {
        if (text.startsWith('UPDATE rules')) { ${midway} }
        return prepare.call(this, text)
      }
      sqliteStore({ path: process.argv[1] }).close()`
    return spawn(process.execPath, ['--input-type=module', '--eval', program, path])
  }

  test('a migration that is killed halfway leaves the old format whole', async () => {
    const { path, sql, connect } = restoreSqlite(SET)
    const ended = await once(openElsewhere(path, `process.kill(process.pid, 'SIGKILL')`), 'exit')
    expect([ended, sql('PRAGMA user_version')]).toEqual([[null, 'SIGKILL'], [{ user_version: 1 }]])
    await expectWhole(connect())
    // A gate of either release checks this before each write.
    expect(sql('PRAGMA user_version')).toEqual([{ user_version: 2 }])
  })

  test("a process that starts during another's migration waits for it", async () => {
    const { path, connect } = restoreSqlite(SET)
    const pause = `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200)`
    const other = openElsewhere(path, `writeSync(1, 'midway'); ${pause}`)
    const exited = once(other, 'exit')
    await once(other.stdout, 'data')
    await expectWhole(connect())
    expect(await exited).toEqual([0, null])
  })

  test('a rule that cannot be read is kept, and still refuses calls', () => {
    const { sql, connect } = restoreSqlite(SET)
    sql(`UPDATE rules SET data = 'damaged' WHERE user = 'ana' AND session = ''`)
    const store = connect()
    expect(() => store.rules('ana', 'any', 'any')).toThrow('corrupt')
    expect(sql(`SELECT 1 FROM rules WHERE data = 'damaged'`)).toHaveLength(1)
  })
})

describe.skipIf(skipRedis)('Redis', () => {
  const RULES = 'tool-confirm:{ana}:rules'

  /** A client that calls `before` ahead of each script that it sends. */
  async function watchedClient(url: string, before: (keys: string[]) => unknown) {
    const client = await createClient({ url })
      .on('error', () => {})
      .connect()
    onTestFinished(() => client.destroy())
    return {
      isOpen: true,
      destroy() {},
      eval: (source, call) => client.eval(source, call),
      evalSha: async (sha, call) => (await before(call.keys), client.evalSha(sha, call)),
    }
  }

  test('a migration that is cut off before any one step loses nothing', async () => {
    const { url, connect, storedRules } = await restoreRedis(SET)
    const before = await storedRules()
    let steps = 0
    for (let done = false; !done; steps++) {
      let left = steps
      const client = await watchedClient(url, () => left-- > 0 || Promise.reject(new Error('cut')))
      done = await Promise.resolve(connect({ client }).rules('ana')).then(Boolean, () => false)
      expect(await storedRules()).toHaveLength(before.length)
    }
    expect(steps).toBeGreaterThan(5)
    await expectWhole(connect())
  })

  test('a link and listAllowed find the calls of users who have not been back', async () => {
    const { connect, cli } = await restoreRedis(SET)
    const { gate, execute, ran } = setup({ store: connect() })
    const cy = { user: 'cy', roles: ['finance'] }
    const [{ approval_id: id }] = (await gate.inbox(cy)).calls
    const [, linked] = await routesOf(gate, cy)('GET', `inbox/${id}`)
    expect(linked.call).toMatchObject({ user: 'bo', arguments: { amount: 40 } })

    const { calls } = await setup({ store: connect() }).gate.listAllowed({ limit: 100 })
    const inSqlite = setup({ store: restoreSqlite(SET).connect() }).gate.listAllowed({ limit: 100 })
    expect(calls).toHaveLength((await inSqlite).calls.length)
    for (const call of calls.filter(({ user }) => user === 'ana')) {
      await gate.openRun({ user: call.user, session: call.session }).consume(call, execute)
    }
    expect([ran, await cli('KEYS', '*:scan')]).toEqual([[{ n: 1 }], ''])
  })

  test.each([
    ['straight from 0.2.0', createCluster, '1'],
    ['after 0.3.0 has scanned one', redis5.createCluster as typeof createCluster, '2'],
  ])('they find those on every node of a cluster, %s', async (_, make, format) => {
    const old = await restoreRedis(SET)
    const source = await createClient({ url: old.url }).connect()
    const client = await make({ rootNodes: [{ url: await sharedCluster() }] }).connect()
    onTestFinished(() => [source, client].forEach((one) => one.destroy()))
    const bytes = source.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer })
    const prefixes = ['a', 'b', 'c', 'd'].map((name) => `${name}${format}`)
    const isOnFirstNode = new Set()
    for (const prefix of prefixes) {
      for (const key of await source.keys('*')) {
        await client.restore(key.replace('tool-confirm', prefix), 0, await bytes.dump(key))
      }
      await client.set(`${prefix}:format`, format)
      const node = await client.nodeClient(client.masters[0])
      isOnFirstNode.add((await node.clusterKeySlot(`${prefix}:format`)) < 8192)
    }
    // So under some prefix, each call is on another node than the format's mark.
    expect(isOnFirstNode.size).toBe(2)

    const single = old.connect()
    const allowed = await single.allowed!({ limit: 100 })
    const inbox = await single.inbox({ roles: ['finance'], exceptUser: '', limit: 1 })
    expect([allowed.approvals.length > 0, inbox.approvals.length]).toEqual([true, 1])
    for (const prefix of prefixes) {
      expect(await old.connect({ client, prefix }).allowed!({ limit: 100 })).toEqual(allowed)
      const later = old.connect({ client, prefix })
      await later.rules('ana')
      expect(await client.exists(`${prefix}:{${prefix}:format}:scan`)).toBe(0)
      expect([await later.byId!(inbox.approvals[0].id)]).toEqual(inbox.approvals)
    }
  })

  test('a rule that a running old gate saves during the migration is kept', async () => {
    const { url, cli, connect, storedRules } = await restoreRedis(SET)
    const { data } = (await storedRules()).find((stored) => stored.data.user === 'ana')
    const late = JSON.stringify({ v: 1, data: { ...data, id: 'late', session: undefined } })
    let writes = 0
    const client = await watchedClient(url, async (keys) => {
      const isMove = keys.includes(`${RULES}-index`)
      if (isMove && writes++ === 0) await cli('HSET', RULES, 'late', late, 'revision', 'later')
    })
    await expectWhole(connect({ client }), 3)
  })

  test('what an old gate writes once the marks have lapsed is added to the rest', async () => {
    const { cli, connect } = await restoreRedis(SET)
    const store = connect()
    const [data] = (await store.audit('ana', 1)).events
    await cli('DEL', RULES, 'tool-confirm:{ana}:audit')
    await cli('XADD', 'tool-confirm:{ana}:audit', '*', 'data', JSON.stringify({ v: 1, data }))
    expect((await store.audit('ana', 100)).events).toHaveLength(10)
    expect((await store.rules('ana')).rules).toHaveLength(2)
  })

  test('the first read and the first write of a running old gate fail afterwards', async () => {
    const { cli, connect } = await restoreRedis(SET)
    await expectWhole(connect())
    expect(await cli('HGET', RULES, 'revision')).toMatch('WRONGTYPE')
    expect(await cli('XADD', 'tool-confirm:{ana}:audit', '*', 'data', '')).toMatch('WRONGTYPE')
    expect(await cli('GET', 'tool-confirm:format')).toBe('2')
    expect(await cli('KEYS', 'tool-confirm:{ana}:*-index*')).toBe('')
  })

  test('a rule that cannot be read is kept, and still refuses calls', async () => {
    const { cli, connect } = await restoreRedis(SET)
    await cli('HSET', RULES, 'odd', 'damaged')
    await expect(connect().rules('ana', 'any', 'any')).rejects.toThrow('rule odd is corrupt')
    expect(await cli('HGET', 'tool-confirm:{ana}:rule-data', 'rule:odd')).toBe('damaged')
  })

  test("a user's keys that a newer release has moved on are not touched", async () => {
    const { cli, connect } = await restoreRedis(SET)
    const store = connect()
    await expectWhole(store)
    await cli('SET', RULES, '3')
    await expect(store.commit({ user: 'ana' })).rejects.toThrow(/format 3.*Upgrade/)
    expect(await cli('GET', RULES)).toBe('3')
  })
})

describe.skipIf(skipPostgres)('PostgreSQL', () => {
  /** Starts a store while `lock` is held, and ends its connection once that waits for it. */
  async function cutOff({ url, sql, connect }, lock: string) {
    const holder = new pg.Client(url)
    await holder.connect()
    await holder.query(`BEGIN; ${lock}`)
    const failed = connect()
      .rules('ana')
      .catch((error) => error)
    const cut = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE wait_event_type = 'Lock' AND datname = current_database()`
    await until(async () => (await sql(cut)).length)
    expect((await failed).message).toMatch('was lost')
    await holder.end()
  }

  test('a migration that is cut off in the tables, then in the rules, loses nothing', async () => {
    const database = await restorePostgres(SET)
    const { url, sql, connect, storedRules } = database
    await cutOff(database, 'LOCK tool_confirm_stops')
    expect(await sql('SELECT * FROM tool_confirm_format')).toEqual([{ version: 1 }])
    await sql(postgresSchema())
    await cutOff(
      { url, sql, connect },
      `SELECT FROM tool_confirm_rules WHERE user_key = 'di' FOR UPDATE`,
    )
    expect(formatsOf(await storedRules())).toEqual([1])
    await expectWhole(connect())
    expect(formatsOf(await storedRules())).toEqual([2])
  })

  test('every write of a running old gate fails afterwards', async () => {
    const { sql, connect } = await restorePostgres(SET)
    await expectWhole(connect())
    await expect(sql(`SELECT tool_confirm_commit('{}', '', '', '{}')`)).rejects.toThrow('procedure')
    const named = `SELECT FROM information_schema.columns WHERE column_name = 'keep_until'`
    expect(await sql(named)).toEqual([])
  })

  test('old tables lose their default privileges, and an app role keeps its grants', async () => {
    const [anon, app] = ['anon', 'app'].map((name) => `${name}_${process.pid}`)
    const { url, sql, connect, storedRules } = await restorePostgres(
      SET,
      `CREATE ROLE ${anon}; CREATE ROLE ${app} LOGIN;
       ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO ${anon};`,
    )
    await sql(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${app}`)
    const peek = () => sql(`SET ROLE ${anon}; SELECT FROM tool_confirm_approvals`)
    await peek()
    const asApp = { url: url.replace('postgres@', `${app}@`) }
    const store = connect({ ...asApp, createTables: false })
    await expect(store.rules('ana')).rejects.toThrow(/format 1, not 2.*postgresSchema/)
    await expect(connect(asApp).rules('ana')).rejects.toThrow(/must be owner.*postgresSchema/)
    await sql(postgresSchema())
    await expect(peek()).rejects.toThrow('permission denied')
    await expectWhole(store)
    expect([await store.commit({ user: 'ana' }), formatsOf(await storedRules())]).toEqual([
      'ok',
      [2],
    ])
  })

  test("tables under a schema's name in lower case move to the name as it is spelt", async () => {
    const { sql, connect } = await restorePostgres(SET)
    await sql('ALTER SCHEMA public RENAME TO myapp')
    await expectWhole(connect({ schema: 'MyApp' }))
    expect(await sql('SELECT FROM "MyApp".tool_confirm_users')).toHaveLength(3)
    expect(await sql('SELECT * FROM myapp.tool_confirm_format')).toEqual([{ version: 2 }])
  })

  test('open calls and inbox entries get the columns that lists of them need', async () => {
    const { sql, connect } = await restorePostgres(SET)
    await expectWhole(connect())
    const allowed = `SELECT tool_key FROM tool_confirm_approvals
      WHERE user_key = 'ana' AND phase = 'allowed' AND requested`
    expect(await sql(allowed)).toEqual([{ tool_key: 'allowed' }])
    expect(await sql('SELECT expires_at FROM tool_confirm_inbox')).toEqual([
      { expires_at: expect.any(Number) },
    ])
  })
})
