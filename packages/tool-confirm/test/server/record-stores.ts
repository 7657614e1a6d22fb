// Keeps what a release writes to each database, as its fixture. CONTRIBUTING.md has the command.
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportJWK, generateKeyPair } from 'jose'
import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { REMEMBERED, REMEMBERED_BY_NAME } from '../remembered-calls.ts'
import { ANA, LOG_CALL, setup } from './harness.ts'
import { startPostgres } from './postgres-server.ts'
import { startRedis } from './redis-server.ts'
import { sqlitePath } from './sqlite-path.ts'

const folder = join(import.meta.dirname, 'fixtures', manifest.version)
const PERSIST_ALL =
  "for _, key in ipairs(redis.call('KEYS', '*')) do redis.call('PERSIST', key) end"

/** Writes what stored-formats.test.ts looks for. */
async function fill(store, signingKey) {
  const tools = { refund: { approvers: ['finance'] } }
  const { gate } = setup({ store, signingKey, policyVersion: '1', tools })
  async function ask(who, call, answer) {
    const { approvalId } = await gate.openRun(who).request(call)
    if (answer) expect((await gate.resolve({ ...who, approvalId, ...answer })).resolved).toBe(true)
    return { approvalId, ...call }
  }

  const log = await ask(ANA, LOG_CALL, { decision: 'allow_always' })
  await gate.openRun(ANA).consume(log, () => 'three commits')
  await ask(ANA, { toolName: 'delete_all', args: {} }, { decision: 'deny_session' })
  await ask(ANA, { toolName: 'allowed', args: { n: 1 } }, { decision: 'allow' })
  await ask(ANA, { toolName: 'waiting', args: { n: 2 } })

  const bo = { user: 'bo', session: 'chat-9' }
  const actor = { user: 'cy', roles: ['finance'] }
  await ask(bo, { toolName: 'refund', args: { amount: 40 } })
  await ask(bo, { toolName: 'refund', args: { amount: 41 } }, { decision: 'allow', actor })
  await gate.stop({ ...bo, scope: 'stopped-turn' })

  for (const [call] of [...REMEMBERED, ...REMEMBERED_BY_NAME]) {
    await ask({ ...ANA, user: 'di' }, call, { decision: 'allow_always' })
  }
  const pick = { decision: 'allow_always', reach: { upTo: { amount: 50 } }, times: 2 }
  await ask({ ...ANA, user: 'ed' }, { toolName: 'credit', args: { amount: 5 } }, pick)
  await gate.close()
}

test(`records the stores of ${manifest.version}`, async () => {
  expect(existsSync(folder), `${folder} exists, and a fixture is never rewritten`).toBe(false)
  mkdirSync(folder)
  const { privateKey, publicKey } = await generateKeyPair('Ed25519')

  const path = sqlitePath()
  await fill(sqliteStore({ path }), privateKey)
  copyFileSync(path, join(folder, 'gate.sqlite'))

  const redis = await startRedis()
  await fill(redisStore({ url: redis.url }), privateKey)
  await redis.cli('EVAL', PERSIST_ALL, '0')
  await redis.cli('SAVE')
  copyFileSync(join(redis.dir, 'dump.rdb'), join(folder, 'dump.rdb'))
  await redis.stop()

  const postgres = await startPostgres()
  await fill(postgresStore({ url: postgres.url }), privateKey)
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-acl', postgres.url])
  // Only psql knows the lines that start with a backslash.
  writeFileSync(join(folder, 'postgres.sql'), `${dump}`.replace(/^(--|\\).*\n+/gm, ''))
  await postgres.stop()

  const about = { writtenAt: Date.now(), signer: await exportJWK(publicKey) }
  writeFileSync(join(folder, 'about.json'), `${JSON.stringify(about, null, 2)}\n`)
})
