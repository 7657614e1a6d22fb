import { MAX_TURNS, type SavedTurn, type TurnArchive } from 'mock-agent'
import { DatabaseSync } from 'node:sqlite'

/** The demo's conversations, in a SQLite file of their own, since a gate keeps none. */
export function openTurnFile(path: string): TurnArchive {
  const db = new DatabaseSync(path)
  db.exec(`
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS turns_v1 (key TEXT PRIMARY KEY, turn TEXT NOT NULL);
    DELETE FROM turns_v1 WHERE rowid <= (SELECT max(rowid) FROM turns_v1) - ${MAX_TURNS}`)
  const rows = db.prepare('SELECT turn FROM turns_v1 ORDER BY rowid').all()
  const put = db.prepare(
    'INSERT INTO turns_v1 VALUES (?, ?) ON CONFLICT DO UPDATE SET turn = excluded.turn',
  )
  return {
    turns: rows.map(({ turn }) => JSON.parse(String(turn)) as SavedTurn),
    save(turn) {
      const { user, session, model, scope } = turn
      put.run(JSON.stringify([user, session, model, scope]), JSON.stringify(turn))
    },
  }
}
