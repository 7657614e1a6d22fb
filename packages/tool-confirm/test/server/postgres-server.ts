import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import pg from 'pg'
import { freePorts } from './free-ports.ts'
import { sharedUrl } from './shared-servers.ts'

/** Debian keeps the server's programs off PATH, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql'

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => +b - +a) : []
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ]
  return folders.find((dir) => ['initdb', 'postgres'].every((name) => existsSync(join(dir, name))))
}

const programs = findPrograms()

/** PostgreSQL tests are skipped on a machine without the server, but never in CI. */
export const skipPostgres = !process.env.CI && !programs

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string) => Number(spawnSync('id', [flag, 'nobody']).stdout)
  return { uid: idOf('-u'), gid: idOf('-g') }
}

/** Runs SQL on a connection of its own, and gives the rows. */
function sqlOn(url: string) {
  return async (text: string, values?: unknown[]) => {
    const client = new pg.Client(url).on('error', () => {})
    await client.connect()
    try {
      return (await client.query(text, values)).rows
    } finally {
      await client.end()
    }
  }
}

/** An empty database on the server that all test files share, and that none may stop. */
export async function newDatabase() {
  const server = await sharedUrl('postgres', startPostgres, 'SIGQUIT')
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`
  await sqlOn(server)(`CREATE DATABASE ${name}`)
  const url = server.replace(/postgres$/, name)
  return { name, url, sql: sqlOn(url) }
}

export type PostgresServer = Awaited<ReturnType<typeof startPostgres>>

/**
 * Starts a real, empty PostgreSQL on a free loopback port. Without `durable` it does not wait for
 * the disk, which loses nothing unless the machine itself fails.
 */
export async function startPostgres({ durable = false } = {}) {
  if (!programs) throw new Error('PostgreSQL is not installed: found no initdb.')
  const dir = mkdtempSync(join(tmpdir(), 'tool-confirm-postgres-'))
  const account = unprivileged()
  if (account) chownSync(dir, account.uid, account.gid)
  const asAccount = { ...account, cwd: dir }
  const init = [
    '-D',
    dir,
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  ]
  await promisify(execFile)(join(programs, 'initdb'), init, asAccount)
  const [port] = await freePorts(1)
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`
  const settings = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories=']
  if (!durable) settings.push('fsync=off', 'full_page_writes=off', 'max_connections=400')

  const sql = sqlOn(url)

  async function launch() {
    const args = ['-D', dir, ...settings.flatMap((setting) => ['-c', setting])]
    const started = spawn(join(programs!, 'postgres'), args, { ...asAccount, stdio: 'ignore' })
    await once(started, 'spawn')
    for (let tries = 0; tries < 1500 && started.exitCode === null; tries++) {
      if (await sql('SELECT 1').catch(() => false)) return started
      await sleep(20)
    }
    started.kill('SIGQUIT')
    throw new Error(`PostgreSQL never answered on port ${port}.`)
  }

  let child = await launch()

  /** Ends the server as a crash would, with no checkpoint and no goodbye. */
  async function kill() {
    if (child.kill('SIGQUIT')) await once(child, 'exit')
  }

  return {
    url,
    dir,
    pid: child.pid!,
    sql,
    kill,
    async relaunch() {
      child = await launch()
    },
    async stop() {
      await kill()
      rmSync(dir, { recursive: true, force: true })
    },
  }
}
