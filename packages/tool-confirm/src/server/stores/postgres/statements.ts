import { SWEEP_ROWS } from '../retention.ts'
import type { Names } from './names.ts'

/** Leases go by the database's clock, on which all gates agree. */
const NOW = 'extract(epoch FROM clock_timestamp())::float8 * 1000'

function deleteLapsed(table: string, now: string): string {
  return `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM ${table} WHERE lapses_at <= ${now}
    ORDER BY lapses_at LIMIT ${SWEEP_ROWS} FOR UPDATE SKIP LOCKED)) RETURNING 1`
}

/**
 * Deletes a batch of what had lapsed by $1, and gives a row if there may be more. It passes over
 * whatever is locked, so it never waits for a commit and cannot deadlock with one.
 */
export function sweepStatement(names: Names): string {
  const { users, approvals, rules, audit, stops, leases } = names
  return `WITH lapsed AS (
      SELECT user_key, id FROM ${approvals} JOIN ${users} USING (user_key) WHERE lapses_at <= $1
      ORDER BY lapses_at LIMIT ${SWEEP_ROWS} FOR NO KEY UPDATE SKIP LOCKED
    ), calls AS (
      DELETE FROM ${approvals} AS a USING lapsed
      WHERE a.user_key = lapsed.user_key AND a.id = lapsed.id RETURNING a.user_key, a.phase
    ), counted AS (
      UPDATE ${users} AS u SET pending = pending - gone.count
      FROM (SELECT user_key, count(*) FROM calls WHERE phase = 'pending' GROUP BY 1) AS gone
      WHERE u.user_key = gone.user_key
    ), rules AS (${deleteLapsed(rules, '$1')}
    ), events AS (${deleteLapsed(audit, '$1')}
    ), stops AS (${deleteLapsed(stops, '$1')}
    ), leases AS (${deleteLapsed(leases, NOW)})
    SELECT 1 WHERE ${SWEEP_ROWS} IN (
      (SELECT count(*) FROM calls), (SELECT count(*) FROM rules), (SELECT count(*) FROM events),
      (SELECT count(*) FROM stops), (SELECT count(*) FROM leases))`
}

/** Renews the lease of gate $1 for $2 milliseconds. */
export function renewStatement({ leases }: Names): string {
  return `INSERT INTO ${leases} (gate, lapses_at) VALUES ($1, ${NOW} + $2)
    ON CONFLICT (gate) DO UPDATE SET lapses_at = excluded.lapses_at`
}

/** Whether the lease of gate $1 holds, and for how many milliseconds the server has been up. */
export function leaseStatement({ leases }: Names): string {
  return `SELECT EXISTS (SELECT FROM ${leases} WHERE gate = $1 AND lapses_at > ${NOW})::text AS holds,
    (extract(epoch FROM clock_timestamp() - pg_postmaster_start_time()) * 1000)::text AS uptime`
}
