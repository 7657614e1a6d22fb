import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { freePorts } from './free-ports.ts'
import { sharedUrl } from './shared-servers.ts'

/** Redis tests are skipped on a machine without the server, but never in CI. */
export const skipRedis = !process.env.CI && !!spawnSync('redis-server', ['--version']).error

/** A Redis Cluster that all test files share, since a new one refuses writes for two seconds. */
export const sharedCluster = () =>
  sharedUrl('cluster', () => startRedis({ cluster: true }), 'SIGKILL')

export type RedisServer = Awaited<ReturnType<typeof startRedis>>

/** Starts a real redis-server on a free loopback port, optionally from a dump or as a cluster. */
export async function startRedis({ cluster = false, dump = '' } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'tool-confirm-redis-'))
  if (dump) copyFileSync(dump, join(dir, 'dump.rdb'))
  const [port, busPort] = (await freePorts(2)) as [string, string]
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', dir, '--save', '']
  if (cluster) args.push('--cluster-enabled', 'yes', '--cluster-port', busPort)
  if (cluster) args.push('--cluster-announce-ip', '127.0.0.1')

  async function cli(...command: string[]) {
    const target = ['-h', '127.0.0.1', '-p', port]
    return (await promisify(execFile)('redis-cli', [...target, ...command])).stdout.trim()
  }

  async function replies(text: string, ...command: string[]) {
    for (let tries = 0; tries < 400; tries++) {
      if ((await cli(...command).catch(() => '')).includes(text)) return
      await sleep(Math.min(10 * tries, 100))
    }
    throw new Error(`redis-server never answered ${command.join(' ')} with ${text}.`)
  }

  async function launch() {
    const started = spawn('redis-server', args, { stdio: 'ignore' })
    await once(started, 'spawn')
    await replies('PONG', 'PING')
    return started
  }

  let child = await launch()
  if (cluster) {
    await cli('CLUSTER', 'ADDSLOTSRANGE', '0', '16383')
    await replies('cluster_state:ok', 'CLUSTER', 'INFO')
  }

  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit')
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    dir,
    pid: child.pid!,
    cli,
    kill,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async relaunch() {
      child = await launch()
    },
    async stop() {
      await kill()
      rmSync(dir, { recursive: true, force: true })
    },
  }
}
