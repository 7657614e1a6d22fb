'use client'
import { useCallback, useMemo, useSyncExternalStore } from 'react'
import type { ToolPart } from '../core/tool-part.ts'
import { useKit } from '../react/provider/context.ts'

/** A part as its card shows it. One that is under way is interrupted while its run is cut off. */
export function useShownPart(scope: string, part: ToolPart): ToolPart {
  const { store } = useKit()
  const isUnderWay = part.state === 'preparing' || part.state === 'started'
  const subscribe = useCallback(
    (listener: () => void) => (isUnderWay ? store.watchRun(scope, listener) : () => {}),
    [store, scope, isUnderWay],
  )
  const isCutOff = useSyncExternalStore(
    subscribe,
    () => isUnderWay && store.isCutOff(scope),
    () => false,
  )
  return useMemo(() => (isCutOff ? { ...part, state: 'interrupted' } : part), [part, isCutOff])
}
