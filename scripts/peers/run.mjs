// Installs the real agent programs and frameworks into .tools/peers and tests against them, with no
// way out of this machine. Arguments go to Vitest, and only the parts of versions.json that they
// select are installed: `npm run test:peers -- codex`.
import { spawnSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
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

function install(name, { packages: dependencies, shares }) {
  const folder = join(peers, name)
  const manifest = JSON.stringify({ private: true, dependencies })
  const marker = join(folder, '.installed')
  if (existsSync(marker) && readFileSync(marker, 'utf8') === manifest) return
  console.error(`Installing ${Object.keys(dependencies).join(', ')} into .tools/peers/${name}`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), manifest)
  const flags = [
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    ...(shares ? ['--legacy-peer-deps'] : []),
  ]
  const { status } = spawnSync(
    'npm',
    ['install', '--prefix', folder, '--loglevel=error', ...flags],
    {
      stdio: 'inherit',
    },
  )
  if (status !== 0) fail(`Could not install "${name}". The message of npm is above.`)
  writeFileSync(marker, manifest)
}

/** Gives a part the workspace's copy of what it `shares` with the kit, such as React. */
function link(name, { shares = [] }) {
  for (const shared of shares) {
    const path = join(peers, name, 'node_modules', shared)
    rmSync(path, { recursive: true, force: true })
    mkdirSync(dirname(path), { recursive: true })
    symlinkSync(join(root, 'packages/tool-confirm/node_modules', shared), path)
  }
}

/** Whether the arguments select one of these test files, as Vitest's filters do. */
function isSelected(tests) {
  const args = process.argv.slice(2)
  const firstFlag = args.findIndex((arg) => arg.startsWith('-'))
  const filters = firstFlag < 0 ? args : args.slice(0, firstFlag)
  const paths = tests.map((test) => `packages/tool-confirm/test/real-agents/${test}`)
  return filters.length === 0 || filters.some((one) => paths.some((path) => path.includes(one)))
}

/** A Python with FastAPI: the machine's own, or else conda-forge's if micromamba is at hand. */
function providePython() {
  const find = (PYTHON) =>
    spawnSync(process.execPath, [join(root, 'apps/example-python/python.ts')], {
      env: { ...process.env, PYTHON },
      encoding: 'utf8',
    })
  const own = find(process.env.PYTHON)
  if (own.status === 0) return own.stdout.trim()
  if (process.env.PYTHON) fail(own.stderr)
  const folder = join(peers, 'python')
  const python = join(folder, 'bin/python')
  if (find(python).status !== 0) {
    const packages = ['--override-channels', '-c', 'conda-forge', 'fastapi-core', 'uvicorn']
    spawnSync('micromamba', ['create', '-y', '-q', '-p', folder, ...packages], { stdio: 'inherit' })
  }
  return find(python).status === 0 ? python : fail(own.stderr)
}

const probe = isolated(['true'], {}, 'pipe')
if (probe.status !== 0) {
  fail(
    'test:peers runs the agents only in a network namespace, and could not make one. It needs Linux, ' +
      `unshare, ip, and root or user namespaces. ${probe.error?.message ?? probe.stderr}`,
  )
}
const parts = JSON.parse(readFileSync(join(import.meta.dirname, 'versions.json'), 'utf8'))
for (const [name, part] of Object.entries(parts)) {
  if (!isSelected(part.tests)) continue
  install(name, part)
  link(name, part)
}

const python = isSelected(['python.peer.ts']) && { PYTHON: providePython() }

const scratch = mkdtempSync(join(tmpdir(), 'tool-confirm-peers-'))
const env = { HOME: join(scratch, 'home'), TMPDIR: join(scratch, 'tmp') }
for (const folder of Object.values(env)) mkdirSync(folder)
const vitest = [process.execPath, join(root, 'node_modules/vitest/vitest.mjs'), 'run']
const config = ['--config', join(import.meta.dirname, 'vitest.config.ts')]
const { status } = isolated(
  [...vitest, ...config, ...process.argv.slice(2)],
  { ...env, ...python },
  'inherit',
)
rmSync(scratch, { recursive: true, force: true })
process.exit(status ?? 1)
