import type { StoryContext } from '@storybook/react-vite'
import { ToolConfirmationProvider, type ToolConfirmationProviderProps } from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import * as locales from 'tool-confirm/locales'
import type { Step } from './steps.ts'

/** The provider's props that a story or the toolbar sets. */
export type Settings = Omit<ToolConfirmationProviderProps, 'store' | 'children'>

/** What surrounds a story's own elements. */
export interface Scene {
  given?: Step[]
  settings?: Settings
  onRevokeRule?: (id: string) => Promise<void>
  /** Adds a `QueryClientProvider`. */
  queries?: boolean
}

/**
 * The `parameters` of a story that is in its state as soon as it is drawn.
 *
 * @param shows Text that proves the state. Tests look for it in the story, on its docs page, and in
 * an app into which its code is pasted.
 */
export function scene(shows: string, ...given: Step[]): { shows: string; scene: Scene } {
  return { shows, scene: { given } }
}

/** What the toolbar's variant and language ask of the provider. */
export function toolbarSettings({ variant, language }: StoryContext['globals']): Settings {
  const labels = new Map(Object.entries(locales)).get(language)
  return {
    ...(variant === 'inline' && { variant }),
    ...(labels && language !== 'en' && { labels, locale: language }),
  }
}

/** A story's scene, with the toolbar's settings and, in the provider's own stories, the controls'. */
export function sceneOf({ parameters, globals, component, args }: StoryContext): Scene {
  const own: Scene = parameters.scene ?? {}
  const controls = component === ToolConfirmationProvider ? Object.entries(args) : []
  const settings: Settings = {
    preview: parameters.plainPreview ? undefined : richPreview,
    ...toolbarSettings(globals),
    ...Object.fromEntries(controls.filter(([, value]) => value !== undefined)),
  }
  return { ...own, settings }
}
