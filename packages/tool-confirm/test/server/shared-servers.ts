// A server that is slow to start serves every test file. The first file that wants it starts it.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

type Server = { url: string; dir: string; pid: number }

/** Vitest's global set-up, which ends the shared servers after the last test. */
export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'tool-confirm-servers-'))
  process.env.TOOL_CONFIRM_SERVERS = folder
  // Each test file and each gate process would otherwise strip and compile the same modules.
  // Not in the folder, since the last worker may still write to it during the clean-up.
  process.env.NODE_COMPILE_CACHE = join(import.meta.dirname, '../../node_modules/.cache/node')
  return () => {
    for (const name of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
      const { servers, signal } = JSON.parse(readFileSync(join(folder, name), 'utf8'))
      for (const { pid, dir } of servers) {
        process.kill(pid, signal)
        rmSync(dir, { recursive: true, force: true, maxRetries: 5 })
      }
    }
    rmSync(folder, { recursive: true })
  }
}

/** The URL of the server with this name, or of the first of its nodes. `signal` will end each. */
export async function sharedUrl(
  name: string,
  start: () => Promise<Server | Server[]>,
  signal: string,
) {
  const claim = join(process.env.TOOL_CONFIRM_SERVERS!, name)
  if (mkdirSync(claim, { recursive: true })) {
    const servers = [await start()].flat().map(({ url, dir, pid }) => ({ url, dir, pid }))
    writeFileSync(`${claim}.new`, JSON.stringify({ servers, signal }))
    renameSync(`${claim}.new`, `${claim}.json`)
  }
  while (!existsSync(`${claim}.json`)) await sleep(20)
  return JSON.parse(readFileSync(`${claim}.json`, 'utf8')).servers[0].url as string
}
