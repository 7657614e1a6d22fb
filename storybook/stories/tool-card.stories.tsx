import { expect } from 'storybook/test'
import { ToolCard } from 'tool-confirm/cards'
import type { ApprovalRequest, ToolPart } from 'tool-confirm/core'
import preview from '../.storybook/preview.tsx'
import * as calls from './support/calls.ts'
import { accept, call, partOf, SCOPE } from './support/calls.ts'
import { stage, type StageOptions } from './support/stage.tsx'

interface Setup {
  args: { part: ToolPart }
  parameters: { stage: StageOptions }
}

const waiting = (request: ApprovalRequest, part?: Partial<ToolPart>): Setup => ({
  args: { part: partOf(request, part) },
  parameters: stage((run) => run.ask([request], accept)),
})
const allowed = (request: ApprovalRequest, part?: Partial<ToolPart>): Setup =>
  waiting({ ...request, outcome: { status: 'allowed', by: 'user' } }, part)
const done = (request: ApprovalRequest, result: string): Setup =>
  allowed(request, { state: 'done', result })
const terminal = (command: string): Setup => waiting(call('a', 'terminal', { command }))

const meta = preview.meta({ title: 'ToolCard', component: ToolCard, args: { scope: SCOPE } })

export const Terminal = meta.story(waiting(calls.gitLog))
export const WebSearch = meta.story(waiting(calls.search))
export const Python = meta.story(waiting(calls.python))
export const FileEdit = meta.story(waiting(calls.edit))
export const FileWrite = meta.story(waiting(calls.write))
export const Image = meta.story(waiting(calls.image))
export const McpFallback = meta.story(waiting(calls.issue))

export const CustomCard = meta.story({
  ...waiting(calls.gitLog),
  args: {
    part: partOf(calls.gitLog),
    cards: {
      terminal: ({ approval }) => <div className="host-card">Mine: {approval?.status}</div>,
    },
  },
})

export const Preparing = meta.story({
  args: {
    part: partOf(calls.python, { state: 'preparing', args: {}, argsText: '{"code": "import cs' }),
  },
})
export const Running = meta.story(
  allowed(calls.gitLog, { output: '9f2c1ab Retry failed payments' }),
)
export const TerminalDone = meta.story(
  done(
    calls.gitLog,
    '9f2c1ab Retry failed payments\n41d07e2 Round totals once\nc88a913 Add gift cards',
  ),
)
export const WebSearchDone = meta.story(done(calls.search, calls.searchResult))
export const ImageDone = meta.story(done(calls.image, calls.imageResult))
export const Failed = meta.story(
  allowed(calls.python, { state: 'failed', result: 'FileNotFoundError: orders.csv' }),
)
export const Interrupted = meta.story(allowed(calls.gitLog, { state: 'interrupted' }))
export const NotRun = meta.story({
  args: { part: partOf(calls.gitLog, { state: 'not-run', result: 'This tool is switched off.' }) },
})

/** The stream ends a denied call with a result, and the card still says that it was denied. */
export const Denied = meta.story(
  waiting(
    { ...calls.gitLog, outcome: { status: 'denied', by: 'user' } },
    { state: 'done', result: 'Declined.' },
  ),
)
export const Expired = meta.story(waiting({ ...calls.gitLog, outcome: { status: 'expired' } }))
export const Unknown = meta.story(waiting({ ...calls.gitLog, outcome: { status: 'unknown' } }))

export const LongCommand = meta.story(waiting(calls.longCommand))
export const LongCommandOpen = meta.story({
  ...waiting(calls.longCommand),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show 192 more lines' }))
    await expect(canvasElement).toHaveTextContent('backup/199.jpg')
  },
})
export const LongLine = meta.story(terminal(`curl https://example.com/?q=${'a1b2c'.repeat(1000)}`))
export const OneMegabyte = meta.story(waiting(call('a', 'upload', { data: 'x'.repeat(2 ** 20) })))
export const HiddenCharacters = meta.story(waiting(calls.disguised))
export const HiddenInTheFold = meta.story(terminal(`${'echo ok\n'.repeat(20)}r\u200bm -r data`))

/** Persian, Hebrew and emoji raise no warning. */
export const OrdinaryScripts = meta.story(
  terminal('echo "می\u200cخواهم" "שלום" "👩\u200d💻 ❤\ufe0f"'),
)

export const RawJson = meta.story({
  ...waiting(calls.issue),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Raw JSON' }))
    await expect(canvasElement).toHaveTextContent('"draft": true')
  },
})
