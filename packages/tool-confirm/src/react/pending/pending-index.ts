import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Approval, ApprovalRef } from '../../core/types.ts'
import { holdsFocus } from '../internal/dom.ts'
import { watchWaiting } from '../internal/watch-waiting.ts'
import { type Claim, isReachable, type Registry } from '../provider/registry.ts'
import { needsApprover } from '../text/status-text.ts'

/** No event reports every way in which a host can hide a card, so a few are checked at a time. */
const CHECK_EVERY_MS = 250
const CHECKS_AT_ONCE = 50

/** What waits, and which of it has no buttons on the page. Each change costs the same at any size. */
export interface PendingIndex {
  /** The calls that wait for the person on this page, and not for a second person. */
  toAnswer: Map<string, ApprovalRef>
  /** The calls to draw: those that no visible card claims, and the last of them to have ended. */
  unclaimed: Map<string, ApprovalRef>
  subscribe: (listener: () => void) => () => void
  version: () => number
  /** Looks at the calls that changed. Run it after a commit, when new cards have made their claims. */
  review: () => void
  /** Stops drawing the call that has ended. */
  dismiss: () => void
}

function isDrawnHere({ element }: Claim): boolean {
  return element.closest('[data-tool-confirm="pending"]') !== null
}

/** Makes the index behind one `PendingApprovals`, for one chat or for every chat on the page. */
export function createPendingIndex(
  store: ConfirmationStore,
  registry: Registry,
  session: string | undefined,
): PendingIndex {
  const waiting = new Map<string, ApprovalRef>()
  const toAnswer = new Map<string, ApprovalRef>()
  const unclaimed = new Map<string, ApprovalRef>()
  const changed = new Set<string>()
  let ended: string | undefined
  let round = waiting.keys()
  let version = 0
  let listener: (() => void) | undefined
  let timer: ReturnType<typeof setInterval> | undefined

  /** A call with no session belongs to no other chat, so it is never passed by. */
  function belongs({ session: own }: Approval): boolean {
    if (own === undefined) return true
    return session === undefined ? !store.chats.isAway(own) : own === session
  }

  function cardsFor(key: string): Claim[] {
    const claims = key === ended ? registry.records : registry.claims
    return [...claims.get(key)].filter((claim) => !isDrawnHere(claim))
  }

  function publish(): void {
    const mayBeUnfolded = ended !== undefined && cardsFor(ended).length > 0
    if (listener && (waiting.size > 0 || mayBeUnfolded)) {
      timer ??= setInterval(checkSome, CHECK_EVERY_MS)
    } else {
      clearInterval(timer)
      timer = undefined
    }
    version++
    listener?.()
  }

  function dropRecord(): void {
    if (ended) unclaimed.delete(ended)
    ended = undefined
  }

  /** Starts or stops drawing a call, as its own card goes or comes. Returns whether it did. */
  function check(key: string, hasSettled: boolean): boolean {
    const ref = waiting.get(key)
    if (!ref && key !== ended) return false
    const needsDrawing = !cardsFor(key).some((claim) => isReachable(claim, hasSettled))
    if (needsDrawing === unclaimed.has(key)) return false
    if (!ref) dropRecord()
    else if (needsDrawing) unclaimed.set(key, ref)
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
    if (ended) keys.push(ended)
    if (keys.filter((key) => check(key, true)).length > 0) publish()
  }

  /** A call that has only just ended still has the claim of a waiting one. */
  function panelOf(key: string): Claim | undefined {
    return [...registry.claims.get(key), ...registry.records.get(key)].find(isDrawnHere)
  }

  function keepRecord(key: string, ref: ApprovalRef): void {
    const approval = store.get(ref)
    const last = ended ? panelOf(ended) : undefined
    if (!approval || !belongs(approval) || (last && holdsFocus(last.element))) {
      unclaimed.delete(key)
      return
    }
    dropRecord()
    ended = key
  }

  function onWaitingChange(key: string, ref: ApprovalRef): void {
    const approval = waiting.has(key) ? store.get(ref) : undefined
    if (approval) {
      // A call of another turn has come, so the record is no longer the latest thing.
      if (ended && (ended === key || unclaimed.get(ended)?.scope !== ref.scope)) dropRecord()
      if (!needsApprover(approval)) toAnswer.set(key, ref)
      changed.add(key)
    } else {
      toAnswer.delete(key)
      if (unclaimed.has(key)) keepRecord(key, ref)
    }
    publish()
  }

  function markChanged(key: string): void {
    if (!waiting.has(key) && key !== ended) return
    changed.add(key)
    publish()
  }

  function dismiss(): void {
    if (!ended) return
    dropRecord()
    publish()
  }

  return {
    toAnswer,
    unclaimed,
    version: () => version,
    review() {
      const moved = [...changed].filter((key) => check(key, unclaimed.has(key)))
      changed.clear()
      if (moved.length > 0) publish()
    },
    dismiss,
    subscribe(onChange) {
      listener = onChange
      let stopWatching = watchWaiting(store, waiting, onWaitingChange, belongs)
      const stops = [
        () => stopWatching(),
        registry.onClaims(markChanged),
        store.chats.subscribe('turn', dismiss),
        store.chats.subscribe('shown', () => {
          dismiss()
          stopWatching()
          stopWatching = watchWaiting(store, waiting, onWaitingChange, belongs)
        }),
        // Where no chat hook says so, a form is how a message is sent.
        registry.views.inEach((view) => {
          view.addEventListener('submit', dismiss, true)
          return () => view.removeEventListener('submit', dismiss, true)
        }),
      ]
      publish()
      return () => {
        for (const stop of stops) stop()
        listener = undefined
        publish()
      }
    },
  }
}
