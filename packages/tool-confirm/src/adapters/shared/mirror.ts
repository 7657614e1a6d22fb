import type { ConfirmationRun, ConfirmationStore } from '../../core/store/store-api.ts'
import type { Approval, ApprovalRequest, Outcome } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'

/** Keeps a store's runs in step with a message list that some other library owns. */
export interface Mirror {
  /** Takes every approval of one message, and records those that have ended. The caller asks the rest. */
  show: (scope: string, session: string, requests: ApprovalRequest[]) => ConfirmationRun
  /** Frees the runs of every message but these. */
  keepOnly: (messages: readonly { id: string }[]) => void
}

/** Whether some mirror shows a run. */
export function isMirrored({ owner }: ConfirmationRun): boolean {
  return owner !== undefined && 'keepOnly' in owner
}

/** What the store should be told of an outcome, if anything. */
function newsFor(known: Approval, outcome: Outcome): Outcome | undefined {
  // A verdict is final, so an allow that was withdrawn stays an allow.
  if (known.status === 'allowed' && outcome.execution === 'not-run') {
    return known.execution === 'not-run' ? undefined : { ...outcome, status: 'allowed' }
  }
  const isSame =
    outcome.status === known.status &&
    (outcome.execution ?? known.execution) === known.execution &&
    (known.unattended || !outcome.unattended) &&
    (known.confirmed || outcome.confirmed === false)
  return isSame ? undefined : outcome
}

/** Makes the mirror of one chat. */
export function createMirror(store: ConfirmationStore): Mirror {
  const runs = new Map<string, ConfirmationRun>()
  /** Scopes whose message went back to an older version, which lacks a call. */
  const shortened = new Set<string>()

  function show(scope: string, session: string, requests: ApprovalRequest[]): ConfirmationRun {
    const open = (): ConfirmationRun => store.openRun({ scope, session })
    const find = ({ approvalId }: ApprovalRequest): Approval | undefined =>
      store.get({ scope, approvalId })
    const hasLostOne = store.list(scope).length > requests.filter(find).length
    // A rerun can come back under the same message id, and even under the same approval ids.
    const isRerun = requests.some((request) => {
      const known = find(request)
      if (request.outcome) return false
      if (!known) return hasLostOne || open().signal.aborted
      if (shortened.has(scope) && !hasLostOne) return true
      return known.args !== request.args && stableJson(known.args) !== stableJson(request.args)
    })
    shortened.delete(scope)
    if (isRerun) store.dropScope(scope)
    else if (hasLostOne) {
      shortened.add(scope)
      open().close('cancelled')
    }

    const run = open()
    // Ended one by one, a step would send the answers that are staged in it.
    const isStaged = (request: ApprovalRequest): boolean => find(request)?.status === 'staged'
    if (
      requests.some((request) => request.outcome?.confirmed === false && isStaged(request)) &&
      requests.every(({ outcome }) => outcome)
    ) {
      run.close('cancelled')
    }
    runs.set(scope, run)
    // A chat that mounts again takes its runs over.
    run.owner = mirror
    // A call for a second person may wait on beside them, so the staged ones also end first.
    for (const request of requests.toSorted((one, other) => +isStaged(other) - +isStaged(one))) {
      const { approvalId, outcome } = request
      if (!outcome) continue
      const known = find(request)
      const news = known && newsFor(known, { ...outcome, approvalId })
      if (news) run.settle(news)
      else if (!known) void run.ask([request], async () => {})
    }
    return run
  }

  const mirror: Mirror = {
    show,
    keepOnly(messages) {
      const present = new Set(messages.map(({ id }) => id))
      for (const [scope, run] of runs) {
        if (present.has(scope)) continue
        runs.delete(scope)
        shortened.delete(scope)
        if (run.owner === mirror) store.dropScope(scope)
      }
    },
  }
  return mirror
}
