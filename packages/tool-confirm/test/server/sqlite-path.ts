import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** The store syncs each write, which costs nothing on a file system in memory. */
const ROOT = existsSync('/dev/shm') ? '/dev/shm' : tmpdir()

/** A path for a new SQLite file, which is removed after the test. */
export function sqlitePath() {
  const dir = mkdtempSync(join(ROOT, 'tool-confirm-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return join(dir, 'gate.db')
}
