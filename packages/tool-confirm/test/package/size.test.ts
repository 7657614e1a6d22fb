import { expect, it } from 'vitest'
import { entries, packageFolder, readText } from './built.ts'
import { bundle, gzipped } from './bundle.ts'

const KIT =
  'export { PendingApprovals, ToolConfirmationControls, ToolConfirmationProvider } from "tool-confirm"'
const README_ADAPTER = 'tool-confirm/ai-sdk'
const README_SET_UP = "the README's set-up"

/**
 * These miss their budgets, as docs/figures.md reports. Each is an expected failure against its
 * budget, and is held just above today's size so that growth by accident is still caught.
 */
const CEILINGS = {
  [README_SET_UP]: 42_500,
  'tool-confirm/sse': 12_500,
  'tool-confirm/assistant-ui': 13_300,
  'tool-confirm/langgraph/react': 5600,
}

const otherAdapters = entries
  .filter(({ name, file }) => file.startsWith('adapters/') && name !== README_ADAPTER)
  .map(({ name }) => name)

function holdTo(budget, name, measure) {
  const ceiling = CEILINGS[name]
  it(`${name} fits its budget of ${budget} bytes`, { fails: ceiling !== undefined }, async () => {
    const bytes = await measure()
    console.log(`${name}: ${bytes} of ${budget} bytes`)
    expect(bytes).toBeLessThanOrEqual(budget)
  })
  if (ceiling === undefined) return
  it(`${name}, which is over budget, has not grown past ${ceiling} bytes`, async () => {
    expect(await measure()).toBeLessThanOrEqual(ceiling)
  })
}

const bytesOf = async (source) => (await bundle(source)).bytes

holdTo(22_000, README_SET_UP, () =>
  bytesOf(`${KIT}; export { useChatApprovals } from "${README_ADAPTER}"`),
)
holdTo(5000, 'styles.css', () => gzipped(readText(packageFolder, 'dist/styles.css')))
for (const name of otherAdapters) {
  holdTo(
    5000,
    name,
    async () => (await bytesOf(`${KIT}; export * from "${name}"`)) - (await bytesOf(KIT)),
  )
}

it('the main entry loads only React and Zustand', async () => {
  const { imports, modules } = await bundle('export * from "tool-confirm"')
  expect(imports.filter((id) => !/^react(\/|$)/.test(id))).toEqual([])
  expect(modules.filter((id) => id.includes('node_modules') && !id.includes('zustand'))).toEqual([])
})
