import { type OnDemand, onDemand } from '../on-demand.ts'
import { createRuleBook } from '../rules/local-rules.ts'
import type { Matcher, StoreContext } from './state.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'
import { createStore } from './store.ts'

/** The matcher, with its shell splitter and its table of programs. */
export const lateMatcher: OnDemand<Matcher> = onDemand(() => import('./matcher.ts'))

/** The store that a hook or a provider makes for itself. Its matcher loads when a call needs it. */
export function createLightStore(
  declared: StoreContext['declared'] = () => undefined,
  options: Pick<ConfirmationStoreOptions, 'reads'> = {},
): ConfirmationStore {
  return createStore(options, lateMatcher, createRuleBook(), declared)
}
