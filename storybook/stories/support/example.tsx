import type { StoryContext } from '@storybook/react-vite'
import type { ComponentType, ReactElement } from 'react'
import { type Settings, toolbarSettings } from './scene.ts'

interface ExampleStory {
  render: (args: object, context: Pick<StoryContext, 'globals'>) => ReactElement
  parameters: { example: string; shows: string }
}

/** A story that draws a file of `examples/`, and has that very file as its code. */
export function example(
  Example: ComponentType<Settings>,
  source: string,
  shows: string,
): ExampleStory {
  return {
    render: (args, { globals }) => <Example {...toolbarSettings(globals)} {...args} />,
    // In a shadcn app, these components are the app's own.
    parameters: {
      example: source.replace(/shadcn-registry(\/components\/.*)\.tsx/g, '@$1'),
      shows,
    },
  }
}
