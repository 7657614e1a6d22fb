'use client'
import { useState } from 'react'
import { keyOf } from '../../core/approval/keys.ts'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval, CallRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { claim } from '../provider/registry.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { useCall } from './use-call.ts'

interface ApprovalHandle {
  /** `undefined` for a call that is not gated. */
  approval: Approval | undefined
  /** Answers with one of `approval.choices`. Never rejects: a failure lands in `approval.error`. */
  decide: (choiceId: string, details?: { reason?: string; editedArgs?: unknown }) => Promise<void>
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
  const key = approval && isOpen(approval.status) && keyOf(approval)
  useBrowserLayoutEffect(
    () => (key && element ? claim(registry, key, element) : undefined),
    [registry, key, element],
  )
  return {
    approval,
    decide: async (choiceId, details) => approval && store.decide(approval, choiceId, details),
    undo: () => approval && store.undo(approval),
    retry: async () => approval && store.retry(approval),
    ref,
  }
}
