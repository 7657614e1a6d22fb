import type { ConfirmationStore } from '../../core/store/store-api.ts'

const viewed = new WeakSet<ConfirmationStore>()

/** Whether a viewer's provider has this store. A chat hook then leaves the chat as it is. */
export function isReadOnly(store: ConfirmationStore): boolean {
  return viewed.has(store)
}

/** Keeps rules and chat hooks from acting on a store, until the returned function is called. */
export function holdReadOnly(store: ConfirmationStore): () => void {
  viewed.add(store)
  const resumeRules = store.rules.pause()
  return () => {
    viewed.delete(store)
    resumeRules()
  }
}
