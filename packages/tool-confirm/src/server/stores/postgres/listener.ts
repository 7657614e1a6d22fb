import type pg from 'pg'
import type { Poller } from '../watchers.ts'
import { IDLE_MS, type PostgresPool } from './pool.ts'

type Client = pg.Client & { unref(): void }
type Listener = Pick<Poller, 'onWatching' | 'onIdle'> & { close(): void }

/** One connection that listens to a channel, open only while something is watched. */
export function listenOn(pool: PostgresPool, channel: string): Listener {
  const settings = pool as unknown as { Client: new (options: object) => Client; options: object }
  let current: Client | undefined
  let idleTimer: ReturnType<typeof setTimeout> | undefined
  let isClosed = false

  function drop(client: Client | undefined): void {
    if (client !== current) return
    current = undefined
    client?.end().catch(() => {})
  }

  return {
    // After a failure the poll serves, and calls this again.
    onWatching(watchers) {
      clearTimeout(idleTimer)
      if (current || isClosed) return
      // It takes none of the pool's places, so a pool of one still works.
      const client = (current = new settings.Client(settings.options))
      client.on('error', () => drop(client))
      client.on('notification', ({ payload = '' }) => watchers.heard(payload))
      client
        .connect()
        .then(() => client.query(`LISTEN "${channel}"`))
        .then(() => client.unref())
        // Whatever was announced until now was missed.
        .then(() => watchers.poll())
        .catch(() => drop(client))
    },
    // Another watch may follow at once.
    onIdle() {
      if (current) idleTimer = setTimeout(drop, IDLE_MS, current)
      idleTimer?.unref?.()
    },
    close() {
      isClosed = true
      clearTimeout(idleTimer)
      drop(current)
    },
  }
}
