import pg from 'pg'
import { createGate } from 'tool-confirm/server'
import { postgresStore } from 'tool-confirm/server/postgres'
import { skipPostgres, startPostgres } from '../../tool-confirm/test/server/postgres-server.ts'
import { allowedCall, argsOf, digestOf } from './calls.ts'
import { type Figure, interleave, rate, rateFigure, scaled } from './measure.ts'

const LOADS = [
  { what: '1 in flight', inFlight: 1, users: 1, calls: 100 },
  { what: '64 in flight, of 64 users', inFlight: 64, users: 64, calls: 500 },
  { what: '64 in flight, of one user', inFlight: 64, users: 1, calls: 500 },
]

/** The floor: the gate's eight round trips and its wake-up, with no policy, limits or audit log. */
async function bareCall(
  asker: pg.Pool,
  answerer: pg.Pool,
  listener: pg.Client,
): Promise<(n: number) => Promise<void>> {
  const waiting = new Map<string, (value: unknown) => void>()
  await asker.query('CREATE TABLE bare (id text PRIMARY KEY, phase text, data text)')
  listener.on('notification', ({ payload = '' }) => waiting.get(payload)?.(waiting.delete(payload)))
  await listener.query('LISTEN bare')

  async function read(pool: pg.Pool, id: string): Promise<unknown> {
    const { rows } = await pool.query<{ data: string }>('SELECT data FROM bare WHERE id = $1', [id])
    return JSON.parse(rows[0]?.data ?? 'null')
  }
  function move(
    pool: pg.Pool,
    id: string,
    from: string,
    to: string,
    record: unknown,
  ): Promise<unknown> {
    const notify = from === 'pending' ? `RETURNING pg_notify('bare', id)` : ''
    const update = `UPDATE bare SET phase = $3, data = $4 WHERE id = $1 AND phase = $2 ${notify}`
    return pool.query(update, [id, from, to, JSON.stringify(record)])
  }
  async function answer(id: string): Promise<void> {
    const record = await read(answerer, id)
    await read(answerer, 'lease')
    await move(answerer, id, 'pending', 'allowed', record)
  }

  return async (n) => {
    const [id, args] = [crypto.randomUUID(), argsOf(n)]
    const data = JSON.stringify({ id, args, digest: await digestOf(args) })
    await read(asker, 'rules')
    const woken = new Promise((resolve) => waiting.set(id, resolve))
    await asker.query(`INSERT INTO bare VALUES ($1, 'pending', $2)`, [id, data])
    void answer(id)
    await woken
    const record = await read(asker, id)
    await move(asker, id, 'allowed', 'started', record)
    await move(asker, id, 'started', 'closed', record)
  }
}

/** Ask on one gate, decide on another, and run, through a real PostgreSQL that syncs to disk. */
export async function gateOnPostgres(): Promise<Figure[]> {
  if (skipPostgres)
    return [{ what: 'Gate on PostgreSQL', measured: 'skipped: it is not installed' }]
  const server = await startPostgres({ durable: true })
  const connect = (): pg.Pool => new pg.Pool({ connectionString: server.url }).on('error', () => {})
  const pools = [connect(), connect()] as const
  const listener = new pg.Client(server.url)
  const gates = pools.map((pool) =>
    createGate({ store: postgresStore({ pool }), limits: { storeMs: 60_000 } }),
  )
  try {
    await listener.connect()
    const floor = await bareCall(...pools, listener)
    const figures: Figure[] = []
    for (const { what, inFlight, users, calls } of LOADS) {
      const ours = Array.from({ length: users }, (_, n) =>
        allowedCall(gates[0]!, gates[1], `user ${n}`),
      )
      const rates = await interleave(9, {
        ours: () => rate(scaled(calls), inFlight, (n) => ours[n % users]!(n)),
        floor: () => rate(scaled(calls), inFlight, floor),
      })
      figures.push(rateFigure(`Gate on PostgreSQL, ${what}`, rates))
    }
    return figures
  } finally {
    await Promise.all(gates.map((gate) => gate.close()))
    await Promise.all([listener.end(), ...pools.map((pool) => pool.end())])
    await server.stop()
  }
}
