import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'

const root = join(import.meta.dirname, '../../..')

// A comment above a block gives what it takes for granted, or says why it is not checked.
const BLOCK = /(?:<!--\s*(given|unchecked):((?:(?!-->)[^])*)-->\s*)?^```tsx?\b.*\n([^]*?)^```$/gm

/** Text that starts with a comment such as `// gate.ts` is that file, for other blocks to import. */
const fileName = (text) => /^\s*\/\/ (\w+\.ts)\n/.exec(text)?.[1]

function filesOf(page) {
  const blocks = [...readFileSync(join(root, page), 'utf8').matchAll(BLOCK)]
  return blocks.flatMap(([, kind, given = '', code], index) => {
    if (kind === 'unchecked') return []
    const texts = fileName(given) ? [code, given] : [`${code}\n${given}\nexport {}\n`]
    return texts.map((text) => ({ name: join(page, fileName(text) ?? `${index + 1}.tsx`), text }))
  })
}

function snippets() {
  const pages = readdirSync(join(root, 'docs')).map((name) => join('docs', name))
  return [...readdirSync(root), ...pages]
    .filter((page) => page.endsWith('.md') && page.includes(process.env.DOCS ?? ''))
    .flatMap(filesOf)
}

it('every TypeScript block of the README and the docs type-checks', () => {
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
