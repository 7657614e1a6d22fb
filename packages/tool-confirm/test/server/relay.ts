import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** An address in front of a test's own server. New connections go to `target`, and replies through `alter`. */
export async function startRelay(target: string) {
  const server = createServer((client) => {
    const upstream = connect(Number(new URL(relay.target).port), '127.0.0.1')
    for (const socket of [client, upstream]) socket.setNoDelay().on('error', () => {})
    client.on('close', () => upstream.destroy()).pipe(upstream)
    upstream.on('close', () => client.destroy())
    upstream.on('data', (reply: Buffer) => client.write(relay.alter(reply)))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  const url = new URL(target)
  url.port = `${(server.address() as AddressInfo).port}`
  const relay = { url: url.href, target, alter: (reply: Buffer) => reply }
  return relay
}
