import type { CSSProperties } from 'react'
import { expect } from 'storybook/test'
import { ToolConfirmationProvider } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { accept, gitLog } from './support/calls.ts'
import { Cards, Gallery, galleryGiven } from './support/gallery.tsx'
import { stage } from './support/stage.tsx'

const meta = preview.meta({
  title: 'ToolConfirmationProvider',
  component: ToolConfirmationProvider,
  parameters: {
    ...stage(galleryGiven, { onRevokeRule: async () => {} }),
    controls: { disable: true },
  },
  render: () => <Gallery />,
})

export const Light = meta.story()

export const Dark = meta.story({ globals: { theme: 'dark' } })

export const Narrow = meta.story({
  parameters: stage(galleryGiven, { width: 320 }),
  async play({ canvasElement }) {
    const page = canvasElement.querySelector('.stack')!
    await expect(page.scrollWidth).toBe(page.clientWidth)
  },
})

export const RightToLeft = meta.story({
  globals: { direction: 'rtl' },
  render: () => <Cards requests={[gitLog]} />,
  parameters: stage((run) => run.ask([gitLog], accept), {
    labels: {
      allow_once: 'אישור',
      allow_session: 'אישור תמיד',
      deny_once: 'דחייה',
      more: 'עוד',
      covers_session: '{choice} חל על {covers} בשיחה הזו.',
      terminalTitle: 'מסוף',
      stateWaiting: 'ממתין לאישור',
    },
  }),
})

const violet = {
  '--tc-primary': '#5b35d5',
  '--tc-on-primary': '#fff',
  '--tc-radius': '4px',
  '--tc-font': 'Georgia, serif',
} as CSSProperties

export const Themed = meta.story({
  render: () => (
    <div className="stack" style={violet}>
      <Gallery />
    </div>
  ),
})
