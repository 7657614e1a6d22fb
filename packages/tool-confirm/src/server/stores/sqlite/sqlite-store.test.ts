import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DAMAGED_RULES } from '../../../../test/server/damaged-rules.ts'
import { LOG, tempDir } from '../../../../test/server/harness.ts'
import { setupUnmasked as setup } from '../../../../test/server/unmasked.ts'
import { sqlitePath } from '../../../../test/server/sqlite-path.ts'
import { create, end, event, ids, record, user } from '../../../testing/suite/check.ts'
import { sqliteStore } from './index.ts'

function query(path: string, text: string, ...values: string[]) {
  const db = new DatabaseSync(path)
  const row = db.prepare(text).get(...values)
  db.close()
  return row
}

test.skipIf(process.platform === 'win32')('makes its folder, and a private file', async () => {
  const path = join(tempDir(), 'new folder', 'gate.db')
  await sqliteStore({ path }).close()
  expect(statSync(path).mode & 0o777).toBe(0o600)
})

test.each<[string, (path: string) => unknown, RegExp]>([
  [
    'a newer file',
    async (path) => {
      await sqliteStore({ path }).close()
      query(path, 'PRAGMA user_version = 3')
    },
    /format 3.*Upgrade/,
  ],
  ["another program's file", (path) => query(path, 'CREATE TABLE notes (text)'), /another program/],
  [
    'a file that is no database',
    (path) => writeFileSync(path, 'notes\n'.repeat(99)),
    /not a database/,
  ],
])('refuses %s and leaves every byte of it', async (_, make, message) => {
  const path = sqlitePath()
  await make(path)
  const before = readFileSync(path)
  expect(() => sqliteStore({ path })).toThrow(message)
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('stops writing once a newer release has upgraded the open file', async () => {
  const path = sqlitePath()
  const { open, ran } = setup({ store: sqliteStore({ path }) })
  query(path, 'PRAGMA user_version = 3')
  const { result } = await open({ confirm: false }).call()
  expect(await result).toMatchObject({ message: expect.stringContaining('format 3') })
  expect([ran, query(path, 'SELECT * FROM audit')]).toEqual([[], undefined])
})

test.each(DAMAGED_RULES)('a rule that is $name grants nothing', async ({ damage, message }) => {
  const path = sqlitePath()
  const { open, ran } = setup({ store: sqliteStore({ path }) })
  await open().answered('allow_always')
  const stored = () => query(path, 'SELECT data FROM rules')?.data as string
  const damaged = damage(stored())
  query(path, 'UPDATE rules SET data = ?', damaged)
  const { result } = await open().call()
  expect(await result).toMatchObject({ status: 'denied', message: expect.stringMatching(message) })
  expect([ran.length, stored()]).toEqual([1, damaged])
})

function openStore(path = sqlitePath()) {
  const store = sqliteStore({ path })
  onTestFinished(() => store.close())
  return { path, store }
}

/** Takes the write lock on a connection of this thread, which could never free it during a stall. */
function lock(path: string) {
  const other = new DatabaseSync(path)
  onTestFinished(() => other.close())
  other.exec('BEGIN IMMEDIATE')
  return () => other.exec('COMMIT')
}

test('waits for a lock without holding up the event loop, and keeps the order', async () => {
  const { path, store } = openStore()
  const unlock = lock(path)
  const first = store.commit({ user, approval: record('b') })
  expect(store.pending(user)).toEqual([])
  unlock()
  await Promise.all([first, store.commit({ user, approval: record('a') })])
  expect(ids(await store.pending(user))).toEqual(['b', 'a'])
})

test('refuses a call within storeMs while the lock is held, and never writes it later', async () => {
  const { path, store } = openStore()
  const { open, ran, trail } = setup({ store, limits: { storeMs: 100 } })
  const attempt = async () => (await open({ confirm: false }).call()).result
  const unlock = lock(path)
  expect(await attempt()).toMatchObject({ message: expect.stringMatching(/write lock|storeMs/) })
  unlock()
  await store.commit({ user })
  expect([ran, await trail()]).toEqual([[], []])
  await attempt()
  expect(ran).toEqual([LOG])
})

test('does not take a gate for dead while a lock keeps it from renewing', () => {
  const { path, store } = openStore()
  expect(store.hasLease('lapsed', 0)).toBe(false)
  lock(path)
  expect(store.hasLease('lapsed', 0)).toBe(true)
})

test('deletes a backlog a batch with each write', async () => {
  const { path, store } = openStore()
  await store.commit({ user, events: Array.from({ length: 250 }, () => event('a')) })
  query(path, 'UPDATE audit SET keep_until = 1')
  const next = openStore(path).store
  const left = []
  for (const _ of [1, 2, 3]) {
    await next.commit({ user })
    left.push(query(path, 'SELECT count(*) AS n FROM audit')?.n)
  }
  expect(left).toEqual([150, 50, 0])
})

test('leaves no trace in the file of arguments that a record has dropped', async () => {
  const { path, store } = openStore()
  await create(store, record('a', { args: JSON.stringify('token-123 '.repeat(5000)) }))
  await end(store, record('a', { args: undefined }))
  await store.close()
  expect(readFileSync(path).includes('token-123')).toBe(false)
})

test("names the Node that it needs where node:sqlite is as early as 22.13's", () => {
  class EarlyDatabase {
    close() {}
  }
  const loading = vi.spyOn(process, 'getBuiltinModule')
  onTestFinished(() => loading.mockRestore())
  loading.mockReturnValueOnce({ DatabaseSync: EarlyDatabase })
  expect(() => openStore()).toThrow('Node 22.16 or later')
})
