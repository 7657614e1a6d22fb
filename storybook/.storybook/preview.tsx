import a11y from '@storybook/addon-a11y'
import docs from '@storybook/addon-docs'
import { definePreview } from '@storybook/react-vite'
import { type SetupWorker, setupWorker } from 'msw/browser'
import addonMsw from 'msw-storybook-addon'
import { configure } from 'storybook/test'
import 'tool-confirm/styles.css'
import { Stage } from '../stories/support/stage.tsx'
import './preview.css'

configure({ asyncUtilTimeout: 30_000 })

// A docs page starts all its stories at once, and a page can have only one worker.
let worker: Promise<SetupWorker> | undefined

async function startWorker(): Promise<SetupWorker> {
  const started = setupWorker()
  await started.start({ quiet: true, onUnhandledFrame: 'bypass' })
  return started
}

export default definePreview({
  addons: [a11y(), docs(), addonMsw(() => (worker ??= startWorker()))],
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
  },
  globalTypes: {
    theme: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } },
    direction: { toolbar: { icon: 'transfer', items: ['ltr', 'rtl'], dynamicTitle: true } },
  },
  initialGlobals: { theme: 'light', direction: 'ltr' },
  decorators: [
    (Story, { id, globals, parameters }) => (
      <Stage key={id} theme={globals.theme} direction={globals.direction} {...parameters.stage}>
        <Story />
      </Stage>
    ),
  ],
})
