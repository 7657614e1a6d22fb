import type { ConfirmationRun, ConfirmationStore } from '../../../core/store/store-api.ts'
import type { Approval, ApprovalRequest, Outcome } from '../../../core/types.ts'
import { stableJson } from '../../../core/values.ts'

/** Keeps a store's runs in step with a message list that some other library owns. */
export interface Mirror {
  /** Takes every approval of one message, and records those that have ended. The caller asks the rest. */
  show: (scope: string, session: string, requests: ApprovalRequest[]) => ConfirmationRun
  /** Takes the current list: frees the runs of messages that have left it, and wakes `until`. */
  update: (messages: readonly { id: string }[]) => void
  /** Resolves once a condition holds. It is tested again after each `update`. */
  until: (holds: () => unknown) => Promise<void>
}

/** Makes the mirror of one chat. */
export function createMirror(store: ConfirmationStore): Mirror {
  const scopes = new Set<string>()
  const waiters: (() => void)[] = []
  return {
    show(scope, session, requests) {
      const open = (): ConfirmationRun => store.openRun({ scope, session })
      const find = ({ approvalId }: ApprovalRequest): Approval | undefined =>
        store.get({ scope, approvalId })
      const hasLostOne = store.list(scope).length > requests.filter(find).length
      // A rerun can come back under the same message id, and even under the same approval ids.
      const isRerun = requests.some((request) => {
        const known = find(request)
        if (request.outcome) return false
        if (!known) return hasLostOne || open().signal.aborted
        return known.args !== request.args && stableJson(known.args) !== stableJson(request.args)
      })
      if (isRerun) store.dropScope(scope)
      else if (hasLostOne) open().close('cancelled')

      const run = open()
      scopes.add(scope)
      for (const request of requests) {
        const { outcome } = request
        const known = find(request)
        if (!outcome || outcome.status === known?.status) continue
        if (known) run.settle(outcome as Outcome)
        else void run.ask([request], async () => {})
      }
      return run
    },
    update(messages) {
      const present = new Set(messages.map(({ id }) => id))
      for (const scope of scopes) {
        if (!present.has(scope) && scopes.delete(scope)) store.dropScope(scope)
      }
      for (const wake of waiters.splice(0)) wake()
    },
    async until(holds) {
      while (!holds()) await new Promise<void>((wake) => waiters.push(wake))
    },
  }
}
