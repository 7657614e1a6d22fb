import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const packageUrl = new URL('../packages/tool-confirm/', import.meta.url)
const manifest: { exports: Record<string, string> } = JSON.parse(
  readFileSync(new URL('package.json', packageUrl), 'utf8'),
)

/** Vite aliases that point every `tool-confirm` entry at its source, so nothing waits for a build. */
export const sourceAlias = Object.entries(manifest.exports).map(([subpath, built]) => ({
  find: new RegExp(`^tool-confirm${subpath.slice(1).replaceAll('.', '\\.')}$`),
  replacement: fileURLToPath(
    new URL(built.replace('./dist/', './src/').replace(/\.js$/, '.ts'), packageUrl),
  ),
}))
