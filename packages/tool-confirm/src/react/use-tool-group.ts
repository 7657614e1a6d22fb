'use client'
import { useMemo, useState, useSyncExternalStore } from 'react'
import { keyOf } from '../core/keys.ts'
import type { CallRef, Choice } from '../core/types.ts'
import { findChoice } from './choices.ts'
import { useKit } from './context.ts'
import { QUIET, watchGroup } from './watch-group.ts'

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
  /** Allows each unanswered member that had mounted buttons in this render. */
  allowAll: () => void
  /** Denies the same members, and those whose staged answer is an allow. */
  denyAll: () => void
}

interface Group extends Pick<ToolGroupState, 'open' | 'setOpen' | 'waiting'> {
  /** Changes whenever another member starts to wait. */
  arrivals: number
  answerAll: (effect: Choice['effect']) => void
}

/** The state that `ToolGroup` and `useToolGroup` share. */
export function useGroup(options: ToolGroupOptions): Group {
  const { scope, calls, defaultOpen = false } = options
  const { store, registry } = useKit()
  const members = useMemo(
    () =>
      JSON.stringify(
        calls.map((call) => ({ ...call, scope })),
        ['scope', 'approvalId', 'toolCallId', 'occurrence'],
      ),
    [scope, calls],
  )
  const group = useMemo(() => watchGroup(store, JSON.parse(members)), [store, members])
  const [waiting, arrivals] = useSyncExternalStore(group.subscribe, group.snapshot, () => QUIET)
  const [open, setOpen] = useState(defaultOpen)
  // Left open afterwards, so that it does not snap shut between two calls.
  if (waiting && !open) setOpen(true)

  function answerAll(effect: Choice['effect']): void {
    const shown = [...group.waiting]
      .flatMap(([ref, arrival]) => (arrival <= arrivals && store.get(ref)) || [])
      .filter((call) => registry.claims.has(keyOf(call)))
      .filter(({ status }) => status === 'pending' || effect === 'deny')
      .filter(({ choice }) => choice?.effect !== effect)
    // A batch leaves with its last answer, so no allow may still be staged by then.
    shown.forEach(store.undo)
    for (const call of shown) {
      const choice = findChoice(call.choices, effect)
      if (choice) void store.decide(call, choice.id)
    }
  }

  return { open, setOpen, waiting, arrivals, answerAll }
}

/** The behaviour of `ToolGroup`, for a host's own collapsible group. */
export function useToolGroup(options: ToolGroupOptions): ToolGroupState {
  const { open, setOpen, waiting, answerAll } = useGroup(options)
  return {
    open,
    setOpen,
    waiting,
    allowAll: () => answerAll('allow'),
    denyAll: () => answerAll('deny'),
  }
}
