import { keyOf } from '../core/keys.ts'
import type { ConfirmationStore } from '../core/store-api.ts'
import { isOpen } from '../core/transition.ts'
import type { ApprovalRef } from '../core/types.ts'
import { nameOf, warningOf } from './call-text.ts'
import type { Translate } from './labels.ts'

/** Tells screen readers about each call that starts to wait; calls that come together, at once. */
export function announceArrivals(store: ConfirmationStore, t: Translate): () => void {
  const region = document.body.appendChild(document.createElement('div'))
  region.className = 'tc-announcer'
  region.setAttribute('aria-live', 'polite')
  const known = new Set<string>()
  const arrived: ApprovalRef[] = []
  let named: string | undefined

  function speak(): void {
    const calls = arrived.splice(0).map(store.get)
    const [first, ...others] = calls.filter((call) => call?.status === 'pending')
    if (!first) return
    const heading = others.length ? t('waiting', others.length + 1) : t('pending')
    named = keyOf(first)
    region.replaceChildren(`${heading}: ${nameOf(first, warningOf(first, t))}`)
  }

  function note(ref: ApprovalRef): void {
    const key = keyOf(ref)
    if (!isOpen(store.get(ref)?.status)) {
      known.delete(key)
      if (key === named) region.replaceChildren()
    } else if (!known.has(key)) {
      known.add(key)
      if (arrived.push(ref) === 1) setTimeout(speak, 150)
    }
  }

  store.list().forEach(note)
  const stop = store.watch(note)
  return () => {
    stop()
    region.remove()
  }
}
