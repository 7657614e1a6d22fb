import { spawnSync } from 'node:child_process'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { seeded, sh } from '../../../../test/rule-helpers.ts'
import { grantOf } from '../grants.ts'

/** In its sandbox, GNU sed refuses a script that reads, writes or starts anything, and says so. */
function isRefused(script) {
  const options = { input: '', encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } } as const
  return spawnSync('sed', ['--sandbox', '-n', script], options).stderr?.includes('sandbox mode')
}

const piece = fc.constantFrom(
  ...'/[]\\^;ape'.split(''),
  'w f',
  '/w f',
  '[a]',
  '[/]',
  '\\/',
  '/p;s/',
)
const text = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''))
const step = fc.oneof(
  fc.tuple(text, text, fc.constantFrom('', 'g', 'e', 'w f')).map((all) => `s/${all.join('/')}`),
  fc.tuple(text, fc.constantFrom('p', 'd', 'e', 'w f')).map((all) => `/${all.join('/')}`),
)
const printing = fc
  .array(step, { minLength: 1, maxLength: 2 })
  .map((steps) => steps.join(';'))
  .filter((script) => grantOf(sh(['sed', script])).covers === 'read-only commands')

it.skipIf(!isRefused('w f'))(
  'GNU sed finds only printing in a script that counts as read-only',
  async () => {
    await fc.assert(
      fc.property(printing, (script) => !isRefused(script)),
      seeded(200),
    )
    expect(isRefused('s/[/]/p;s/w x/y/')).toBe(true)
  },
  600_000,
)
