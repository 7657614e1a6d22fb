import type { GateEndpoint } from '../client/endpoint.ts'
import { RequestError } from '../client/errors.ts'
import { lasting, readApproval } from '../client/read-approval.ts'
import { RunLink } from '../client/run-link.ts'
import { requestFromStart, type Waiting } from '../client/schemas.ts'
import { claimOf } from '../core/approval/claim.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Approval, Outcome } from '../core/types.ts'
import { getPending } from './gate-api.ts'
import { syncRevoked } from './sync-revoked.ts'

/** Brings a store in line with the gate once. After `signal` aborts, it changes nothing. */
export type Sync = (endpoint: GateEndpoint, signal: AbortSignal) => Promise<void>

/** The list has just come from this URL, so a 404 in any words says that there is no record. */
function readRecord(endpoint: GateEndpoint, approvalId: string): Promise<Outcome | undefined> {
  return readApproval(endpoint, { approvalId }).catch((error: unknown) => {
    const isNotFound = error instanceof RequestError && error.code === 'wrong-url'
    if (!isNotFound) throw error
    return { approvalId, status: 'unknown' }
  })
}

/** Makes the sync of one store, for one session or for all. */
export function createSync(store: ConfirmationStore, session?: string): Sync {
  /** The approvals that this gate has listed. */
  const listed = new Set<string>()
  /** Those that it has no record of, and is not asked about again. */
  const unrecorded = new Set<string>()

  function approvals(): Approval[] {
    return store.list().filter((approval) => session === undefined || approval.session === session)
  }

  function linkOf(endpoint: GateEndpoint, { scope }: Approval): RunLink | undefined {
    return RunLink.find(store.openRun({ scope }), endpoint)
  }

  /** A store can also hold other backends' approvals, which this gate's 404 must not end. */
  function isOurs(endpoint: GateEndpoint, approval: Approval): boolean {
    const { approvalId } = approval
    return listed.has(approvalId) || linkOf(endpoint, approval)?.isGateCall(approvalId) === true
  }

  function hasMoreToLearn(endpoint: GateEndpoint, approval: Approval): boolean {
    if (unrecorded.has(approval.approvalId)) return false
    const claim = claimOf(approval)
    if (claim === 'allowed' || claim === 'running') {
      return (
        isOurs(endpoint, approval) && !linkOf(endpoint, approval)?.isDelegated(approval.approvalId)
      )
    }
    return claim === 'waiting' || claim === 'ended-here' || claim === 'may-have-run'
  }

  function restore(endpoint: GateEndpoint, frame: Waiting, known: Approval | undefined): void {
    listed.add(frame.approval_id)
    const run = store.openRun({ scope: known?.scope ?? frame.scope, session: frame.session_id })
    // A stopped run whose call still waits did not get its Stop through; adding it sends that again.
    if (!known || run.signal.aborted)
      RunLink.open(run, endpoint).add(frame, requestFromStart(frame))
  }

  async function reconcile(
    endpoint: GateEndpoint,
    approval: Approval,
    signal: AbortSignal,
  ): Promise<void> {
    const { approvalId, scope } = approval
    const outcome = await readRecord(endpoint, approvalId)
    if (signal.aborted || !outcome || !store.get(approval)) return
    if (outcome.status === 'unknown') {
      unrecorded.add(approvalId)
      if (!isOurs(endpoint, approval)) return
    }
    const target = linkOf(endpoint, approval) ?? store.openRun({ scope })
    target.settle(lasting(outcome))
  }

  return async (endpoint, signal) => {
    const waiting = await getPending(endpoint, session)
    if (signal.aborted) return
    const known = new Map(approvals().map((approval) => [approval.approvalId, approval]))
    for (const ids of [listed, unrecorded]) {
      for (const id of ids) if (!known.has(id)) ids.delete(id)
    }
    for (const frame of waiting) {
      restore(endpoint, frame, known.get(frame.approval_id))
      known.delete(frame.approval_id)
    }
    const others = [...known.values()]
    const unsure = others.filter((approval) => hasMoreToLearn(endpoint, approval))
    const withRule = others.filter((approval) => approval.rule && isOurs(endpoint, approval))
    await Promise.all([
      ...unsure.map((approval) => reconcile(endpoint, approval, signal)),
      syncRevoked(store, withRule, endpoint, signal),
    ])
  }
}
