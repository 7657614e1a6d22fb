import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { COMMAND_LISTS } from './command-lists.ts'

const page = readFileSync(new URL('../../../docs/policy.md', import.meta.url), 'utf8')
const unpadded = page.replace(/ +/g, ' ').replace(/-{3,}/g, '---')

it.each(Object.entries(COMMAND_LISTS))('docs/policy.md shows %s, and no more', (_name, list) => {
  expect(unpadded).toContain(list)
  expect(unpadded.slice(unpadded.indexOf(list) + list.length)).toMatch(/^(\.|\n\n|\n$)/)
})
