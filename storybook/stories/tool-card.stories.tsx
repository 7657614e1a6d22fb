import { expect } from 'storybook/test'
import { type CardProps, ToolCard } from 'tool-confirm/cards'
import type { ApprovalRequest, ToolPart } from 'tool-confirm/core'
import preview from '../.storybook/preview.tsx'
import { written } from './code/written.ts'
import * as calls from './support/calls.ts'
import { partOf, SCOPE } from './support/calls.ts'
import { type Setup, waiting } from './support/cards.ts'

const allowed = (shows: string, request: ApprovalRequest, part?: Partial<ToolPart>): Setup =>
  waiting(shows, { ...request, outcome: { status: 'allowed', by: 'user' } }, part)
const done = (shows: string, request: ApprovalRequest, result: string): Setup =>
  allowed(shows, request, { state: 'done', result })

const meta = preview.meta({
  title: 'Components/ToolCard',
  component: ToolCard,
  args: { scope: SCOPE },
  argTypes: { cards: { control: false } },
})

export const Terminal = meta.story(waiting('Terminal', calls.gitLog))
export const WebSearch = meta.story(waiting('idempotency keys', calls.search))
export const Python = meta.story(waiting('import csv', calls.python))
export const FileEdit = meta.story(waiting('const ceiling', calls.edit))
export const FileWrite = meta.story(waiting('# Retries', calls.write))
export const Image = meta.story(waiting('Two hills', calls.image))
export const McpFallback = meta.story(waiting('tracker', calls.issue))

const Mine = written(
  ({ approval }: CardProps) => <p>My own card: {approval?.status}</p>,
  '({ approval }) => <p>My own card: {approval?.status}</p>',
)

export const CustomCard = meta.story({
  ...waiting('My own card: pending', calls.gitLog),
  args: { part: partOf(calls.gitLog), cards: { terminal: Mine } },
})

export const Preparing = meta.story({
  args: {
    part: partOf(calls.python, { state: 'preparing', args: {}, argsText: '{"code": "import cs' }),
  },
  parameters: { shows: 'Preparing' },
})
export const StoppedWhilePreparing = meta.story({
  args: {
    part: partOf(calls.python, { state: 'not-run', args: {}, argsText: '{"code": "import cs' }),
  },
  parameters: { shows: 'Not run' },
})
export const Running = meta.story(
  allowed('Running', calls.gitLog, { output: '9f2c1ab Retry failed payments' }),
)
export const TerminalDone = meta.story(
  done(
    'Add gift cards',
    calls.gitLog,
    '9f2c1ab Retry failed payments\n41d07e2 Round totals once\nc88a913 Add gift cards',
  ),
)
export const WebSearchDone = meta.story(
  done('Backoff and jitter', calls.search, calls.searchResult),
)
export const ImageDone = meta.story(done('Done', calls.image, calls.imageResult))
export const Failed = meta.story(
  allowed('FileNotFoundError', calls.python, {
    state: 'failed',
    result: 'FileNotFoundError: orders.csv',
  }),
)
export const Interrupted = meta.story(
  allowed('Interrupted', calls.gitLog, { state: 'interrupted' }),
)

/** The server ended the call in words that do not say whether it ran. */
export const EndedWithoutEvidence = meta.story({
  args: { part: partOf(calls.gitLog, { state: 'interrupted', result: 'The call was skipped.' }) },
  parameters: { shows: 'The call was skipped.' },
})
export const NotRun = meta.story({
  args: { part: partOf(calls.gitLog, { state: 'not-run', result: 'This tool is switched off.' }) },
  parameters: { shows: 'Not run' },
})

/** The stream ends a denied call with a result, and the card still says that it was denied. */
export const Denied = meta.story(
  waiting(
    'Denied by you',
    { ...calls.gitLog, outcome: { status: 'denied', by: 'user' } },
    { state: 'done', result: 'Declined.' },
  ),
)
export const Expired = meta.story(
  waiting('Expired', { ...calls.gitLog, outcome: { status: 'expired' } }),
)
export const Unknown = meta.story(
  waiting('may have run', { ...calls.gitLog, outcome: { status: 'unknown' } }),
)

export const RawJson = meta.story({
  ...waiting('tracker', calls.issue),
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Raw JSON' }))
    await expect(canvasElement).toHaveTextContent('"draft": true')
  },
})
