import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Registry } from '../provider/registry.ts'

/** Notes each stored rule that another tab revokes, until the returned function is called. */
export function watchOtherTabs({ rules }: ConfirmationStore, registry: Registry): () => void {
  let known = rules.list()

  function onStorage(): void {
    const before = known
    known = rules.list()
    if (known === before || rules.error()) return
    const kept = new Set(known.map(({ id }) => id))
    for (const { id } of before) if (!kept.has(id)) registry.noteRevoked(id)
  }

  const stop = rules.subscribe(() => (known = rules.list()))
  addEventListener('storage', onStorage)
  return () => {
    stop()
    removeEventListener('storage', onStorage)
  }
}
