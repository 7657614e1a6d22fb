import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'

export const DEMO_ROOT = join(import.meta.dirname, '../..')
export const VITE = join(DEMO_ROOT, 'node_modules/vite/bin/vite.js')

export interface Started {
  /** The text that showed the process to be ready. */
  match: string
  /** All that it has printed. */
  output: () => string
  stop: (signal?: NodeJS.Signals) => Promise<unknown>
}

/** Starts a process, and waits until it prints what `ready` matches. */
export function start(
  [command, ...args]: [string, ...string[]],
  ready: RegExp,
  env: Record<string, string> = {},
): Promise<Started> {
  const child = spawn(command, args, { cwd: DEMO_ROOT, env: { ...process.env, ...env } })
  const exited = once(child, 'exit')
  const stop = (signal?: NodeJS.Signals) => (child.kill(signal), exited)
  let output = ''
  return new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`${command} ended early:\n${output}`)), reject)
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += String(chunk)
        const match = ready.exec(stripVTControlCharacters(output))?.[0]
        if (match) resolve({ match, output: () => output, stop })
      })
    }
  })
}

export async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return String(port)
}
