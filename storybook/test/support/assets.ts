import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import tailwind4 from '@tailwindcss/vite'
import postcss from 'postcss'
import tailwind3 from 'tailwindcss3'
import { build, type InlineConfig, type Rolldown } from 'vite'
import { sourceAlias } from '../../../scripts/source-alias.ts'

const require = createRequire(import.meta.url)
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const kit = (file: string): string => here(`../../../packages/tool-confirm/src/${file}`)

async function bundle(input: string, config: InlineConfig = {}): Promise<string> {
  const { output } = (await build({
    configFile: false,
    root: here('.'),
    logLevel: 'error',
    resolve: { alias: sourceAlias, dedupe: ['react', 'react-dom'] },
    build: { write: false, rolldownOptions: { input } },
    ...config,
  })) as Rolldown.RolldownOutput
  const files: (Rolldown.OutputChunk | Rolldown.OutputAsset)[] = output
  return files.map((file) => (file.type === 'chunk' ? file.code : String(file.source))).join('\n')
}

const bundleCss = (input: string): Promise<string> => bundle(input, { plugins: [tailwind4()] })

/** A page whose controls are made of parts. */
export const buildPartsPage = (): Promise<string> => bundle(here('parts-page.tsx'))

/** The kit's files, a page that uses it, and the stylesheets of real hosts. */
export interface Assets {
  script: string
  styles: string
  shadcn: string
  hosts: Record<string, string>
}

/** Builds the assets from source, through the minifier that a Vite host would run on them. */
export async function buildAssets(): Promise<Assets> {
  const three = await postcss([tailwind3({ content: [{ raw: 'flex hidden' }] })]).process(
    '@tailwind base; @tailwind utilities;',
    { from: undefined },
  )
  return {
    script: await bundle(here('host-page.tsx')),
    styles: await bundleCss(kit('styles.css')),
    shadcn: await bundleCss(kit('shadcn.css')),
    hosts: {
      'no framework': 'a { color: navy }',
      'Tailwind 3': three.css,
      'Tailwind 4': await bundleCss(here('tailwind-4.css')),
      Bootstrap: await readFile(require.resolve('bootstrap/dist/css/bootstrap.css'), 'utf8'),
    },
  }
}
