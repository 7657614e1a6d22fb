import pg from 'pg'
import oldest from 'pg-oldest'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { hurried } from '../../../../test/server/clocks.ts'
import { DAMAGED_RULES } from '../../../../test/server/damaged-rules.ts'
import { ANA, LOG, LOG_CALL, until } from '../../../../test/server/harness.ts'
import { setupUnmasked as setup } from '../../../../test/server/unmasked.ts'
import {
  type PostgresServer,
  skipPostgres,
  startPostgres,
} from '../../../../test/server/postgres-server.ts'
import { startRelay } from '../../../../test/server/relay.ts'
import { create, end, event, record, user } from '../../../testing/suite/check.ts'
import { postgresSchema, postgresStore } from './index.ts'

const URL = 'postgres://127.0.0.1/never-opened'

test.each([
  [{ url: undefined }, 'a url or a pool'],
  [{ url: 'mysql://127.0.0.1/app' }, 'starts with postgres://'],
  [{ pool: new pg.Client(URL) }, 'new pg.Pool()'],
  [{ url: URL, prefix: 'a; DROP TABLE b' }, 'prefix must be'],
  [{ url: URL, prefix: 'a'.repeat(41) }, 'at most 40'],
  [{ url: URL, schema: '' }, 'schema must be'],
  [{ url: URL, shema: 'app' }, 'shema is not a known name'],
  [{ url: URL, createTables: 'false' }, 'createTables must be'],
  [{ url: URL, pollMs: 0 }, 'pollMs must be'],
  [{ url: URL, retentionMs: 1.5 }, 'retentionMs must be'],
])('refuses unusable options at set-up (%#)', (options, message) => {
  expect(() => postgresStore(options as never)).toThrow(message)
})

test('names the version of pg that it needs', async () => {
  vi.resetModules()
  vi.doMock('pg', () => ({ default: { Pool: oldest.Pool } }))
  onTestFinished(() => vi.doUnmock('pg'))
  const older = await import('./index.ts')
  expect(() => older.postgresStore({ url: URL })).toThrow('version 8.11 or later')
})

describe.skipIf(skipPostgres)('on a real server', () => {
  let server: PostgresServer
  let tests = 0
  beforeAll(async () => void (server = await startPostgres()))
  afterAll(() => server.stop())

  /** Tables, and a name for its connections, that no other test has. */
  function start(options = {}, gateOptions = {}) {
    const prefix = `t${++tests}`
    const url = `${server.url}?application_name=${prefix}`
    function connect(more = {}) {
      const store = postgresStore({ url, prefix, ...options, ...more })
      onTestFinished(() => store.close())
      return store
    }
    const connections = (doing = '%') =>
      server.sql('SELECT pid FROM pg_stat_activity WHERE application_name = $1 AND query LIKE $2', [
        prefix,
        doing,
      ])
    const listening = () => until(async () => (await connections('LISTEN%'))[0])
    const count = async (table: string) =>
      (await server.sql(`SELECT count(*)::int FROM ${prefix}_${table}`))[0].count
    const store = connect()
    const gate = setup({ store, ...gateOptions })
    return { prefix, url, store, connect, connections, listening, count, ...gate }
  }

  function poolOf(config: pg.PoolConfig = {}, Pool = pg.Pool) {
    const pool = new Pool({ connectionString: server.url, ...config })
    onTestFinished(() => pool.end())
    return pool
  }

  test('instances that start together make the tables once, in the schema as it is spelt', async () => {
    const { connect, prefix } = start({ schema: 'Order' })
    const stores = Array.from({ length: 8 }, () => connect())
    await Promise.all(stores.map((store, n) => create(store, record(`a${n}`))))
    expect(await stores[0].pending(user)).toHaveLength(8)
    expect(await server.sql(`SELECT version FROM "Order".${prefix}_format`)).toEqual([
      { version: 2 },
    ])
  })

  test("works on a host's own migration, for a role that can create nothing", async () => {
    await server.sql('CREATE ROLE app LOGIN')
    const url = server.url.replace('postgres@', 'app@')
    const { prefix, store, connect, open, ran } = start({ url, schema: 'own', createTables: false })
    await expect(store.rules(user)).rejects.toThrow(/does not exist.*postgresSchema/)
    await expect(connect({ createTables: true }).rules(user)).rejects.toThrow(/permission denied/)
    await server.sql(`${postgresSchema({ prefix, schema: 'own' })}
      GRANT USAGE ON SCHEMA own TO app;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA own TO app`)
    await open().answered('allow_session')
    expect(ran).toEqual([LOG])
  })

  test.each(['the store', 'the host'])(
    'default privileges open no table that %s makes',
    async (maker) => {
      const [schema, anon, app] = ['open', 'anon', 'app'].map((name) => `${name}${tests}`)
      await server.sql(`CREATE ROLE ${anon}; CREATE ROLE ${app} LOGIN; CREATE SCHEMA ${schema};
      GRANT USAGE ON SCHEMA ${schema} TO PUBLIC;
      ALTER DEFAULT PRIVILEGES IN SCHEMA ${schema} GRANT ALL ON TABLES TO ${anon}, ${app};
      ALTER DEFAULT PRIVILEGES IN SCHEMA ${schema} GRANT ALL ON SEQUENCES TO ${anon};
      ALTER DEFAULT PRIVILEGES IN SCHEMA ${schema} GRANT SELECT ON TABLES TO PUBLIC`)
      const url = maker === 'the host' ? server.url.replace('postgres@', `${app}@`) : server.url
      const { prefix, open, ran } = start({ url, schema })
      if (maker === 'the host') await server.sql(postgresSchema({ prefix, schema }).repeat(2))
      await open().answered('allow_session')
      const reachedBy = (role: string) =>
        server.sql(`SELECT FROM pg_class WHERE relnamespace = '${schema}'::regnamespace
        AND relkind IN ('r', 'S') AND has_table_privilege('${role}', oid, 'SELECT, INSERT, UPDATE')`)
      expect([ran, await reachedBy(anon)]).toEqual([[LOG], []])
      expect(await reachedBy(app)).toHaveLength(maker === 'the host' ? 8 : 0)
    },
  )

  test('lives through a restart that comes with the end of the handshake', async () => {
    const READY = Buffer.from('Z\0\0\0\x05I')
    const fields = 'SFATAL\0C57P01\0Mterminating connection due to administrator command\0\0'
    const goodbye = Buffer.from(`E\0\0\0${String.fromCharCode(fields.length + 4)}${fields}`)
    const relay = await startRelay(server.url)
    let goodbyes = 0
    relay.alter = (reply) =>
      reply.includes(READY) && goodbyes++ < 2 ? Buffer.concat([reply, goodbye]) : reply
    await start({ url: relay.url }).open().answered('allow')
    expect(goodbyes).toBeGreaterThan(2)
  })

  test("lives through the loss of an idle connection in a host's pool", async () => {
    const pool = poolOf({ application_name: 'idle' })
    const { store } = start({ pool })
    await create(store, record('a'))
    await server.sql(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'idle'`,
    )
    await until(() => pool.totalCount === 0)
    expect(await store.get(user, 'a')).toMatchObject({ id: 'a' })
  })

  test("waits for the disk where the host's connections do not, and only for its own write", async () => {
    const pool = poolOf({ max: 1, options: '-c synchronous_commit=off' })
    const { prefix, store } = start({ pool })
    await store.rules(user)
    const setting = `current_setting('synchronous_commit')`
    await server.sql(`ALTER TABLE ${prefix}_approvals ADD during text DEFAULT ${setting}`)
    await create(store, record('a'))
    const { rows } = await pool.query(`SELECT during, ${setting} AS after FROM ${prefix}_approvals`)
    expect(rows).toEqual([{ during: 'on', after: 'off' }])
  })

  test('leaves a connection that has become read-only', async () => {
    const pool = poolOf({ max: 1 })
    const { store } = start({ pool })
    await create(store, record('a'))
    await pool.query('SET default_transaction_read_only = on')
    expect(await store.commit({ user, approval: record('b') })).toBe('ok')
  })

  test.each([1, 100])('500 calls of %i users all wait under serializable', async (users) => {
    const pool = poolOf({ options: '-c default_transaction_isolation=serializable' })
    let opened = 0
    pool.on('connect', () => opened++)
    const { open, count } = start({ pool }, { limits: { storeMs: 20_000 } })
    const calls = Array.from({ length: 500 }, (_, n) => open({ user: `u${n % users}` }).call({ n }))
    const asking = (await Promise.all(calls)).filter(({ asks }) => asks)
    expect([asking.length, await count('approvals')]).toEqual([500, 500])
    expect(opened).toBeLessThanOrEqual(10)
  })

  test("one user's locked row holds up no other user's call or Stop", async () => {
    const { prefix, url, store, gate, open, ran } = start({}, { limits: { storeMs: 60_000 } })
    await create(store, record('a'))
    const holder = new pg.Client(url)
    await holder.connect()
    await holder.query(`BEGIN; SELECT FROM ${prefix}_users FOR UPDATE`)
    const held = Array.from({ length: 24 }, async (_, n) =>
      n % 2
        ? store.commit({ user, approval: record(`b${n}`) }, 60_000)
        : store.stopRun({ ...ANA, scope: `${n}` }),
    )
    await open({ user: 'bo' }).answered('allow')
    await gate.stop({ user: 'bo', session: 'chat', scope: 'turn' })
    expect([ran, (await store.pending(user)).length]).toEqual([[LOG], 1])
    await holder.end()
    await Promise.all(held)
    expect(await store.pending(user)).toHaveLength(13)
  })

  test('a write outlasts the deadline of one that it was sent with', async () => {
    const { prefix, url, store } = start()
    await create(store, record('a'))
    const holder = new pg.Client(url)
    await holder.connect()
    await holder.query(`BEGIN; SELECT FROM ${prefix}_users FOR UPDATE`)
    const [first, second, patient] = [50, 150, 60_000].map(async (ms) =>
      store.commit({ user, approval: record(`${ms}`) }, ms),
    )
    await Promise.allSettled([first, second])
    await holder.end()
    expect(await patient).toBe('ok')
    expect((await store.pending(user)).map(({ id }) => id)).toEqual(['a', '60000'])
  })

  test("leaves another program's table of the same name alone", async () => {
    const { prefix, store, count } = start()
    await server.sql(`CREATE TABLE ${prefix}_rules AS SELECT 1 AS theirs`)
    await expect(store.rules(user)).rejects.toThrow(/already exists.*another prefix/)
    expect(await count('rules')).toBe(1)
    await expect(count('format')).rejects.toThrow('does not exist')
  })

  test('writes nothing once a newer release has upgraded the tables', async () => {
    const { prefix, store, connect, open, ran, count } = start()
    await store.rules(user)
    await server.sql(`UPDATE ${prefix}_format SET version = 3`)
    const { result } = await open({ confirm: false }).call()
    expect(await result).toMatchObject({ message: expect.stringMatching(/format 3.*Upgrade/) })
    await expect(connect().rules(user)).rejects.toThrow('format 3')
    expect([ran, await count('audit')]).toEqual([[], 0])
  })

  test.each(DAMAGED_RULES)('a rule that is $name grants nothing', async ({ damage, message }) => {
    const { prefix, open, ran } = start()
    await open().answered('allow_always')
    const stored = async () => (await server.sql(`SELECT data FROM ${prefix}_rules`))[0].data
    const damaged = damage(await stored())
    await server.sql(`UPDATE ${prefix}_rules SET data = $1`, [damaged])
    const { result } = await open().call()
    expect(await result).toMatchObject({
      status: 'denied',
      message: expect.stringMatching(message),
    })
    expect([ran.length, await stored()]).toEqual([1, damaged])
  })

  test('NOTIFY alone wakes a wait, and a stray one stops no run', async () => {
    const { prefix, store, connect, listening, open, ran } = start({ pollMs: 3_600_000 })
    const stopped = vi.fn()
    store.watchRun({ ...ANA, scope: 'turn' }, stopped)
    const { key, result } = await open().call()
    await listening()
    await server.sql(`NOTIFY ${prefix}, 'stop:turn'`)
    await setup({ store: connect() }).gate.resolve({ ...key, decision: 'allow' })
    await result
    expect([ran, stopped.mock.calls]).toEqual([[LOG], []])
    await connect().stopRun({ ...ANA, scope: 'turn' })
    await until(() => stopped.mock.calls.length)
  })

  test('the poll alone wakes a wait', async () => {
    const { connect, connections, open, ran } = start({ listen: false, pollMs: 20 })
    const { key, result } = await open().call()
    expect(await connections('LISTEN%')).toEqual([])
    await setup({ store: connect() }).gate.resolve({ ...key, decision: 'allow' })
    await result
    expect(ran).toEqual([LOG])
  })

  test('listens again after its connection is cut', async () => {
    const { listening, open } = start({ pollMs: 20 })
    const { answer, result } = await open().call()
    const { pid } = await listening()
    await server.sql('SELECT pg_terminate_backend($1)', [pid])
    await until(async () => (await listening()).pid !== pid)
    await answer('allow')
    expect((await result).status).toBe('done')
  })

  test('holds no connection or timer between requests, or after a wait', async () => {
    const started = vi.spyOn(globalThis, 'setInterval')
    onTestFinished(() => started.mockRestore())
    const { gate, connections, open, execute, ran } = start()
    expect(await connections()).toEqual([])
    const { approvalId } = await gate.openRun(ANA).request(LOG_CALL)
    await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
    await gate.openRun(ANA).consume({ approvalId, ...LOG_CALL }, execute)
    expect(started.mock.results.filter(({ value }) => !value._destroyed)).toEqual([])
    await until(async () => (await connections()).length === 0)
    await open().answered('allow')
    await until(async () => (await connections()).length === 0)
    expect(ran).toEqual([LOG, LOG])
  })

  test.each([
    ['of one connection', () => poolOf({ max: 1 })],
    ['of pg 8.11', () => poolOf({}, oldest.Pool)],
    [
      'with its own type parsers',
      () => poolOf({ types: { getTypeParser: () => String } as never }),
    ],
  ])("works on a host's pool %s, and leaves it open", async (_, makePool) => {
    const pool = makePool()
    const { gate, connect, open, ran } = start({ pool, pollMs: 3_600_000 })
    const { key, result } = await open().call()
    await setup({ store: connect() }).gate.resolve({ ...key, decision: 'allow' })
    await result
    await gate.close()
    expect([ran, (await pool.query('SELECT 1')).rowCount]).toEqual([[LOG], 1])
  })

  test.each(['repeatable\\ read', 'serializable'])('has one winner under %s', async (level) => {
    const pool = poolOf({ options: `-c default_transaction_isolation=${level}` })
    const { store, connect } = start({ pool })
    await create(store, record('a'))
    const move = { user, approval: record('a', { phase: 'allowed' }), from: 'pending' } as const
    const results = await Promise.all(Array.from({ length: 8 }, async () => connect().commit(move)))
    expect(results.sort()).toEqual([...Array(7).fill('conflict'), 'ok'])
  })

  test.each([
    ['a lock', 2, /lock timeout/],
    ['a connection', 1, /Nothing was written/],
  ])('a write that waited too long for %s never lands', async (_, max, message) => {
    const pool = poolOf({ max })
    const { prefix, store } = start({ pool })
    await create(store, record('a'))
    const holder = await pool.connect()
    await holder.query(`BEGIN; SELECT FROM ${prefix}_users FOR UPDATE`)
    const late = store.commit({ user, approval: record('b') }, 200).catch((error) => error)
    await (max === 1 ? new Promise((resolve) => setTimeout(resolve, 250)) : late)
    await holder.query('COMMIT')
    holder.release()
    expect((await late).message).toMatch(message)
    expect(await store.get(user, 'b')).toBeUndefined()
  })

  test("waits for a busy pool as long as the gate does, past the pool's own limit", async () => {
    const pool = poolOf({ max: 1 })
    const { store } = start({ pool })
    await create(store, record('a'))
    const holder = await pool.connect()
    pool.options.connectionTimeoutMillis = 10
    const asking = vi.spyOn(pool, 'connect')
    const written = store.commit({ user, approval: record('b') }, 60_000)
    await until(() => asking.mock.calls.length > 1)
    holder.release()
    expect(await written).toBe('ok')
  })

  describe.each([
    ['today', pg.Pool],
    ['8.11', oldest.Pool],
  ])('a connection of pg %s that is lost under a statement', (_, Pool) => {
    /** Starts `operation` while `table` is locked. `cut` ends its connection, then the lock. */
    async function holdUp(operation, table = 'approvals') {
      const pool = poolOf({}, Pool).on('error', () => {})
      const { prefix, store, connect } = start({ pool })
      await create(store, record('a'))
      const holder = new pg.Client(server.url).on('error', () => {})
      await holder.connect()
      await holder.query(`BEGIN; LOCK ${prefix}_${table}`)
      const outcome = operation(store, connect).catch((error) => error)
      const blocked = `SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'`
      const { pid } = await until(async () => (await server.sql(blocked))[0])
      async function cut() {
        await server.sql('SELECT pg_terminate_backend($1)', [pid])
        await until(async () => (await server.sql(blocked)).every((row) => row.pid !== pid))
        await holder.end()
      }
      return { store, outcome, cut }
    }

    test('is replaced for a read', async () => {
      const { outcome, cut } = await holdUp((store) => store.get(user, 'a'))
      await cut()
      expect(await outcome).toMatchObject({ id: 'a' })
    })

    test("is replaced for a new store's check of the tables", async () => {
      const { outcome, cut } = await holdUp((_, connect) => connect().get(user, 'a'), 'format')
      await cut()
      expect(await outcome).toMatchObject({ id: 'a' })
    })

    test('fails a read as out of reach if the server stays down', async () => {
      const { outcome } = await holdUp((store) => store.get(user, 'a'))
      await server.kill()
      onTestFinished(() => server.relaunch())
      expect((await hurried(() => outcome)).message).toMatch('PostgreSQL is out of reach')
    })

    test('fails a write, which is not sent again', async () => {
      const write = (store) => store.commit({ user, approval: record('b') })
      const { store, outcome, cut } = await holdUp(write)
      await cut()
      expect((await outcome).message).toMatch('The connection to PostgreSQL was lost')
      expect(await store.get(user, 'b')).toBeUndefined()
    })
  })

  test('deletes a backlog a batch at a time, and keeps the pending count true', async () => {
    const { prefix, store, connect, count } = start()
    await create(store, record('a', { approvers: ['ops'] }), record('b'), record('c'))
    await end(store, record('b'))
    await store.commit({ user, events: Array.from({ length: 250 }, () => event('a')) })
    await server.sql(`UPDATE ${prefix}_audit SET lapses_at = 1;
      UPDATE ${prefix}_approvals SET lapses_at = 1 WHERE id <> 'c'`)
    const next = connect()
    const left = []
    for (const _ of [1, 2, 3]) {
      await next.commit({ user })
      left.push(await count('audit'))
    }
    expect([left, await count('approvals'), await count('inbox')]).toEqual([[150, 50, 0], 1, 0])
    expect(await server.sql(`SELECT pending FROM ${prefix}_users`)).toEqual([{ pending: 1 }])
  })

  test('nothing runs while it is down, and its restart is not taken for a death', async () => {
    const { connect, open, ran } = start()
    const attempt = async () => (await open({ confirm: false }).call()).result
    await attempt()
    await server.kill()
    expect(await hurried(attempt)).toMatchObject({
      message: expect.stringMatching(/reach.*ECONNREFUSED/),
    })
    await server.relaunch()
    const fresh = connect()
    expect([await fresh.hasLease('lapsed', 0), await fresh.hasLease('lapsed')]).toEqual([
      true,
      false,
    ])
    await attempt()
    expect(ran).toEqual([LOG, LOG])
  })
})
