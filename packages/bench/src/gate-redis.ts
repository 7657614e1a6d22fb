import { createClient } from 'redis'
import { createGate } from 'tool-confirm/server'
import { redisStore } from 'tool-confirm/server/redis'
import { skipRedis, startRedis } from '../../tool-confirm/test/server/redis-server.ts'
import { allowedCall, argsOf, digestOf } from './calls.ts'
import { type Figure, interleave, rate, rateFigure, scaled } from './measure.ts'

const CALLS = scaled(3000)
const READ = `return redis.call('HGET', KEYS[1], 'data')`
const MOVE = `
if (redis.call('HGET', KEYS[1], 'phase') or '') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'phase', ARGV[2], 'data', ARGV[3])
redis.call('PEXPIRE', KEYS[1], 3600000)
if ARGV[1] == 'pending' then redis.call('PUBLISH', 'decided', KEYS[1]) end
return 1`

/** The floor: the gate's eight round trips and its wake-up, with no policy, limits or audit log. */
async function bareCall(
  url: string,
): Promise<{ call: (n: number) => Promise<void>; close: () => void }> {
  const clients = await Promise.all([0, 1, 2].map(() => createClient({ url }).connect()))
  type Client = (typeof clients)[number]
  const [asker, answerer, listener] = clients as [Client, Client, Client]
  const [readSha, moveSha] = [await asker.scriptLoad(READ), await asker.scriptLoad(MOVE)]
  const waiting = new Map<string, (value: unknown) => void>()
  await listener.subscribe('decided', (id) => waiting.get(id)?.(waiting.delete(id)))

  const read = async (client: Client, id: string): Promise<object | null> =>
    JSON.parse((await client.sendCommand<string | null>(['EVALSHA', readSha, '1', id])) ?? 'null')
  const move = (
    client: Client,
    id: string,
    from: string,
    to: string,
    record: unknown,
  ): Promise<unknown> =>
    client.sendCommand(['EVALSHA', moveSha, '1', id, from, to, JSON.stringify(record)])

  async function answer(id: string): Promise<void> {
    const record = await read(answerer, id)
    await read(answerer, 'lease')
    await move(answerer, id, 'pending', 'allowed', record)
  }

  async function call(n: number): Promise<void> {
    const [id, args] = [crypto.randomUUID(), argsOf(n)]
    const digest = await digestOf(args)
    await read(asker, 'rules')
    const woken = new Promise((resolve) => waiting.set(id, resolve))
    await move(asker, id, '', 'pending', { id, args, digest })
    void answer(id)
    await woken
    const record = await read(asker, id)
    await move(asker, id, 'allowed', 'started', record)
    await move(asker, id, 'started', 'closed', record)
  }
  return { call, close: () => clients.forEach((client) => client.destroy()) }
}

/** Ask on one gate, decide on another, and run, through a real Redis. */
export async function gateOnRedis(): Promise<Figure[]> {
  const what = 'Gate on Redis, 64 in flight'
  if (skipRedis) return [{ what, measured: 'skipped: redis-server is not on PATH' }]
  const server = await startRedis()
  const gates = [0, 1].map(() => createGate({ store: redisStore({ url: server.url }) }))
  try {
    const floor = await bareCall(server.url)
    const ours = allowedCall(gates[0]!, gates[1])
    const rates = await interleave(9, {
      ours: () => rate(CALLS, 64, ours),
      floor: () => rate(CALLS, 64, floor.call),
    })
    floor.close()
    return [rateFigure(what, rates)]
  } finally {
    await Promise.all(gates.map((gate) => gate.close()))
    await server.stop()
  }
}
