import { writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { sourceAlias } from '../../../../scripts/source-alias.ts'
import { readPage } from '../markdown-pages.ts'
import { tempDir } from '../server/harness.ts'

/** The block of a docs page that starts with the comment `// name`. */
export function blockOf(page: string, name: string) {
  const blocks = [...readPage(`docs/guides/${page}`).matchAll(/^```ts\n([^]*?)^```$/gm)]
  const block = blocks.find(([, code]) => code.startsWith(`// ${name}\n`))
  if (!block) throw new Error(`docs/guides/${page} has no block named ${name}.`)
  return block[1]
}

/** What the guide leaves to the host. The tool's result says how often it has run. */
const APP = `
let runs = 0
export const authenticate = async (request) => request.headers.get('x-user')
export const runCommand = async () => 'run ' + ++runs`

const fromSource: Plugin = {
  name: 'tool-confirm from source',
  setup(bundler) {
    bundler.onResolve({ filter: /^tool-confirm/ }, ({ path }) => ({
      path: sourceAlias.find(({ find }) => find.test(path))?.replacement,
    }))
  },
}

/** Turns a dependency's `require('net')` into an import of `node:net`, as Wrangler does. */
const builtinsAsImports: Plugin = {
  name: 'builtins as imports',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined
      const name = path.replace(/^(node:)?/, 'node:')
      return kind === 'require-call'
        ? { path: name, namespace: 'builtin' }
        : { path: name, external: true }
    })
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `import builtin from '${path}'; module.exports = builtin`,
    }))
  },
}

/** Builds the docs' own files, with the given `gate.ts` and entry, into `app.mjs` in a new folder. */
export async function buildGuide(gate: string, main: string, options: BuildOptions = {}) {
  const dir = tempDir()
  const files = {
    'app.ts': APP,
    'gate.ts': gate,
    'routes.ts': blockOf('server.md', 'routes.ts'),
    'worker.ts': blockOf('production.md', 'worker.ts'),
    'main.ts': main,
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text)
  await build({
    entryPoints: [join(dir, 'main.ts')],
    outfile: join(dir, 'app.mjs'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['pg-native', 'cloudflare:*'],
    nodePaths: [join(import.meta.dirname, '../../node_modules')],
    plugins: [fromSource, builtinsAsImports],
    ...options,
  })
  return dir
}
