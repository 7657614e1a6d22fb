// Installs the package into empty projects outside the checkout, and uses it there.
// Usage: node scripts/check-install.mjs [tarball or git URL]. The default is this repository's HEAD.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const repository = new URL('..', import.meta.url)
const source = process.argv[2] ?? `git+${repository.href.replace(/\/$/, '')}`
const cwd = mkdtempSync(join(tmpdir(), 'tool-confirm-install-'))
// Settings that the calling package manager exported would leak into the user's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig)$)/.test(name),
  ),
)
const options = { cwd, env, stdio: 'inherit' }

function install(...specs) {
  const args = [
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--loglevel=error',
    ...specs,
  ]
  execFileSync('npm', args, { ...options, shell: process.platform === 'win32' })
}

try {
  writeFileSync(join(cwd, 'package.json'), '{"private":true,"type":"module"}')
  cpSync(new URL('consumer', import.meta.url), cwd, { recursive: true })
  install(`tool-confirm@${source}`)
  if (existsSync(join(cwd, 'node_modules', 'react')))
    throw new Error('React was installed unasked.')
  for (const program of ['gate.mjs', 'manual.mjs', 'command.mjs'])
    execFileSync(process.execPath, [program], options)
  for (const major of [18, 19]) {
    // The last jsdom that runs on Node 20.
    install(`react@${major}`, `react-dom@${major}`, 'jsdom@26')
    execFileSync(process.execPath, ['card.mjs'], options)
  }
} finally {
  rmSync(cwd, { recursive: true, force: true })
}
