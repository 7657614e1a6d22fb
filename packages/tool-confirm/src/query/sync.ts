import { askOverHttp } from '../client/ask-over-http.ts'
import type { GateEndpoint } from '../client/endpoint.ts'
import { requestOf } from '../client/schemas.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Approval } from '../core/types.ts'
import { getOutcome, getPending, type Waiting } from './gate-api.ts'

/** Brings a store in line with the gate once. After `signal` aborts, it changes nothing. */
export type Sync = (endpoint: GateEndpoint, signal: AbortSignal) => Promise<void>

/** Makes the sync of one store, for one session or for all. */
export function createSync(store: ConfirmationStore, session?: string): Sync {
  // A store can also hold other backends' approvals, which this gate's 404 must not end.
  let listed = new Set<string>()
  let closed = new Set<string>()

  const approvals = (): Approval[] =>
    store.list().filter((approval) => session === undefined || approval.session === session)

  function restore(endpoint: GateEndpoint, frame: Waiting, known: Approval | undefined): void {
    const run = store.openRun({ scope: known?.scope ?? frame.scope, session: frame.session_id })
    // A stopped run whose call still waits did not get its Stop through; asking sends it again.
    if (!known || run.signal.aborted) askOverHttp(endpoint, run, requestOf(frame), frame)
  }

  async function reconcile(
    endpoint: GateEndpoint,
    ref: Approval,
    signal: AbortSignal,
  ): Promise<void> {
    const { approvalId, scope } = ref
    const outcome = await getOutcome(endpoint, approvalId)
    const now = store.get(ref)
    if (signal.aborted || !now || outcome === 'pending') return
    closed.add(approvalId)
    const run = store.openRun({ scope })
    if (outcome !== 'no-record') run.settle(outcome)
    // The gate has forgotten a call that it listed: another tab may have allowed it before that.
    else if (listed.has(approvalId) && now.status === 'pending')
      run.settle({ approvalId, status: 'unknown' })
  }

  return async (endpoint, signal) => {
    const waiting = await getPending(endpoint, session)
    if (signal.aborted) return
    const known = new Map(approvals().map((approval) => [approval.approvalId, approval]))
    const ids = new Set(waiting.map((frame) => frame.approval_id))
    listed = new Set([...[...listed].filter((id) => known.has(id)), ...ids])
    closed = new Set([...closed].filter((id) => known.has(id)))
    for (const frame of waiting) restore(endpoint, frame, known.get(frame.approval_id))
    const unsure = [...known.values()].filter(
      ({ approvalId, status }) =>
        status !== 'allowed' &&
        status !== 'denied' &&
        !ids.has(approvalId) &&
        !closed.has(approvalId),
    )
    await Promise.all(unsure.map((approval) => reconcile(endpoint, approval, signal)))
  }
}
