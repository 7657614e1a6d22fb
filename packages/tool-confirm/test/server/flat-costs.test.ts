// What a read costs is counted in the database's own units, since a clock would make a flaky test.
import { DatabaseSync } from 'node:sqlite'
import pg from 'pg'
import { expect, onTestFinished, test, vi } from 'vitest'
import { type GateStore, memoryStore } from '../../src/server/index.ts'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { create, record, rule, user } from '../../src/testing/suite/check.ts'
import { range } from './fleet.ts'
import { newDatabase, skipPostgres } from './postgres-server.ts'
import { skipRedis, startRedis } from './redis-server.ts'
import { sqlitePath } from './sqlite-path.ts'

const OTHER = { session: 'other', toolName: 'other', approvers: ['other'] }

async function seed(store: GateStore) {
  onTestFinished(() => store.close())
  await create(store, record('a', { approvers: ['finance'], tags: [1] }))
  await store.commit({ user, addRule: rule('a', { session: 'chat' }) })
}

/** Adds calls of another chat, tool and role, and rules of other tools and of other chats. */
async function addOthers(store: GateStore, numbers: number[]) {
  for (const n of numbers) {
    const addRule = rule(`r${n}`, { session: 'chat', toolName: `tool ${n}` })
    await store.commit({ user, approval: record(`c${n}`, OTHER), addRule })
    await store.commit({ user, addRule: rule(`s${n}`, { session: `chat ${n}` }) })
  }
}

async function expectOneOfEach(store: GateStore) {
  expect([
    (await store.rules(user, 'chat', 'job')).rules.length,
    (await store.rules(user, undefined, undefined, 'a')).rules.length,
    (await store.pending(user, undefined, { session: 'chat' })).length,
    (await store.pending(user, undefined, { session: 'chat', toolName: 'job', tags: [1] })).length,
    (await store.inbox({ roles: ['finance'], exceptUser: 'bo', limit: 20 })).approvals.length,
  ]).toEqual([1, 1, 1, 1, 1])
}

test('in memory, no read looks at a call of another chat or role', async () => {
  const store = memoryStore()
  await seed(store)
  const look = vi.fn(Reflect.get)
  await create(store, new Proxy(record('other', OTHER), { get: look }))
  look.mockClear()
  await expectOneOfEach(store)
  expect(look).not.toHaveBeenCalled()
})

test('SQLite finds each through an index on all that was asked for', async () => {
  const path = sqlitePath()
  const store = sqliteStore({ path })
  await seed(store)
  const prepare = vi.spyOn(DatabaseSync.prototype, 'prepare')
  await expectOneOfEach(store)
  const statements = prepare.mock.calls.map(([text]) => text)
  prepare.mockRestore()
  const db = new DatabaseSync(path)
  onTestFinished(() => db.close())
  const steps = statements.flatMap((text) => db.prepare(`EXPLAIN QUERY PLAN ${text}`).all())
  expect(steps.map(({ detail }) => detail)).toEqual(
    expect.arrayContaining([
      'SEARCH rules USING INDEX rules_tool (user=? AND tool=? AND session=?)',
      'SEARCH rules USING INDEX sqlite_autoindex_rules_1 (user=? AND id=?)',
      'SEARCH approvals USING INDEX approvals_pending (user=? AND session=?)',
      'SEARCH approvals USING INDEX approvals_pending (user=? AND session=? AND tool=?)',
      'SEARCH inbox USING PRIMARY KEY (role=? AND position>?)',
    ]),
  )
})

test.skipIf(skipRedis)('Redis runs the same commands beside 300 others as beside 3', async () => {
  const redis = await startRedis()
  onTestFinished(() => redis.stop())
  const store = redisStore({ url: redis.url })
  await seed(store)
  await expectOneOfEach(store)
  async function commandsBeside(others: number[]) {
    await addOthers(store, others)
    await redis.cli('CONFIG', 'RESETSTAT')
    await expectOneOfEach(store)
    await store.commit({ user, dropRules: [rule(`r${others[0]}`)] })
    return (await redis.cli('INFO', 'commandstats')).match(/cmdstat_\w+:calls=\d+/g).sort()
  }
  const few = await commandsBeside(range(3))
  expect(await commandsBeside(range(297, 3))).toEqual(few)
  // That one command would read a whole hash of rules.
  expect(few.join()).not.toContain('hgetall')
})

test.skipIf(skipPostgres)('PostgreSQL reads a few pages beside 10,000 others', async () => {
  const server = await newDatabase()
  const pool = new pg.Pool({ connectionString: server.url })
  onTestFinished(() => pool.end())
  const store = postgresStore({ pool })
  await seed(store)
  await addOthers(store, [0])
  await server.sql(`
    INSERT INTO tool_confirm_approvals (user_key, id, session_key, tool_key, phase, data)
      SELECT user_key, n, session_key, tool_key, phase, data
      FROM tool_confirm_approvals, generate_series(1, 10000) AS n WHERE id = 'c0';
    INSERT INTO tool_confirm_rules (user_key, id, session_key, tool_key, data)
      SELECT user_key, -n, session_key, tool_key, data
      FROM tool_confirm_rules, generate_series(1, 10000) AS n WHERE id = 's0';
    INSERT INTO tool_confirm_inbox SELECT 'other', n, '${user}', n FROM generate_series(1, 10000) AS n;
    INSERT INTO tool_confirm_rules (user_key, id, session_key, tool_key, data)
      SELECT user_key, n, session_key, n, data
      FROM tool_confirm_rules, generate_series(1, 10000) AS n WHERE id = 'r0'`)
  const sending = vi.spyOn(pg.Client.prototype, 'query')
  await expectOneOfEach(store)
  // The first of a long list, which the planner must not read whole in order to sort it.
  await store.inbox({ roles: ['other'], exceptUser: 'bo', limit: 1 })
  const statements = [...sending.mock.calls] as unknown as [string, unknown[]][]
  sending.mockRestore()

  async function mostPages() {
    const plans = statements.map(([text, values]) =>
      server.sql(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${text}`, values),
    )
    const roots = (await Promise.all(plans)).map(([row]) => row['QUERY PLAN'][0].Plan)
    return Math.max(...roots.map((plan) => plan['Shared Hit Blocks'] + plan['Shared Read Blocks']))
  }
  expect(statements).toHaveLength(6)
  expect(await mostPages()).toBeLessThan(20)
  await server.sql('ANALYZE')
  expect(await mostPages()).toBeLessThan(20)
})
