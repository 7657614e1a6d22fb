import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import tailwind4 from '@tailwindcss/vite'
import { build, type Rolldown } from 'vite'
import { sourceAlias } from '../../../scripts/source-alias.ts'

const require = createRequire(import.meta.url)
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const built = new Map<string, Promise<string>>()

async function buildFile(input: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    root: here('.'),
    logLevel: 'error',
    plugins: input.endsWith('.css') ? [tailwind4()] : [],
    resolve: { alias: sourceAlias, dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
    build: {
      write: false,
      cssCodeSplit: true,
      rolldownOptions: { input, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput
  const files: (Rolldown.OutputChunk | Rolldown.OutputAsset)[] = output
  return files.map((file) => (file.type === 'chunk' ? file.code : String(file.source))).join('\n')
}

/** A script or stylesheet of this folder, through the minifier that a Vite host would run on it. */
export function bundle(path: string): Promise<string> {
  if (!built.has(path)) built.set(path, buildFile(here(path)))
  return built.get(path)!
}

/** One of the kit's stylesheets, built from source. */
export const kitSheet = (file: string): Promise<string> =>
  bundle(`../../../packages/tool-confirm/src/${file}`)

async function tailwind3(): Promise<string> {
  const [{ default: postcss }, { default: tailwind }] = await Promise.all([
    import('postcss'),
    import('tailwindcss3'),
  ])
  const { css } = await postcss([tailwind({ content: [{ raw: 'flex hidden' }] })]).process(
    '@tailwind base; @tailwind utilities;',
    { from: undefined },
  )
  return css
}

/** The stylesheets of real hosts. */
export const hostSheets: Record<string, () => string | Promise<string>> = {
  'no framework': () => 'a { color: navy }',
  'Tailwind 3': tailwind3,
  'Tailwind 4': () => bundle('tailwind-4.css'),
  Bootstrap: () => readFile(require.resolve('bootstrap/dist/css/bootstrap.css'), 'utf8'),
}
