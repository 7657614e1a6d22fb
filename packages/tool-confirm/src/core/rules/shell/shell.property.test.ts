import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, it } from 'vitest'
import { grantOf } from '../grants.ts'
import { findAllow, ruleFor } from '../matching.ts'

const bash = spawnSync('bash', ['-c', 'echo "$BASH"'], { encoding: 'utf8' }).stdout?.trim()
const [bin, work] = ['bin', 'work'].map((name) => mkdtempSync(join(tmpdir(), `shell-${name}-`)))
const log = join(bin, 'log')
afterAll(() => [bin, work].forEach((folder) => rmSync(folder, { recursive: true })))

// The only programs on PATH. Each records that it started, and does nothing else.
for (const name of ['git', 'ls', 'other']) {
  writeFileSync(
    join(bin, name),
    `#!/bin/sh\nprintf '%s\\0' "${name} $1" >> "${log}"\nexit $STATUS\n`,
    { mode: 0o755 },
  )
}

/** What bash starts for a line. Both exit codes are tried, so that both sides of && and || run. */
function started(line) {
  writeFileSync(log, '')
  for (const STATUS of ['0', '1'])
    spawnSync(bash, ['--norc', '-c', `${line}\nwait`], {
      cwd: work,
      env: { PATH: bin, STATUS },
      stdio: 'ignore',
    })
  return readFileSync(log, 'utf8').split('\0').filter(Boolean)
}

const subject = { toolName: 'terminal', session: 's' }
const grant = (command) => grantOf({ toolName: 'terminal', args: { command } })
const rules = ['git log', 'ls'].map((line) =>
  ruleFor({ id: 'a', effect: 'allow', remember: 'session' }, subject, grant(line)),
)
const isAllowed = (line) => !!findAllow(rules, subject, grant(line))

const piece = fc.constantFrom(
  ' ',
  ' ',
  ' other',
  ' push',
  ' git log',
  ' ls',
  ' -a',
  ' x=1',
  ' *',
  '\t',
  "'",
  '"',
  ';',
  ' && ',
  ' || ',
  '|',
  '\n',
  '&',
  '$(',
  ')',
  '(',
  '`',
  '>',
  '<',
  '\\',
  '#',
  '{',
  '}',
  '!',
  '$',
  '\r',
  '\u00A0',
)
const quoted = fc
  .tuple(fc.constantFrom("'", '"'), fc.array(piece, { maxLength: 4 }))
  .map(([q, inner]) => ` ${q}${inner.join('')}${q}`)
const attack = fc.constantFrom(
  '$(other)',
  '`other`',
  ' <(other)',
  ' >file',
  ' & other',
  ' "$(other)"',
  ' "`other`"',
  " \\' ; other \\'",
  " #'\nother #'",
)
const line = fc
  .tuple(
    fc.constantFrom('git log', 'ls'),
    fc.array(fc.oneof({ weight: 4, arbitrary: piece }, { weight: 2, arbitrary: quoted }, attack), {
      maxLength: 7,
    }),
  )
  .map(([first, rest]) => first + rest.join(''))

it.skipIf(!bash)(
  'a line that the rules allow starts only allowed programs in real bash, and writes no file',
  async () => {
    expect(started('ls -a $(other x)')).toContain('other x')
    await fc.assert(
      fc.property(line.filter(isAllowed), (text) => {
        const programs = started(text)
        expect(programs.length).toBeGreaterThan(0)
        expect(
          programs.filter((program) => program !== 'git log' && !program.startsWith('ls ')),
        ).toEqual([])
        expect(readdirSync(work)).toEqual([])
      }),
      { numRuns: Number(process.env.RUNS ?? 400), seed: Number(process.env.SEED ?? 1) },
    )
  },
  600_000,
)
