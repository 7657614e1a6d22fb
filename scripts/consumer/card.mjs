// Renders a card from the installed package, and answers it.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { JSDOM } from 'jsdom'

const { window } = new JSDOM('<main></main>', { pretendToBeVisual: true })
for (const name of [
  'window',
  'document',
  'getComputedStyle',
  'addEventListener',
  'removeEventListener',
]) {
  globalThis[name] = name.endsWith('Listener') ? window[name].bind(window) : window[name]
}
globalThis.navigator ??= window.navigator
globalThis.IS_REACT_ACT_ENVIRONMENT = true

const { act, createElement: h, StrictMode, version } = await import('react')
const { createRoot } = await import('react-dom/client')
const { createConfirmationStore, ToolConfirmationProvider } = await import('tool-confirm')
const { ToolCard } = await import('tool-confirm/cards')

const store = createConfirmationStore()
const call = {
  approvalId: 'a1',
  toolCallId: 'call_0',
  toolName: 'terminal',
  args: { command: 'ls' },
}
const sent = []
void store
  .openRun({ scope: 'turn', session: 'chat' })
  .ask([call], async ([{ choice }]) => void sent.push(choice.id))

const root = createRoot(document.querySelector('main'))
const card = h(ToolCard, { scope: 'turn', part: { type: 'tool', state: 'started', ...call } })
await act(async () =>
  root.render(h(StrictMode, null, h(ToolConfirmationProvider, { store }, card))),
)
await act(async () => document.querySelector('[data-choice="allow_once"]').click())

assert.deepEqual(sent, ['allow_once'])
assert.match(readFileSync(new URL(import.meta.resolve('tool-confirm/styles.css')), 'utf8'), /--tc-/)
console.log(
  `Card on React ${version}: ${document.querySelector('[data-tool-confirm="controls"]').dataset.status}`,
)
await act(async () => root.unmount())
window.close()
