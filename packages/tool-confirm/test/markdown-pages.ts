import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The repository's folder. */
export const root = join(import.meta.dirname, '../../..')

/** Every Markdown page, as a path from the root. */
export const pages = globSync(['*.md', 'docs/**/*.md', 'apps/*/*.md'], { cwd: root })

/** A page's text, with LF line endings whatever the checkout has. */
export function readPage(page: string): string {
  return readFileSync(join(root, page), 'utf8').replaceAll('\r\n', '\n')
}
