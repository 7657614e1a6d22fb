import { callKey } from '../../core/approval/keys.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval, ApprovalRef } from '../../core/types.ts'

/**
 * Keeps `waiting` equal to a store's open approvals, in order of arrival, until the returned
 * function is called. `onChange` hears of each one that comes or goes. `counts` can leave some out.
 */
export function watchWaiting(
  store: ConfirmationStore,
  waiting: Map<string, ApprovalRef>,
  onChange: (key: string, ref: ApprovalRef) => void,
  counts: (approval: Approval) => boolean = () => true,
): () => void {
  function read({ scope, approvalId }: ApprovalRef): void {
    const ref = { scope, approvalId }
    const key = callKey(ref)
    const approval = store.get(ref)
    const open = !!approval && isOpen(approval.status) && counts(approval)
    if (open === waiting.has(key)) return
    if (open) waiting.set(key, ref)
    else waiting.delete(key)
    onChange(key, ref)
  }
  for (const ref of [...waiting.values(), ...store.list()]) read(ref)
  return store.watch(read)
}
