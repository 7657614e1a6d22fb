import pg from 'pg'

/** The part of a `pg` client that the store uses. */
export interface LentClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>
  on(event: 'error', listener: (error: Error) => void): unknown
  off(event: 'error', listener: (error: Error) => void): unknown
  release(destroy?: boolean): void
}

/** The part of a `pg` pool that the store uses. */
export interface PostgresPool {
  readonly totalCount: number
  connect(callback: (error: Error | undefined, client: LentClient | undefined) => void): void
  on(event: 'error', listener: (error: Error) => void): unknown
  listenerCount(event: 'error'): number
  end(): Promise<void>
}

/** How long an unused connection of the store's own stays open: enough for one request's steps. */
export const IDLE_MS = 100

const CONNECT_MS = 5000

/**
 * Whether a connection, a timer or a query dies with the request that began it, as on Cloudflare
 * Workers. A store at module scope then shares none of them between its callers.
 */
export function isRequestBound(): boolean {
  return globalThis.navigator?.userAgent === 'Cloudflare-Workers'
}

/** The host's pool, or one of the store's own, which connects on use and keeps nothing when idle. */
export function poolFor({ url, pool }: { url?: unknown; pool?: PostgresPool }): PostgresPool {
  // `pg` does not tell its version. This export came with 8.11.
  if (typeof pg.escapeIdentifier !== 'function') {
    throw new TypeError('postgresStore needs the `pg` package, version 8.11 or later.')
  }
  // A single client has `connect` too, but lends nothing.
  if (typeof pool?.totalCount === 'number') return pool
  if (pool) throw new TypeError('postgresStore needs a pool that was made by `new pg.Pool()`.')
  if (!url || typeof url !== 'string') throw new TypeError('postgresStore needs a url or a pool.')
  if (!/^(postgres(ql)?:\/\/|socket:|\/)/i.test(url.trim())) {
    throw new TypeError('postgresStore needs a url that starts with postgres:// or postgresql://.')
  }
  return new pg.Pool({
    connectionString: url.trim(),
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: IDLE_MS,
    allowExitOnIdle: true,
    keepAlive: true,
    ...(isRequestBound() && { maxUses: 1, max: Infinity }),
  })
}
