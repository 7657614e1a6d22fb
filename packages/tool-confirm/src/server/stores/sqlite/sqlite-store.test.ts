import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { DAMAGED_RULES } from '../../../../test/server/damaged-rules.ts'
import { setup, tempDir } from '../../../../test/server/harness.ts'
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
      query(path, 'PRAGMA user_version = 2')
    },
    /format 2.*Upgrade/,
  ],
  ["another program's file", (path) => query(path, 'CREATE TABLE notes (text)'), /another program/],
  [
    'a file that is no database',
    (path) => writeFileSync(path, 'notes\n'.repeat(99)),
    /not a database/,
  ],
])('refuses %s and leaves every byte of it', async (_, make, message) => {
  const path = join(tempDir(), 'gate.db')
  await make(path)
  const before = readFileSync(path)
  expect(() => sqliteStore({ path })).toThrow(message)
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('stops writing once a newer release has upgraded the open file', async () => {
  const path = join(tempDir(), 'gate.db')
  const { open, ran } = setup({ store: sqliteStore({ path }) })
  query(path, 'PRAGMA user_version = 2')
  const { result } = await open({ confirm: false }).call()
  expect(await result).toMatchObject({ message: expect.stringContaining('format 2') })
  expect([ran, query(path, 'SELECT * FROM audit')]).toEqual([[], undefined])
})

test.each(DAMAGED_RULES)('a rule that is $name grants nothing', async ({ damage, message }) => {
  const path = join(tempDir(), 'gate.db')
  const { open, ran } = setup({ store: sqliteStore({ path }) })
  await open().answered('allow_always')
  const stored = () => query(path, 'SELECT data FROM rules')?.data as string
  const damaged = damage(stored())
  query(path, 'UPDATE rules SET data = ?', damaged)
  const { result } = await open().call()
  expect(await result).toEqual({ status: 'denied', message: expect.stringMatching(message) })
  expect([ran.length, stored()]).toEqual([1, damaged])
})
