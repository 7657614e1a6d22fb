import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { manifest, packageFolder, readText, root } from './built.ts'

const folder = mkdtempSync(join(tmpdir(), 'tool-confirm-pack-'))
const tarball = join(folder, 'tool-confirm.tgz')

function run(command, ...args) {
  try {
    return execFileSync(command, args, {
      cwd: packageFolder,
      encoding: 'utf8',
      shell: process.platform === 'win32',
    })
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`, { cause: error })
  }
}

// Without scripts: a rebuild would empty dist under the other tests.
beforeAll(() => void run('pnpm', 'pack', '--config.ignore-scripts=true', '--out', tarball))
afterAll(() => rmSync(folder, { recursive: true }))

it('works from the tarball: the gate with no React, the command, and a card on React 18 and 19', () => {
  const output = run('node', join(root, 'scripts/check-install.mjs'), `file:${tarball}`)
  expect(output).toMatch(/1 execution of 2 calls[^]*React 18\S+ allowed[^]*React 19\S+ allowed/)
  expect(output).toMatch(/The manual: \d\d pages/)
  expect(output).toContain('The command: 3 held, 0 broken')
})

it('passes publint', () => {
  expect(run('pnpm', 'exec', 'publint', 'run', tarball, '--strict')).toContain('All good')
})

it('passes attw', () => {
  const styles = Object.keys(manifest.exports).filter((name) => name.endsWith('.css'))
  expect(
    run(
      'pnpm',
      'exec',
      'attw',
      tarball,
      '--profile',
      'esm-only',
      '--exclude-entrypoints',
      ...styles,
    ),
  ).toMatch(/bundler: 🟢/)
})

it('is mirrored by the root manifest, which is what a git install reads', () => {
  const { version, sideEffects, dependencies, peerDependencies, peerDependenciesMeta } = manifest
  const exports = Object.fromEntries(
    Object.entries<string>(manifest.exports).map(([name, path]) => [
      name,
      path.replace('./dist', './packages/tool-confirm/dist'),
    ]),
  )
  const mirrored = {
    bin: { 'tool-confirm': `packages/tool-confirm/${manifest.bin['tool-confirm']}` },
    version,
    sideEffects,
    exports,
    dependencies,
    peerDependencies,
    peerDependenciesMeta,
  }
  const actual = JSON.parse(readText(root, 'package.json'))
  expect(actual).toEqual({ ...actual, ...mirrored })
})
