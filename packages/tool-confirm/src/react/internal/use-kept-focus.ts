'use client'
import type { RefObject } from 'react'
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts'

/** If an element holds focus when it goes, hands focus to the part of the kit around it. */
export const useKeptFocus = (ref: RefObject<HTMLElement | null>): void => {
  useBrowserLayoutEffect(() => {
    const element = ref.current!
    return () => {
      if (!element.contains(document.activeElement)) return
      element.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })
    }
  }, [ref])
}
