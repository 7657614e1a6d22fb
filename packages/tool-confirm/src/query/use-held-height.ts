'use client'
import { type RefObject, useEffect } from 'react'
import type { ApprovalRef } from '../core/types.ts'
import { useKit } from '../react/provider/context.ts'

/** Whether an answer's button below an item may be about to be pressed. A finger gives no warning. */
function mayBePressedBelow(item: Element, inbox: Element): boolean {
  const last = [...inbox.querySelectorAll('[data-choice]')].at(-1)
  if (!last || item.compareDocumentPosition(last) !== Node.DOCUMENT_POSITION_FOLLOWING) return false
  return inbox.matches(':hover') || globalThis.matchMedia?.('(any-pointer: coarse)').matches
}

/**
 * Keeps an item from moving the buttons below it when its call changes: it does not shrink, and it
 * does not grow while the pointer is on another. It lets go when the mouse leaves the inbox.
 */
export function useHeldHeight(ref: RefObject<HTMLElement | null>, call: ApprovalRef): void {
  const { store } = useKit()
  useEffect(() => {
    const item = ref.current
    const inbox = item?.closest<HTMLElement>('[data-tool-confirm="inbox"]')
    if (!item || !inbox) return undefined
    const { style } = item

    // The store tells its listeners before React draws the change.
    const stop = store.subscribe(call, () => {
      if (!mayBePressedBelow(item, inbox)) return
      style.minHeight = `${item.getBoundingClientRect().height}px`
      if (inbox.matches(':hover') && !item.matches(':hover')) style.maxHeight = style.minHeight
    })
    function letGrow(): void {
      style.maxHeight = ''
    }
    function letGo({ pointerType }: PointerEvent): void {
      letGrow()
      if (pointerType === 'mouse') style.minHeight = ''
    }

    item.addEventListener('pointerenter', letGrow)
    inbox.addEventListener('pointerleave', letGo)
    return () => {
      stop()
      item.removeEventListener('pointerenter', letGrow)
      inbox.removeEventListener('pointerleave', letGo)
    }
  }, [ref, store, call])
}
