// Puts the manual where both installs find it: a git install reads the root, a tarball the package.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const packageFolder = new URL('packages/tool-confirm/', root)

// llms.txt is the manual's contents page, one folder up.
const contents = readFileSync(new URL('docs/README.md', root), 'utf8')
const index = contents.replaceAll('](', '](docs/').replaceAll('docs/../', '')
writeFileSync(new URL('llms.txt', root), index)

for (const name of [
  'docs',
  'llms.txt',
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'LICENSE',
]) {
  const copy = new URL(name, packageFolder)
  rmSync(copy, { recursive: true, force: true })
  cpSync(new URL(name, root), copy, { recursive: true })
}
