import { expect, it } from 'vitest'
import { pages, readPage } from './markdown-pages.ts'
import { entries, packageFolder, readText } from './package/built.ts'

const manual = pages.filter((page) => page !== 'CHANGELOG.md').map(readPage)
const codeInManual = manual.flatMap((text) => text.match(/```[^]*?```|`[^`\n]+`/g) ?? [])
const shown = new Set(codeInManual.join(' ').match(/\w+/g))

it.each(entries)('$name exports only what the manual shows', ({ file }) => {
  const source = readText(packageFolder, 'src', file.replace(/js$/, 'ts'))
  const names = source.match(/\w+(?=,|\s*})/g)
  expect(names.filter((name) => !shown.has(name))).toEqual([])
})
