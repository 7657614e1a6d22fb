import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, type ReactNode, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  RevokeProvider,
  ToolConfirmationProvider,
} from 'tool-confirm'
import { RUN } from './calls.ts'
import type { Scene } from './scene.ts'

interface State {
  store: ConfirmationStore
  queryClient: QueryClient
}

/** A story's elements inside the providers of its scene. Its code is printed from this too. */
export function provide(scene: Scene, state: State, children: ReactNode): ReactElement {
  const { settings, onRevokeRule, queries } = scene
  const kit = (
    <ToolConfirmationProvider store={state.store} {...settings}>
      {onRevokeRule ? (
        <RevokeProvider onRevokeRule={onRevokeRule}>{children}</RevokeProvider>
      ) : (
        children
      )}
    </ToolConfirmationProvider>
  )
  return queries ? <QueryClientProvider client={state.queryClient}>{kit}</QueryClientProvider> : kit
}

function stateAfter(steps: Scene['given'] = []): State {
  const store = createConfirmationStore()
  const run = store.openRun(RUN)
  for (const { apply } of steps) apply(run, store)
  return { store, queryClient: new QueryClient() }
}

/** Draws its children in a scene, with a store of their own. */
export function Stage({ children, ...scene }: Scene & { children: ReactNode }): ReactElement {
  const [state] = useState(() => stateAfter(scene.given))
  return provide(scene, state, children)
}
