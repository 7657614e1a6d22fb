import type { ConfirmationStore } from '../../core/store/store-api.ts'

/** Whether a viewer's provider has this store. A chat hook then leaves the chat as it is. */
export const isReadOnly = (store: ConfirmationStore): boolean => store.isReadOnly()

/** Keeps rules and chat hooks from acting on a store, until the returned function is called. */
export const holdReadOnly = (store: ConfirmationStore): (() => void) => store.holdReadOnly()
