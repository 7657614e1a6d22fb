import { expect } from 'storybook/test'
import { ToolCard } from 'tool-confirm/cards'
import preview from '../.storybook/preview.tsx'
import { written } from './code/written.ts'
import * as calls from './support/calls.ts'
import { call, partOf, SCOPE } from './support/calls.ts'
import { type Setup, waiting } from './support/cards.ts'
import { scene } from './support/scene.ts'
import { ask, draft } from './support/steps.ts'

const asking = (shows: string, toolName: string, args: unknown): Setup =>
  waiting(shows, call('a', toolName, args))
const terminal = (shows: string, command: string): Setup => asking(shows, 'terminal', { command })

/** What is shown is what runs, however long, odd or disguised the arguments are. */
const meta = preview.meta({
  title: 'Components/Arguments and diffs',
  component: ToolCard,
  args: { scope: SCOPE },
  argTypes: { cards: { control: false } },
})

const email = call('email', 'send_email', {
  to: 'team@example.com',
  subject: 'Release notes',
  body: 'Hello,\n\nPayments are now retried three times.',
  urgent: false,
})

/** A field for each argument. */
export const Editing = meta.story({
  args: { part: partOf(email) },
  parameters: scene('Allow with these changes', ask(email), draft(email, { editing: true })),
})

const properties = { note: { type: ['string', 'null'] }, tags: { type: ['array', 'null'] } }
const order = {
  ...call('order', 'update_order', { note: null, tags: null }),
  declaration: { inputSchema: { properties, required: ['note', 'tags'] } },
}

/** What has no value can be filled in. */
export const EditingNulls = meta.story({
  args: { part: partOf(order) },
  parameters: scene('Fill in', ask(order), draft(order, { editing: true })),
})

const nested = Array.from({ length: 64 }).reduce((inner) => ({ inner }), 'end')

export const DeepNesting = meta.story(asking('53 not shown', 'save_outline', nested))

export const SeveralEdits = meta.story(
  asking('const RETRIES = 5', 'edit_file', {
    path: 'src/checkout/retry.ts',
    edits: [
      { old_string: 'const RETRIES = 3', new_string: 'const RETRIES = 5' },
      { old_string: 'return 1000', new_string: 'return 250 * 2 ** attempt' },
    ],
  }),
)

export const Patch = meta.story(
  asking('const RETRIES = 5', 'apply_patch', {
    type: 'update_file',
    path: 'src/checkout/retry.ts',
    diff: "@@\n import { pay } from './pay'\n-const RETRIES = 3\n+const RETRIES = 5\n",
  }),
)

/** As Codex sends them. */
export const SeveralFiles = meta.story(
  asking('docs/retries.md', 'apply_patch', {
    changes: [
      {
        path: 'src/retry.ts',
        kind: { type: 'update', move_path: 'src/checkout/retry.ts' },
        diff: '@@ -1 +1 @@\n-const RETRIES = 3\n+const RETRIES = 5\n',
      },
      { path: 'docs/retries.md', kind: { type: 'add' }, diff: '# Retries\n' },
    ],
  }),
)

export const SeveralCommands = meta.story(
  asking('npm test', 'shell', { commands: ['npm ci', 'npm test'] }),
)

export const LongCommand = meta.story(waiting('Show 192 more lines', calls.longCommand))

const longLine = written(
  `curl https://example.com/?q=${'a1b2c'.repeat(1000)}`,
  "`curl https://example.com/?q=${'a1b2c'.repeat(1000)}`",
)
export const LongLine = meta.story(terminal('more characters', longLine))

export const OneMegabyte = meta.story({
  ...asking('more characters', 'upload', {
    data: written('x'.repeat(2 ** 20), "'x'.repeat(2 ** 20)"),
  }),
  argTypes: { part: { control: false } },
})

export const HiddenCharacters = meta.story(waiting('U+202E', calls.disguised))

export const HiddenInTheFold = meta.story(
  terminal('hidden characters', `${'echo ok\n'.repeat(20)}r\u200bm -r data`),
)

/** The first letter of this host is Cyrillic. */
export const LookAlikeHost = meta.story(
  asking('xn--', 'fetch', { url: 'https://\u0435xample.com/login' }),
)

/** The source comes first and the target second, as in the command that runs. */
export const RightToLeftNames = meta.story(terminal('mv', 'mv ישן חדש'))

/** Persian, Hebrew and emoji raise no warning. */
export const OrdinaryScripts = meta.story(
  terminal('שלום', 'echo "می\u200cخواهم" "שלום" "👩\u200d💻 ❤\ufe0f"'),
)

export const LongCommandOpen = meta.story({
  ...waiting('backup/0.jpg', calls.longCommand),
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show 192 more lines' }))
    await expect(canvasElement).toHaveTextContent('backup/199.jpg')
  },
})
