'use client'
import { useCallback, useSyncExternalStore } from 'react'
import type { ApprovalRef, Draft } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'

/** One field of what the person has typed on a call. A change of another renders nothing. */
export function useDraft<Field extends keyof Draft>(
  { scope, approvalId }: ApprovalRef,
  field: Field,
): [value: Draft[Field], setValue: (value: Draft[Field]) => void] {
  const { drafts } = useKit().store
  const subscribe = useCallback(
    (listener: () => void) => drafts.subscribe({ scope, approvalId }, listener),
    [drafts, scope, approvalId],
  )
  const setValue = useCallback(
    (value: Draft[Field]) => drafts.set({ scope, approvalId }, { [field]: value }),
    [drafts, scope, approvalId, field],
  )
  const read = (): Draft[Field] => drafts.get({ scope, approvalId })[field]
  return [useSyncExternalStore(subscribe, read, read), setValue]
}
