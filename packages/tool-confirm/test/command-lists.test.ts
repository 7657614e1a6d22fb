import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { COMMAND_LISTS } from './command-lists.ts'

const page = readFileSync(new URL('../../../docs/policy.md', import.meta.url), 'utf8')

it.each(Object.entries(COMMAND_LISTS))('docs/policy.md shows %s, and no more', (_name, list) => {
  expect(page).toContain(list)
  expect(page.slice(page.indexOf(list) + list.length)).toMatch(/^(\.|\n\n|\n$)/)
})
