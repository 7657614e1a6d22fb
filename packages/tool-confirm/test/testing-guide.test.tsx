import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPage } from './markdown-pages.ts'

// The guide's own tests run as this file's, from the very text that a reader copies.
const folder = mkdtempSync(join(import.meta.dirname, '.snippets-'))
try {
  const file = join(folder, 'guide.tsx')
  writeFileSync(file, /^```tsx\n([^]*?)^```/m.exec(readPage('docs/guides/testing.md'))![1]!)
  await import(/* @vite-ignore */ file)
} finally {
  rmSync(folder, { recursive: true })
}
