import type { GateEndpoint } from '../client/endpoint.ts'
import { RunLink } from '../client/run-link.ts'
import { getFromGate, pendingSchema, requestFromStart } from '../client/schemas.ts'
import type { Watched } from '../client/watch-gate.ts'
import { claimOf, isClosed } from '../core/approval/claim.ts'
import { lasting } from '../core/approval/word.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Approval } from '../core/types.ts'

/** What to watch to keep a store in line with a gate, for one session or for all. */
export function syncOf(
  store: ConfirmationStore,
  session: string | undefined,
  endpoint: Watched['endpoint'],
): Watched {
  /** The approvals that this gate has listed. */
  const listed = new Set<string>()
  /** The store's approvals that the gate's last list lacked, by id. */
  let others = new Map<string, Approval>()

  function linkOf({ scope }: Approval): RunLink | undefined {
    const gate = endpoint()
    return gate && RunLink.find(store.openRun({ scope }), gate)
  }

  /** A store can also hold other backends' approvals, which this gate's 404 must not end. */
  function isOurs(approval: Approval): boolean {
    const { approvalId } = approval
    return listed.has(approvalId) || linkOf(approval)?.isGateCall(approvalId) === true
  }

  function hasMoreToLearn(approval: Approval): boolean {
    const claim = claimOf(approval)
    if (claim !== 'allowed' && claim !== 'running') return !isClosed(approval)
    return isOurs(approval) && !linkOf(approval)?.isDelegated(approval.approvalId)
  }

  async function restore(gate: GateEndpoint): Promise<void> {
    const { pending } = await getFromGate(gate, 'pending', pendingSchema, { session_id: session })
    if (!endpoint()) return
    const inSession = store.list().filter((one) => session === undefined || one.session === session)
    others = new Map(inSession.map((approval) => [approval.approvalId, approval]))
    for (const id of listed) if (!others.has(id)) listed.delete(id)
    for (const frame of pending) {
      const known = others.get(frame.approval_id)
      others.delete(frame.approval_id)
      listed.add(frame.approval_id)
      const run = store.openRun({ scope: known?.scope ?? frame.scope, session: frame.session_id })
      // A stopped run whose call still waits did not get its Stop through; adding it sends that again.
      if (!known || run.signal.aborted) RunLink.open(run, gate).add(frame, requestFromStart(frame))
      else RunLink.find(run, gate)?.renewPicks(frame)
    }
  }

  return {
    store,
    endpoint,
    restore,
    openIds: () => [...others.values()].filter(hasMoreToLearn).map(({ approvalId }) => approvalId),
    approvals: () => [...others.values()].filter((approval) => approval.rule && isOurs(approval)),
    onOutcome(outcome) {
      const approval = others.get(outcome.approvalId)
      if (!approval || !store.get(approval)) return
      if (outcome.status === 'unknown' && !isOurs(approval)) return
      const target = linkOf(approval) ?? store.openRun({ scope: approval.scope })
      target.settle(lasting(outcome))
    },
  }
}
