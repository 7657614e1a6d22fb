import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { rolldown } from 'rolldown'
import { expect, it } from 'vitest'
import { manifest, packageFolder, readText } from './built.ts'

const KIT =
  'export { createConfirmationStore, ToolConfirmationControls, ToolConfirmationProvider, ToolGroup } from "tool-confirm"'
const peers = Object.keys(manifest.peerDependencies)
const gzipped = (text) => gzipSync(text, { level: 9 }).length

/** Bundles the built package as a host would: minified, with React and the other peers external. */
async function bundle(source) {
  const build = await rolldown({
    input: 'entry',
    platform: 'browser',
    logLevel: 'silent',
    external: (id) => peers.some((peer) => id === peer || id.startsWith(`${peer}/`)),
    plugins: [
      {
        name: 'entry',
        resolveId(id) {
          if (id === 'entry') return id
          return id.startsWith('tool-confirm')
            ? join(packageFolder, manifest.exports[id.replace('tool-confirm', '.')])
            : null
        },
        load: (id) => (id === 'entry' ? source : null),
      },
    ],
  })
  const [{ code, imports, moduleIds }] = (await build.generate({ minify: true, comments: false }))
    .output
  return { bytes: gzipped(code), imports, moduleIds }
}

function expectAtMost(name, bytes, limit) {
  console.log(`${name}: ${bytes} of ${limit} bytes`)
  expect(bytes).toBeLessThanOrEqual(limit)
}

it('provider, store, controls, group and local rules fit 10 kB', async () => {
  expectAtMost('kit', (await bundle(KIT)).bytes, 10_000)
})

it('the stylesheet fits 5 kB', () => {
  expectAtMost('styles.css', gzipped(readText(packageFolder, 'dist/styles.css')), 5000)
})

it.each(['ai-sdk', 'assistant-ui', 'ag-ui', 'langgraph', 'acp', 'mcp'])(
  '%s adds at most 3 kB',
  async (name) => {
    const [kit, both] = [
      await bundle(KIT),
      await bundle(`${KIT}; export * from "tool-confirm/${name}"`),
    ]
    expectAtMost(name, both.bytes - kit.bytes, 3000)
  },
)

it('the main entry loads only React and Zustand', async () => {
  const { imports, moduleIds } = await bundle('export * from "tool-confirm"')
  expect(imports.filter((id) => !/^react(\/|$)/.test(id))).toEqual([])
  expect(moduleIds.filter((id) => id.includes('node_modules') && !id.includes('zustand'))).toEqual(
    [],
  )
})
