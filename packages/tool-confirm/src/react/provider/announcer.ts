import { keyOf } from '../../core/approval/keys.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { isOpen } from '../../core/approval/status.ts'
import type { ApprovalRef } from '../../core/types.ts'
import { describe } from '../text/call-text.ts'
import type { Translate } from '../labels/labels.ts'

/** Tells screen readers about each call that starts to wait; calls that come together, at once. */
export const announceArrivals = (store: ConfirmationStore, t: Translate): (() => void) => {
  const region = document.createElement('div')
  region.className = 'tc-live'
  region.ariaLive = 'polite'
  document.body.append(region)
  const known = new Set<string>()
  const arrived: ApprovalRef[] = []
  let named: string | undefined

  const speak = (): void => {
    const calls = arrived
      .splice(0)
      .map(store.get)
      .filter((call) => call?.status === 'pending')
    const [first] = calls
    if (!first) return
    named = keyOf(first)
    const heading = t(calls.length > 1 ? 'waiting' : 'pending', calls.length)
    region.textContent = `${heading}: ${describe(first, t)[0]}`
  }

  const note = (ref: ApprovalRef): void => {
    const key = keyOf(ref)
    if (isOpen(store.get(ref)?.status) === known.has(key)) return
    if (!known.delete(key)) {
      known.add(key)
      if (arrived.push(ref) === 1) setTimeout(speak, 150)
    } else if (key === named) region.textContent = ''
  }

  store.list().forEach(note)
  const stop = store.watch(note)
  return () => {
    stop()
    region.remove()
  }
}
