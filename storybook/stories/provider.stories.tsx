import type { CSSProperties } from 'react'
import { expect } from 'storybook/test'
import { type Describe, ToolConfirmationProvider } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { written } from './code/written.ts'
import { call, gitLog } from './support/calls.ts'
import { asked } from './support/controls.tsx'
import { cardsOf, gallery, galleryGiven } from './support/gallery.tsx'
import { scene } from './support/scene.ts'
import { ask } from './support/steps.ts'

const onRevokeRule = written(async () => {}, 'async () => {\n// Revoke the rule on your server.\n}')
const noControl = { control: false } as const

const meta = preview.meta({
  title: 'Components/ToolConfirmationProvider',
  component: ToolConfirmationProvider,
  argTypes: {
    variant: { control: 'inline-radio', options: ['card', 'inline'] },
    children: noControl,
    components: noControl,
    describe: noControl,
    preview: noControl,
    slots: noControl,
    store: noControl,
  },
  parameters: { shows: 'Allow all', scene: { given: galleryGiven, onRevokeRule } },
  render: () => gallery,
})

export const Light = meta.story()

export const Dark = meta.story({ globals: { theme: 'dark' } })

/** For someone who reads a shared chat: no choices, and no text that says “you”. */
export const ReadOnly = meta.story({
  args: { readOnly: true },
  parameters: { shows: 'Use the report instead.' },
})

const dropTable = call('drop', 'terminal', { command: 'psql shop -c "DROP TABLE orders"' })
const describe = written<Describe>(
  ({ args }) =>
    JSON.stringify(args).includes('DROP TABLE')
      ? { title: 'Delete a table and all its rows', danger: true }
      : { title: 'Read the latest commits' },
  `({ args }) => JSON.stringify(args).includes('DROP TABLE')
    ? { title: 'Delete a table and all its rows', danger: true }
    : { title: 'Read the latest commits' }`,
)

/** A title in plain words, above the real arguments. Allow all passes a dangerous call by. */
export const Described = meta.story({
  args: { describe },
  render: () => <>{cardsOf(gitLog, dropTable)}</>,
  parameters: scene('Delete a table', ask(gitLog), ask(dropTable)),
})

export const Narrow = meta.story({
  parameters: { width: 320 },
  async afterEach({ canvasElement }) {
    const page = canvasElement.querySelector('.stack')!
    await expect(page.scrollWidth).toBe(page.clientWidth)
  },
})

export const German = Narrow.extend({
  globals: { language: 'de' },
  parameters: { width: 360, shows: 'erlauben' },
})

export const Japanese = Narrow.extend({
  globals: { language: 'ja' },
  parameters: { width: 360, shows: '許可' },
})

export const RightToLeft = meta.story({
  globals: { direction: 'rtl' },
  args: {
    labels: {
      allow_once: 'אישור',
      allow_session: 'אישור תמיד',
      deny_once: 'דחייה',
      more: 'עוד',
      covers_session: '{choice} חל על {covers} בשיחה הזו.',
      untilReload: '{sentence} טעינה מחדש של הדף מבטלת זאת.',
      terminalTitle: 'מסוף',
      stateWaiting: 'ממתין לאישור',
    },
  },
  render: () => <>{cardsOf(gitLog)}</>,
  parameters: asked('דחייה'),
})

const variables = {
  '--tc-primary': '#5b35d5',
  '--tc-on-primary': '#fff',
  '--tc-radius': '4px',
  '--tc-font': 'Georgia, serif',
}
const violet = written(
  { display: 'grid', gap: 12, ...variables } as CSSProperties,
  'violet',
  "import type { CSSProperties } from 'react'",
  `const violet = { display: 'grid', gap: 12, ${JSON.stringify(variables).slice(1)} as CSSProperties`,
)

/** CSS variables on any ancestor. */
export const Themed = meta.story({ render: () => <div style={violet}>{gallery}</div> })
