'use client'
import { useMemo, useState, useSyncExternalStore } from 'react'
import { callKey } from '../../core/approval/keys.ts'
import type { CallRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { answerAll } from './answer-all.ts'
import { watchGroup } from './watch-group.ts'

/** Which calls make up a group. */
export interface ToolGroupOptions {
  /** The run that made the calls. */
  scope: string
  /** Each call's `approvalId`, or `toolCallId` and `occurrence`. May be written inline. */
  calls: readonly Omit<CallRef, 'scope'>[]
  /** Whether the group starts open while nothing waits. */
  defaultOpen?: boolean
}

interface ToolGroupState {
  /** Always true while a member waits. */
  open: boolean
  setOpen: (open: boolean) => void
  /** How many members wait. */
  waiting: number
  /** How many of those wait for this person: none for a viewer, and not a second person's. */
  toAnswer: number
  /** Allows each unanswered member that had mounted buttons in this render, no open edit and no danger. */
  allowAll: () => void
  /** Denies each such member, with its typed reason, and those whose staged answer is an allow. */
  denyAll: () => void
}

const NONE: CallRef[] = []

/** The behaviour of `ToolGroup`, for a host's own collapsible group. */
export function useToolGroup({
  scope,
  calls,
  defaultOpen = false,
}: ToolGroupOptions): ToolGroupState {
  const { store, registry, readOnly } = useKit()
  const refs = calls.map((call) => ({ ...call, scope }))
  const keys = refs.map(callKey).join()
  // oxlint-disable-next-line react/exhaustive-deps -- the calls are compared by their keys
  const group = useMemo(() => watchGroup(store, refs), [store, keys])
  const waiting = useSyncExternalStore(group.subscribe, group.getWaiting, () => NONE)
  const [open, setOpen] = useState(defaultOpen)
  // Left open afterwards, so that it does not snap shut between two calls.
  if (waiting.length > 0 && !open) setOpen(true)

  const members = useMemo(
    () => ({
      waiting: waiting.length,
      toAnswer: readOnly ? 0 : waiting.length - group.countForApprovers(),
      allowAll: () => answerAll({ store, registry, readOnly }, waiting, 'allow'),
      denyAll: () => answerAll({ store, registry, readOnly }, waiting, 'deny'),
    }),
    [store, registry, readOnly, group, waiting],
  )

  return { open, setOpen, ...members }
}
