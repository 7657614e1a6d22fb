import type { ChatRequestOptions } from 'ai'

/** Enough for anyone's waiting calls. The oldest go first. */
const MAX_KEPT = 200

// In the module, because a visit to another chat can unmount the hook, and its store with it.
const byApprovalId = new Map<string, ChatRequestOptions>()

/** Keeps the request options of a step's turn while it waits, under the id of its first call. */
export function keepOptions(approvalId: string, options: ChatRequestOptions): void {
  byApprovalId.set(approvalId, options)
  const [oldest] = byApprovalId.keys()
  if (byApprovalId.size > MAX_KEPT) byApprovalId.delete(oldest!)
}

/** The options that were kept for a step. */
export function keptOptions(approvalId: string): ChatRequestOptions | undefined {
  return byApprovalId.get(approvalId)
}

/** Lets go of the options of a step that has ended. */
export function forgetOptions(approvalId: string): void {
  byApprovalId.delete(approvalId)
}
