import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { ApprovalRef } from '../../core/types.ts'
import { isReachable, type Registry } from '../provider/registry.ts'
import { watchWaiting } from '../internal/watch-waiting.ts'

/** No event reports every way in which a host can hide a card, so a few are checked at a time. */
const CHECK_EVERY_MS = 250
const CHECKS_AT_ONCE = 50

const OWN = '[data-tool-confirm="pending"]'

/** What waits, and which of it has no buttons on the page. Each change costs the same at any size. */
export interface PendingIndex {
  waiting: Map<string, ApprovalRef>
  /** The calls to draw: those that no visible card claims, and the last of them to have ended. */
  unclaimed: Map<string, ApprovalRef>
  subscribe: (listener: () => void) => () => void
  version: () => number
  /** Looks at the calls that changed. Run it after a commit, when new cards have made their claims. */
  review: () => void
  /** Stops drawing the call that has ended. */
  dismiss: () => void
}

/** Makes the index behind one `PendingApprovals`. */
export function createPendingIndex(store: ConfirmationStore, registry: Registry): PendingIndex {
  const waiting = new Map<string, ApprovalRef>()
  const unclaimed = new Map<string, ApprovalRef>()
  const changed = new Set<string>()
  let ended: string | undefined
  let round = waiting.keys()
  let version = 0
  let listener: (() => void) | undefined

  function publish(): void {
    version++
    listener?.()
  }

  function hasButtons(key: string): boolean {
    const elsewhere = [...registry.claims.get(key)].filter(({ element }) => !element.closest(OWN))
    return elsewhere.some(isReachable)
  }

  /** Starts or stops drawing a waiting call, as its buttons go or come. Returns whether it did. */
  function check(key: string): boolean {
    const ref = waiting.get(key)
    if (!ref) return false
    const needsDrawing = !hasButtons(key)
    if (needsDrawing === unclaimed.has(key)) return false
    if (needsDrawing) unclaimed.set(key, ref)
    else unclaimed.delete(key)
    return true
  }

  function nextInRound(): string {
    const next = round.next()
    if (!next.done) return next.value
    round = waiting.keys()
    return nextInRound()
  }

  function checkSome(): void {
    const keys = Array.from({ length: Math.min(waiting.size, CHECKS_AT_ONCE) }, nextInRound)
    if (keys.filter(check).length > 0) publish()
  }

  function holdsFocus(key: string): boolean {
    const panel = document.activeElement?.closest<HTMLElement>(`${OWN} [data-approval-id]`)
    return !!panel && panel.dataset.approvalId === unclaimed.get(key)?.approvalId
  }

  function keepRecord(key: string, ref: ApprovalRef): void {
    const wasDropped = !store.get(ref)
    if (wasDropped || (ended && holdsFocus(ended))) {
      unclaimed.delete(key)
      return
    }
    if (ended) unclaimed.delete(ended)
    ended = key
  }

  function markChanged(key: string): void {
    if (!waiting.has(key)) return
    changed.add(key)
    publish()
  }

  return {
    waiting,
    unclaimed,
    version: () => version,
    review() {
      const moved = [...changed].filter(check)
      changed.clear()
      if (moved.length > 0) publish()
    },
    dismiss() {
      if (ended) unclaimed.delete(ended)
      ended = undefined
      publish()
    },
    subscribe(onChange) {
      listener = onChange
      let timer: ReturnType<typeof setInterval> | undefined
      const keepTimer = (): void => {
        if (waiting.size > 0) timer ??= setInterval(checkSome, CHECK_EVERY_MS)
        else {
          clearInterval(timer)
          timer = undefined
        }
      }
      const stopClaims = registry.onClaims(markChanged)
      const stop = watchWaiting(store, waiting, (key, ref) => {
        if (key === ended) ended = undefined
        if (waiting.has(key)) changed.add(key)
        else if (unclaimed.has(key)) keepRecord(key, ref)
        keepTimer()
        publish()
      })
      keepTimer()
      return () => {
        stop()
        clearInterval(timer)
        stopClaims()
      }
    },
  }
}
