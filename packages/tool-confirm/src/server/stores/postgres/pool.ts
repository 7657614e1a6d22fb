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

/** Throws unless the installed `pg` is recent enough. */
export function checkVersion(): void {
  // It does not tell its version. This export came with 8.11.
  if (typeof pg.escapeIdentifier === 'function') return
  throw new TypeError('postgresStore needs the `pg` package, version 8.11 or later.')
}

/** A pool of the store's own. It connects on use, and keeps nothing once it is idle. */
export function openPool(url: string): pg.Pool {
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

/** A client with a pool's settings that takes none of its places, so a pool of one still works. */
export function clientBeside(pool: PostgresPool): pg.Client & { unref(): void } {
  const { Client, options } = pool as unknown as {
    Client: typeof pg.Client
    options: pg.PoolConfig
  }
  return new Client(options) as pg.Client & { unref(): void }
}
