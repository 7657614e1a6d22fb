import a11y from '@storybook/addon-a11y'
import docs from '@storybook/addon-docs'
import { definePreview, type StoryContext } from '@storybook/react-vite'
import addonMsw from 'msw-storybook-addon'
import { emitTransformCode, useEffect } from 'storybook/preview-api'
import { configure, expect, waitFor } from 'storybook/test'
import 'tool-confirm/styles.css'
import { storyCode } from '../stories/code/story-code.ts'
import { Page } from '../stories/support/page.tsx'
import { sceneOf } from '../stories/support/scene.ts'
import { serve, startWorker } from '../stories/support/servers.ts'
import { shownText } from '../stories/support/shown-text.ts'
import { Stage } from '../stories/support/stage.tsx'
import './preview.css'

configure({ asyncUtilTimeout: 30_000 })

const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  zh: '中文',
}

export default definePreview({
  addons: [a11y(), docs(), addonMsw(startWorker)],
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    docs: {
      codePanel: true,
      source: {
        type: 'dynamic',
        language: 'tsx',
        transform: (_: string, context: StoryContext) => storyCode(context),
      },
    },
  },
  globalTypes: {
    variant: {
      description: 'Variant',
      toolbar: { icon: 'component', items: ['card', 'inline'], dynamicTitle: true },
    },
    theme: {
      description: 'Theme',
      toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        items: Object.entries(LANGUAGES).map(([value, title]) => ({ value, title })),
        dynamicTitle: true,
      },
    },
    direction: {
      description: 'Direction',
      toolbar: { icon: 'transfer', items: ['ltr', 'rtl'], dynamicTitle: true },
    },
  },
  initialGlobals: { variant: 'card', theme: 'light', language: 'en', direction: 'ltr' },
  async beforeEach({ id, parameters }) {
    if (parameters.server) serve(id, await parameters.server())
  },
  async afterEach({ canvasElement, parameters }) {
    // Outside the tests, the toolbar and the controls may have changed the words.
    if (import.meta.env.MODE !== 'test' || !parameters.shows) return
    await waitFor(() => expect(shownText(canvasElement)).toContain(parameters.shows))
  },
  decorators: [
    (Story, context) => {
      const { id, args, globals, parameters } = context
      // Storybook itself writes the code again only when the story's own elements change.
      // oxlint-disable-next-line react/rules-of-hooks -- Storybook's hook, which is for decorators
      useEffect(() => void emitTransformCode(id, context))
      const ownGate = args.confirmUrl ? { confirmUrl: `/${id}${args.confirmUrl}` } : {}
      const story = <Story args={{ ...args, ...ownGate }} />
      return (
        <Page key={id} {...globals} width={parameters.width}>
          {parameters.example ? story : <Stage {...sceneOf(context)}>{story}</Stage>}
        </Page>
      )
    },
  ],
})
