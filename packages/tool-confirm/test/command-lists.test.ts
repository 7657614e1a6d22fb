import { expect, it } from 'vitest'
import { COMMAND_LISTS } from './command-lists.ts'
import { readPage } from './markdown-pages.ts'

const page = readPage('storybook/stories/shell-commands.md')

it.each(Object.entries(COMMAND_LISTS))('Storybook shows %s, and no more', (_name, list) => {
  expect(page).toContain(list)
  expect(page.slice(page.indexOf(list) + list.length)).toMatch(/^(\.|\n\n|\n$)/)
})
