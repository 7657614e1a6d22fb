import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { manifest, packageFolder } from './built.ts'

export const gzipped = (text) => gzipSync(text, { level: 9 }).length

/**
 * Bundles the built package as a host would: minified, with React and the other peers external.
 * `bytes` and `modules` leave out what is loaded on demand. `imports` is every peer that the bundler
 * had to find, even for code that it then dropped.
 */
export async function bundle(contents, platform = 'browser') {
  const { metafile, outputFiles } = await build({
    stdin: { contents, resolveDir: packageFolder },
    absWorkingDir: packageFolder,
    // The workspace's own settings would point `tool-confirm` at the source.
    tsconfigRaw: {},
    external: Object.keys(manifest.peerDependencies),
    platform,
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    legalComments: 'none',
    metafile: true,
    outdir: '.',
    write: false,
  })
  const loadedAtOnce = new Set(['stdin.js'])
  for (const name of loadedAtOnce) {
    for (const { path, kind, external } of metafile.outputs[name].imports) {
      if (kind === 'import-statement' && !external) loadedAtOnce.add(path)
    }
  }
  const textOf = (name) => outputFiles.find(({ path }) => path.endsWith(name)).text
  return {
    bytes: gzipped([...loadedAtOnce].map(textOf).join('')),
    imports: Object.values(metafile.inputs).flatMap(({ imports }) =>
      imports.filter(({ external }) => external).map(({ path }) => path),
    ),
    modules: [...loadedAtOnce].flatMap((name) => Object.keys(metafile.outputs[name].inputs)),
  }
}
