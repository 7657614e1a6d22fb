import type { ChatRequestOptions } from 'ai'

/** Enough for anyone's waiting calls. The oldest go first. */
const MAX_KEPT = 200

// In the module, because a visit to another chat can unmount the hook, and its store with it.
const byApprovalId = new Map<string, ChatRequestOptions>()

/** Keeps the request options of a call's turn while the call waits. */
export function keepOptions(approvalId: string, options: ChatRequestOptions): void {
  byApprovalId.set(approvalId, options)
  const [oldest] = byApprovalId.keys()
  if (byApprovalId.size > MAX_KEPT) byApprovalId.delete(oldest!)
}

/** The options that were kept for a call. */
export function keptOptions(approvalId: string): ChatRequestOptions | undefined {
  return byApprovalId.get(approvalId)
}

/** Lets go of the options of a call that has ended. */
export function forgetOptions(approvalId: string): void {
  byApprovalId.delete(approvalId)
}
