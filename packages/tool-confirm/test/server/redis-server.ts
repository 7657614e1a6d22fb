import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { freePorts } from './free-ports.ts'
import { sharedUrl } from './shared-servers.ts'

/** Redis tests are skipped on a machine without the server, but never in CI. */
export const skipRedis = !process.env.CI && !!spawnSync('redis-server', ['--version']).error

export type RedisServer = Awaited<ReturnType<typeof startRedis>>

/**
 * A new primary refuses writes for two seconds, and a replica that takes over does not. So a node
 * starts as the replica of a primary that has its slots and no address.
 */
const PLACEHOLDER = '0'.repeat(40)
const nodesFile = (port: string, busPort: string, slots: string) =>
  `${port.padStart(40, 'a')} 127.0.0.1:${port}@${busPort} myself,slave ${PLACEHOLDER} 0 0 0 connected
${PLACEHOLDER} :0@0 master,noaddr - 0 0 0 disconnected ${slots}
`

/** Starts a real redis-server on a free loopback port, optionally from a dump or as a cluster's node. */
export async function startRedis({ slots = '', dump = '' } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'tool-confirm-redis-'))
  if (dump) copyFileSync(dump, join(dir, 'dump.rdb'))
  const [port, busPort] = (await freePorts(2)) as [string, string]
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', dir, '--save', '']
  if (slots) {
    writeFileSync(join(dir, 'nodes.conf'), nodesFile(port, busPort, slots))
    args.push('--cluster-enabled', 'yes', '--cluster-port', busPort)
    args.push('--cluster-announce-ip', '127.0.0.1', '--cluster-require-full-coverage', 'no')
  }

  async function cliAt(at: string, ...command: string[]) {
    const target = ['-h', '127.0.0.1', '-p', at]
    return (await promisify(execFile)('redis-cli', [...target, ...command])).stdout.trim()
  }
  const cli = (...command: string[]) => cliAt(port, ...command)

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
  if (slots) {
    await replies('cluster_state:ok', 'CLUSTER', 'INFO')
    await cli('CLUSTER', 'FAILOVER', 'TAKEOVER')
    await cli('CLUSTER', 'FORGET', PLACEHOLDER)
  }

  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit')
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    busPort,
    dir,
    pid: child.pid!,
    cli,
    replies,
    kill,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async relaunch() {
      child = await launch()
    },
    /** Drops every connection and refuses new ones, until the function that it gives is called. */
    async cutOff() {
      const [away] = (await freePorts(1)) as [string]
      await cli('CONFIG', 'SET', 'port', away)
      await cliAt(away, 'CLIENT', 'KILL', 'TYPE', 'normal')
      return () => cliAt(away, 'CONFIG', 'SET', 'port', port)
    },
    async stop() {
      await kill()
      rmSync(dir, { recursive: true, force: true })
    },
  }
}

/** A Redis Cluster of two primaries, which all test files share. The first has slots 0 to 8191. */
export const sharedCluster = () => sharedUrl('cluster', startCluster, 'SIGKILL')

async function startCluster() {
  const nodes = await Promise.all(['0-8191', '8192-16383'].map((slots) => startRedis({ slots })))
  const [first, second] = nodes as [RedisServer, RedisServer]
  await first.cli('CLUSTER', 'MEET', '127.0.0.1', second.port, second.busPort)
  for (const { replies } of nodes) await replies('cluster_slots_ok:16384', 'CLUSTER', 'INFO')
  return nodes
}
