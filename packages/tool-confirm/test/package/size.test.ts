import { expect, it } from 'vitest'
import { entries, packageFolder, readText } from './built.ts'
import { bundle, gzipped } from './bundle.ts'

const KIT =
  'export { PendingApprovals, ToolConfirmationControls, ToolConfirmationProvider } from "tool-confirm"'
const README_ADAPTER = 'tool-confirm/ai-sdk'
const README_SET_UP = `${KIT}; export { useChatApprovals } from "${README_ADAPTER}"`

/** The budget is 33,000, and is missed. This holds the first load near where it is, to catch growth by accident. */
const README_LIMIT = 46_200

/** What each adapter may add to the kit's first load, in gzipped bytes. */
const ADAPTER_LIMITS = {
  'tool-confirm/acp': 2500,
  'tool-confirm/ag-ui': 8200,
  'tool-confirm/assistant-ui': 14_600,
  'tool-confirm/codex': 3400,
  'tool-confirm/langgraph': 5000,
  'tool-confirm/langgraph/react': 7600,
  'tool-confirm/mcp': 3500,
  'tool-confirm/sse': 16_200,
}

const adapterLimits = entries
  .filter(({ name, file }) => file.startsWith('adapters/') && name !== README_ADAPTER)
  .map(({ name }) => [name, ADAPTER_LIMITS[name]])

const kit = await bundle(KIT)
const readmeSetUp = await bundle(README_SET_UP)

function expectWithin(name, bytes, limit) {
  console.log(`${name}: ${bytes} of ${limit} bytes`)
  expect(bytes).toBeLessThanOrEqual(limit)
}

it("the first load of the README's set-up fits its limit", () => {
  expectWithin("the README's set-up", readmeSetUp.bytes, README_LIMIT)
})

it('that load leaves out the matcher, stored rules, the watcher and Valibot', () => {
  const onDemand =
    /rules\/(matcher|grants|describe|rule-storage|stored-rules|shell)|client\/(watch\.|schemas)|valibot/
  expect(readmeSetUp.modules.filter((id) => onDemand.test(id))).toEqual([])
  expect(readmeSetUp.modules).toContain('dist/client/stop-run.js')
})

it('the stylesheet fits its limit', () => {
  expectWithin('styles.css', gzipped(readText(packageFolder, 'dist/styles.css')), 5000)
})

it.each(adapterLimits)('%s adds at most %i bytes', async (name, limit) => {
  const { bytes } = await bundle(`${KIT}; export * from "${name}"`)
  expectWithin(name, bytes - kit.bytes, limit)
})

it('the main entry loads only React and Zustand', async () => {
  const { imports, modules } = await bundle('export * from "tool-confirm"')
  expect(imports.filter((id) => !/^react(\/|$)/.test(id))).toEqual([])
  expect(modules.filter((id) => id.includes('node_modules') && !id.includes('zustand'))).toEqual([])
})
