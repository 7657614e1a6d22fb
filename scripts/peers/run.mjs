// Installs the real agent programs into .tools/peers and tests against them, with no way out of
// this machine. Arguments go to Vitest: `npm run test:peers -- codex`.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const root = join(import.meta.dirname, '../..')
const peers = join(root, '.tools/peers')
const PATH = [dirname(process.execPath), '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(':')

/** Runs a command in a new network namespace, which has only loopback, with only `env` set. */
function isolated(command, env, stdio) {
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user']
  const variables = Object.entries({ PATH, ...env }).map((pair) => pair.join('='))
  const inside = ['sh', '-c', 'ip link set lo up && exec env -i "$@"', 'sh', ...variables]
  const options = { cwd: root, env: { PATH }, stdio, encoding: 'utf8' }
  return spawnSync('unshare', ['--net', ...asRoot, ...inside, ...command], options)
}

function fail(message) {
  console.error(message)
  process.exit(1)
}

function install() {
  const versions = readFileSync(join(import.meta.dirname, 'versions.json'), 'utf8')
  const marker = join(peers, '.installed')
  if (existsSync(marker) && readFileSync(marker, 'utf8') === versions) return
  console.error('Installing the agent programs into .tools/peers (about 1 GB)')
  mkdirSync(peers, { recursive: true })
  const manifest = { private: true, dependencies: JSON.parse(versions) }
  writeFileSync(join(peers, 'package.json'), JSON.stringify(manifest))
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  const { status } = spawnSync('npm', ['install', '--prefix', peers, ...flags], {
    stdio: 'inherit',
  })
  if (status !== 0) fail('Could not install the agent programs. The message of npm is above.')
  writeFileSync(marker, versions)
}

const probe = isolated(['true'], {}, 'pipe')
if (probe.status !== 0) {
  fail(
    'test:peers runs the agents only in a network namespace, and could not make one. It needs Linux, ' +
      `unshare, ip, and root or user namespaces. ${probe.error?.message ?? probe.stderr}`,
  )
}
install()

const scratch = mkdtempSync(join(tmpdir(), 'tool-confirm-peers-'))
const env = { HOME: join(scratch, 'home'), TMPDIR: join(scratch, 'tmp') }
for (const folder of Object.values(env)) mkdirSync(folder)
const vitest = [process.execPath, join(root, 'node_modules/vitest/vitest.mjs'), 'run']
const config = ['--config', join(import.meta.dirname, 'vitest.config.ts')]
const { status } = isolated([...vitest, ...config, ...process.argv.slice(2)], env, 'inherit')
rmSync(scratch, { recursive: true, force: true })
process.exit(status ?? 1)
