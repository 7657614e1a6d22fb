import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { createGate } from 'tool-confirm/server'
import { sqliteStore } from 'tool-confirm/server/sqlite'
import { allowedCall, argsOf, digestOf } from './calls.ts'
import { type Figure, interleave, rate, rateFigure, scaled } from './measure.ts'

const CALLS = scaled(200)

/** The floor: the gate's two reads and four synced writes, with no policy, limits or audit log. */
function bareCall(db: DatabaseSync): (n: number) => Promise<void> {
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE bare (id TEXT PRIMARY KEY, phase TEXT, data TEXT)`)
  const select = db.prepare('SELECT data FROM bare WHERE id = ?')
  const insert = db.prepare(`INSERT INTO bare VALUES (?, 'pending', ?)`)
  const update = db.prepare('UPDATE bare SET phase = ?, data = ? WHERE id = ? AND phase = ?')
  const read = (id: string): unknown => JSON.parse(String(select.get(id)?.data ?? 'null'))
  return async (n) => {
    const [id, args] = [crypto.randomUUID(), argsOf(n)]
    const data = JSON.stringify({ id, args, digest: await digestOf(args) })
    read('rules')
    insert.run(id, data)
    const record = read(id)
    update.run('allowed', JSON.stringify(record), id, 'pending')
    update.run('started', JSON.stringify(record), id, 'allowed')
    update.run('closed', JSON.stringify(record), id, 'started')
  }
}

/** Ask, decide and run on a SQLite file that syncs to disk. */
export async function gateOnSqlite(): Promise<Figure[]> {
  const dir = mkdtempSync(join(tmpdir(), 'tool-confirm-bench-'))
  const gate = createGate({ store: sqliteStore({ path: join(dir, 'gate.db') }) })
  const db = new DatabaseSync(join(dir, 'bare.db'))
  try {
    const [ours, floor] = [allowedCall(gate), bareCall(db)]
    const rates = await interleave(9, {
      ours: () => rate(CALLS, 64, ours),
      floor: () => rate(CALLS, 64, floor),
    })
    return [rateFigure('Gate on SQLite, 64 in flight', rates)]
  } finally {
    db.close()
    await gate.close()
    rmSync(dir, { recursive: true })
  }
}
