'use client'
import { useMemo, useState, useSyncExternalStore } from 'react'
import { findChoice } from '../../core/approval/choices.ts'
import { keyOf } from '../../core/approval/keys.ts'
import type { CallRef, Choice } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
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
  /** Allows each unanswered member that had mounted buttons in this render. */
  allowAll: () => void
  /** Denies the same members, and those whose staged answer is an allow. */
  denyAll: () => void
}

const NONE: CallRef[] = []

/** The behaviour of `ToolGroup`, for a host's own collapsible group. */
export const useToolGroup = ({
  scope,
  calls,
  defaultOpen = false,
}: ToolGroupOptions): ToolGroupState => {
  const { store, registry } = useKit()
  const refs = calls.map((call) => ({ ...call, scope }))
  // oxlint-disable-next-line react/exhaustive-deps -- the calls are compared by their keys
  const group = useMemo(() => watchGroup(store, refs), [store, refs.map(keyOf).join()])
  const waiting = useSyncExternalStore(...group, () => NONE)
  const [open, setOpen] = useState(defaultOpen)
  // Left open afterwards, so that it does not snap shut between two calls.
  if (waiting.length && !open) setOpen(true)

  const members = useMemo(() => {
    const answerAll = (effect: Choice['effect']) => (): void => {
      const shown = waiting
        .flatMap((ref) => store.get(ref) ?? [])
        .filter((call) => registry.claims.has(keyOf(call)))
        .filter(({ choice }) => choice?.effect !== effect && choice?.effect !== 'deny')
      // A batch leaves with its last answer, so no allow may still be staged by then.
      shown.forEach(store.undo)
      for (const call of shown) {
        const choice = findChoice(call.choices, effect)
        if (choice) void store.decide(call, choice.id)
      }
    }
    return { waiting: waiting.length, allowAll: answerAll('allow'), denyAll: answerAll('deny') }
  }, [store, registry, waiting])

  return { open, setOpen, ...members }
}
