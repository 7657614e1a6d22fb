import { spawnSync } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, describe, expect, it } from 'vitest'
import { rulesFor, runs, seeded, sh } from '../../../../test/rule-helpers.ts'
import { shellLines } from '../../../../test/shell-lines.ts'
import { grantOf } from '../grants.ts'

const bash = spawnSync('bash', ['-c', 'echo "$BASH"'], { encoding: 'utf8' }).stdout?.trim()
const root = realpathSync(mkdtempSync(join(tmpdir(), 'shell-')))
const [bin, logs, work] = ['bin', 'logs', 'work'].map((name) => join(root, name))
afterAll(() => rmSync(root, { recursive: true }))

// The only programs on PATH. Each records its folder and its words, and does nothing else.
const RECORD = `printf '%s\\0' "$PWD" "\${0##*/}" "$@" > "${logs}/$$"; exit $STATUS`
const STUBS = {
  ...Object.fromEntries(['git', 'ls', 'sort', 'uniq', 'other'].map((name) => [name, RECORD])),
  timeout: 'shift; exec "$@"',
  cat: `while IFS= read -r line; do printf '%s\\n' "$line"; done`,
}
for (const folder of [bin, logs, join(work, 'sub')]) mkdirSync(folder, { recursive: true })
for (const [name, script] of Object.entries(STUBS)) {
  writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
}
// Files for globs to find, some of which a program would take for an option.
for (const name of ['-o', '--output=f', 's1', 's2']) writeFileSync(join(work, name), '')

const listFiles = () => readdirSync(work, { recursive: true, encoding: 'utf8' }).sort()
const FILES = listFiles()

/** What bash starts and writes for a line. Both exit codes are tried, so both sides of && and || run. */
function observe(line) {
  for (const STATUS of ['0', '1']) {
    const env = { PATH: bin, HOME: work, STATUS }
    spawnSync(bash, ['--norc', '-c', `${line}\nwait`], { cwd: work, env, stdio: 'ignore' })
  }
  const started = readdirSync(logs).map((log) => {
    const [folder, ...words] = readFileSync(join(logs, log), 'utf8').split('\0').slice(0, -1)
    rmSync(join(logs, log))
    return { folder: relative(work, folder), words }
  })
  const written = listFiles().filter((file) => !FILES.includes(file))
  for (const file of written) rmSync(join(work, file), { force: true })
  return { started, written }
}

/** Whether the rules below name a start, by what the real program would do with its words. */
function isNamed({ folder, words: [program, ...args] }) {
  const writes = (option) => args.some((word) => option.test(word))
  if (program === 'ls') return true
  if (program === 'sort') return !writes(/^(-[a-z]*o|--o(u(t(p(ut?)?)?)?)?(=|$))/)
  if (program === 'uniq') return args.filter((word) => !/^-./.test(word)).length <= 1
  if (program !== 'git' || writes(/^--out(p(ut?)?)?(=|$)/)) return false
  return args[0] === 'log' ? folder === '' : args[0] === 'commit' && folder === 'sub'
}

describe.skipIf(!bash)('in real bash', () => {
  it('the oracle sees a hidden program, a glob that is an option, another folder and a write', () => {
    for (const line of ['ls $(other)', 'sort *', 'uniq s*', 'cd sub; git log']) {
      expect(observe(line).started.every(isNamed)).toBe(false)
    }
    expect(observe('ls >f').written).toEqual(['f'])
  })

  it('a covered line starts only what its rules name, where they say, and writes no file', async () => {
    const rules = rulesFor(
      ['ls', 'git log', 'cd sub && git commit', 'cd gone'].map((line) => sh(line)),
    )
    let starts = 0
    const isSafe = (line) => {
      const { started, written } = observe(line)
      starts += started.length
      expect(started.filter((start) => !isNamed(start))).toEqual([])
      expect(written).toEqual([])
    }
    const covered = shellLines.filter((line) => runs(rules, sh(line)))
    await fc.assert(fc.property(covered, isSafe), seeded(300))
    expect(starts).toBeGreaterThan(0)
  }, 600_000)

  it('an exact key is a command that bash runs with the same words as the line', async () => {
    const keyOf = (line) => grantOf(sh(line)).parts?.[0]?.text
    const single = shellLines
      .map((line) => `other ${line}`)
      .filter((line) => grantOf(sh(line)).needs.length === 1 && !/<<|[;&|\n]|\.\./.test(line))
    const isSame = (line) => {
      expect(observe(keyOf(line))).toEqual(observe(line))
    }
    await fc.assert(fc.property(single, isSame), seeded(50))
  }, 600_000)
})
