'use client'
import { useState } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { AnswerDetails, Approval, CallRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { useCall } from './use-call.ts'

interface ApprovalHandle {
  /** `undefined` for a call that is not gated. */
  approval: Approval | undefined
  /** Answers with one of `approval.choices`. Never rejects: a failure lands in `approval.error`. */
  decide: (choiceId: string, details?: AnswerDetails) => Promise<void>
  undo: () => void
  retry: () => Promise<void>
  /** Attach to the element that holds your buttons, so `PendingApprovals` adds no second set. */
  ref: (element: HTMLElement | null) => void
}

/** One call's approval and the ways to answer it, for building other controls. */
export function useApproval(call: CallRef): ApprovalHandle {
  const { store, registry } = useKit()
  const approval = useCall(call)
  const [element, ref] = useState<HTMLElement | null>(null)
  const { scope } = call
  const waitingId = approval && isOpen(approval.status) ? approval.approvalId : undefined
  useBrowserLayoutEffect(() => {
    if (!waitingId || !element) return undefined
    return registry.claim({ call: { scope, approvalId: waitingId }, element })
  }, [registry, scope, waitingId, element])
  return {
    approval,
    decide: async (choiceId, details) => approval && store.decide(approval, choiceId, details),
    undo: () => approval && store.undo(approval),
    retry: async () => approval && store.retry(approval),
    ref,
  }
}
