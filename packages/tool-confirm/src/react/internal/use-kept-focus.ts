'use client'
import { createContext, type RefObject, useContext } from 'react'
import { holdsFocus } from './dom.ts'
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts'

/** Carries the element that takes focus from those below it, however the markup nests. */
export const FocusTarget = createContext<RefObject<HTMLElement | null> | undefined>(undefined)

/** If an element holds focus when it goes, hands focus to the part of the kit around it. */
export function useKeptFocus(ref: RefObject<HTMLElement | null>): void {
  const target = useContext(FocusTarget)
  useBrowserLayoutEffect(() => {
    const element = ref.current
    return () => {
      if (!element || !holdsFocus(element)) return
      const heir = target?.current ?? element.parentElement?.closest<HTMLElement>('[tabindex]')
      heir?.focus({ preventScroll: true })
    }
  }, [ref, target])
}
