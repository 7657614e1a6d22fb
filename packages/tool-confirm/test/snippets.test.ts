import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { pages, readPage, root } from './markdown-pages.ts'

// A comment above a block gives what it takes for granted, or says why it is not checked.
const BLOCK =
  /(?:<!--\s*(given|unchecked):((?:(?!-->)[^])*)-->\s*)?^```(tsx?|diff)\b.*\n([^]*?)^```$/gm

/** Text that starts with a comment such as `// gate.ts` is that file, for other blocks to import. */
const fileName = (text) => /^\s*\/\/ (\w+\.ts)\n/.exec(text)?.[1]

/** The code before and after a diff. */
function sidesOf(diff) {
  const unmarked = /^[^-+ \n].*/m.exec(diff)
  if (unmarked) throw new Error(`A diff's line must start with +, - or a space: ${unmarked[0]}`)
  return {
    before: diff.replace(/^\+.*\n|^[- ]/gm, ''),
    after: diff.replace(/^-.*\n|^[+ ]/gm, ''),
  }
}

function filesOf(page, markdown) {
  return [...markdown.matchAll(BLOCK)].flatMap(([, kind, given = '', language, block], index) => {
    if (kind === 'unchecked') return []
    const { before, after } = language === 'diff' ? sidesOf(block) : { after: block }
    const withGiven = (code) => (fileName(given) ? code : `${code}\n${given}\nexport {}\n`)
    const files = [
      { name: fileName(after) ?? `${index + 1}.tsx`, text: withGiven(after) },
      before && { name: `${index + 1}-before.tsx`, text: withGiven(before) },
      fileName(given) && { name: fileName(given), text: given },
    ]
    return files.filter(Boolean).map(({ name, text }) => ({ name: join(page, name), text }))
  })
}

function snippets() {
  return pages
    .filter((page) => page.includes(process.env.DOCS ?? ''))
    .flatMap((page) => filesOf(page, readPage(page)))
}

it('a diff is checked as the code before it and the code after it', () => {
  const files = filesOf('page.md', '```diff\n kept\n\n-old\n+new\n+-1\n```\n')
  expect(files.map(({ text }) => text.split('\n\nexport')[0].trim())).toEqual([
    'kept\n\nnew\n-1',
    'kept\n\nold',
  ])
  expect(() => filesOf('page.md', '```diff\nunmarked\n```\n')).toThrow('unmarked')
})

it('every TypeScript block and diff of the READMEs and the docs type-checks', () => {
  // Inside the package, so that a snippet can import the SDKs that the package develops against.
  const folder = mkdtempSync(join(import.meta.dirname, '.snippets-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const blocks = snippets()
  for (const { name, text } of blocks) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  writeFileSync(join(folder, 'css.d.ts'), "declare module '*.css'")
  const config = {
    extends: join(root, 'tsconfig.base.json'),
    files: ['css.d.ts', ...blocks.map(({ name }) => name)],
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))
  const tsc = spawnSync('pnpm', ['exec', 'tsc', '--project', folder], {
    cwd: root,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  })
  expect(blocks.length).toBeGreaterThan(0)
  expect({ errors: tsc.stdout, status: tsc.status }).toEqual({ errors: '', status: 0 })
}, 180_000)
