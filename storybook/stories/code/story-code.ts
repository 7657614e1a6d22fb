import type { StoryContext } from '@storybook/react-vite'
import { QueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { createConfirmationStore } from 'tool-confirm'
import { RUN } from '../support/calls.ts'
import { sceneOf } from '../support/scene.ts'
import { provide } from '../support/stage.tsx'
import { Printer } from './printer.ts'
import { written } from './written.ts'

const store = written(createConfirmationStore(), 'store')
const queryClient = written(new QueryClient(), 'queryClient')

function generate(context: StoryContext): string {
  const scene = sceneOf(context)
  const printer = new Printer()
  const draw = context.originalStoryFn as (args: unknown, context: StoryContext) => ReactNode
  const page = provide(scene, { store, queryClient }, draw(context.unmappedArgs, context))
  const steps = (scene.given ?? []).map(
    ({ callee, args }) => `${callee}(${args.map((arg) => printer.value(arg)).join(', ')})`,
  )
  const setUp = [`const store = ${printer.value(createConfirmationStore)}()`]
  if (scene.queries) setUp.push(`const queryClient = new ${printer.value(QueryClient)}()`)
  if (steps.length > 0) {
    setUp.push(
      "\n// In your chat, an adapter fills the store. This puts it in the story's state.",
      `const run = store.openRun(${printer.value(RUN)})`,
      ...steps,
    )
  }
  const example = `export default function Example() {\nreturn ${printer.value(page)}\n}`
  return ["'use client'\n" + printer.preamble(), setUp.join('\n'), example].join('\n\n')
}

/**
 * A story as one file that runs in an app: its example file if it has one, or else its store, its
 * providers and its elements, with the current controls and toolbar settings.
 */
export async function storyCode(context: StoryContext): Promise<string> {
  if (context.parameters.example) return context.parameters.example
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ])
  const style = { semi: false, singleQuote: true, printWidth: 90 }
  return format(generate(context), { parser: 'babel-ts', plugins, ...style })
}
