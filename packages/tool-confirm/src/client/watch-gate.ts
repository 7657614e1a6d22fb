import { type OnDemand, onDemand } from '../core/on-demand.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Approval, Outcome } from '../core/types.ts'
import type { GateEndpoint } from './endpoint.ts'
import { keepTrying, type Pace, type Trying } from './keep-trying.ts'

/** What to ask a gate about, and whom to tell. */
export interface Watched {
  store: ConfirmationStore
  /** While it gives nothing, nothing is asked, and a reply that lands is dropped. */
  endpoint: () => GateEndpoint | undefined
  /** The approvals whose ending is wanted. None is asked about again once the gate has said all. */
  openIds: () => string[]
  /** The gate's calls in the store. A rule that one names is marked there once it is gone. */
  approvals: () => Approval[]
  /** `unknown` says that the gate has no record. */
  onOutcome: (outcome: Outcome) => void
  /** Opens each check, by reading the list of waiting calls. With it, the checks never rest. */
  restore?: (endpoint: GateEndpoint) => Promise<void>
  /** Hears of each check. Without it, the first fault that will not pass is logged. */
  onCheck?: (error?: unknown) => void
}

/** Everything that reads the gate's replies, with their schemas. */
export const gateReader: OnDemand<typeof import('./watch.ts')> = onDemand(
  () => import('./watch.ts'),
)

const PACE: Pace = { firstMs: 2000, longestMs: 10_000 }

/** Watches a gate. Call `now` when there is something new to ask about, or after a pause. */
export function watchGate(watched: Watched, pace: Pace = PACE): Trying {
  const { store, onCheck = complain } = watched
  const knownRules = new Set<string>()
  let check: (() => Promise<boolean>) | undefined
  let isStopped = false
  let hasComplained = false

  function complain(error?: unknown): void {
    if (!error || hasComplained || gateReader.loaded?.isPassing(error)) return
    hasComplained = true
    console.error('tool-confirm: confirmUrl failed.', error)
  }

  const endpoint = (): GateEndpoint | undefined => (isStopped ? undefined : watched.endpoint())
  const trying = keepTrying(async () => {
    try {
      const { createCheck } = await gateReader.load()
      check ??= createCheck({ ...watched, endpoint })
      const hasMore = await check()
      if (!isStopped) onCheck()
      return hasMore
    } catch (error) {
      if (!isStopped) onCheck(error)
      return true
    }
  }, pace)

  // A record that comes back from history may name a rule that has been revoked since.
  const unwatch = store.watch((ref) => {
    const id = store.get(ref)?.rule?.id
    if (id === undefined || knownRules.has(id)) return
    knownRules.add(id)
    trying.now()
  })

  return {
    now: trying.now,
    stop() {
      isStopped = true
      trying.stop()
      unwatch()
    },
  }
}
