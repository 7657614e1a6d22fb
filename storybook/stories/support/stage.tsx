import { type ReactElement, type ReactNode, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  RevokeProvider,
  type RevokeProviderProps,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import type { ConfirmationRun } from 'tool-confirm/core'
import { SCOPE } from './calls.ts'

/** Puts a story's approvals in the store before it is drawn. */
export type Given = (run: ConfirmationRun, store: ConfirmationStore) => unknown

/** What a story can set in `parameters.stage`. */
export interface StageOptions extends Omit<
  ToolConfirmationProviderProps & RevokeProviderProps,
  'store' | 'children'
> {
  given?: Given
  /** The width of the page, in pixels. */
  width?: number
}

interface StageProps extends StageOptions {
  theme?: string
  direction?: string
  children: ReactNode
}

/** A story's `parameters`, for the given approvals. */
export function stage(given?: Given, options?: StageOptions): { stage: StageOptions } {
  return { stage: { given, ...options } }
}

function storeWith(given?: Given): ConfirmationStore {
  const saved = new Map<string, string>()
  const storage = {
    getItem: (key: string) => saved.get(key) ?? null,
    setItem: saved.set.bind(saved),
  }
  const store = createConfirmationStore({ storage, user: 'reader' })
  given?.(store.openRun({ scope: SCOPE, session: 'chat' }), store)
  return store
}

/** A host page with a provider and a store of its own. */
export function Stage(props: StageProps): ReactElement {
  const { given, width = 640, theme, direction, children, onRevokeRule, ...settings } = props
  const [store] = useState(() => storeWith(given))
  return (
    <div className="stage" data-theme={theme} dir={direction}>
      <div className="stack" style={{ maxWidth: width - 32 }}>
        <ToolConfirmationProvider store={store} preview={richPreview} {...settings}>
          <RevokeProvider onRevokeRule={onRevokeRule}>{children}</RevokeProvider>
        </ToolConfirmationProvider>
      </div>
    </div>
  )
}
