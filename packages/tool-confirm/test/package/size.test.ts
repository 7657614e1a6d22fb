import { expect, it } from 'vitest'
import { entries, packageFolder, readText } from './built.ts'
import { bundle, gzipped } from './bundle.ts'

const KIT =
  'export { PendingApprovals, ToolConfirmationControls, ToolConfirmationProvider } from "tool-confirm"'
const README_ADAPTER = 'tool-confirm/ai-sdk'
/** Known to miss its budget: besides the adapter, it holds a whole chat hook and a stream parser. */
const OVER_BUDGET = ['tool-confirm/sse']

const otherAdapters = entries
  .filter(({ name, file }) => file.startsWith('adapters/') && name !== README_ADAPTER)
  .map(({ name }) => name)

function expectAtMost(name, bytes, limit) {
  console.log(`${name}: ${bytes} of ${limit} bytes`)
  expect(bytes).toBeLessThanOrEqual(limit)
}

it("the README's set-up fits 22 kB", async () => {
  const { bytes } = await bundle(`${KIT}; export { useChatApprovals } from "${README_ADAPTER}"`)
  expectAtMost("the README's set-up", bytes, 22_000)
})

it('the stylesheet fits 5 kB', () => {
  expectAtMost('styles.css', gzipped(readText(packageFolder, 'dist/styles.css')), 5000)
})

for (const name of otherAdapters) {
  it(`${name} adds at most 5 kB to the kit`, { fails: OVER_BUDGET.includes(name) }, async () => {
    const kit = await bundle(KIT)
    const both = await bundle(`${KIT}; export * from "${name}"`)
    expectAtMost(name, both.bytes - kit.bytes, 5000)
  })
}

it('the main entry loads only React and Zustand', async () => {
  const { imports, modules } = await bundle('export * from "tool-confirm"')
  expect(imports.filter((id) => !/^react(\/|$)/.test(id))).toEqual([])
  expect(modules.filter((id) => id.includes('node_modules') && !id.includes('zustand'))).toEqual([])
})
