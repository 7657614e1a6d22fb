'use client'
import { type RefObject, useEffect } from 'react'
import type { ApprovalRef } from '../core/types.ts'
import { useKit } from '../react/provider/context.ts'

/**
 * Keeps a list item from moving the items below it when its call changes: it does not shrink, and
 * it does not grow while the pointer is on another. It lets go when the mouse leaves the list.
 */
export function useHeldHeight(ref: RefObject<HTMLElement | null>, call: ApprovalRef): void {
  const { store } = useKit()
  useEffect(() => {
    const item = ref.current
    const list = item?.parentElement
    if (!item || !list) return undefined
    const { style } = item

    // The store tells its listeners before React draws the change.
    const stop = store.subscribe(call, () => {
      style.minHeight = `${item.getBoundingClientRect().height}px`
      if (list.matches(':hover') && !item.matches(':hover')) style.maxHeight = style.minHeight
    })
    function letGrow(): void {
      style.maxHeight = ''
    }
    function letGo({ pointerType }: PointerEvent): void {
      letGrow()
      if (pointerType === 'mouse') style.minHeight = ''
    }

    item.addEventListener('pointerenter', letGrow)
    list.addEventListener('pointerleave', letGo)
    return () => {
      stop()
      item.removeEventListener('pointerenter', letGrow)
      list.removeEventListener('pointerleave', letGo)
    }
  }, [ref, store, call])
}
