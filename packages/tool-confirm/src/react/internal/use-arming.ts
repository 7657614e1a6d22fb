'use client'
import { type ComponentProps, type RefObject, useRef } from 'react'
import { useKit } from '../provider/context.ts'
import type { Registry } from '../provider/registry.ts'
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts'

/** Keeps the pointer's last move or release in the registry, until the returned function is called. */
export const trackPointer = (registry: Registry): (() => void) => {
  const types = ['pointermove', 'pointerup'] as const
  // Copied now: a test tool's fake clock stamps an event only when its time is first read.
  const note = ({ x, y, timeStamp, pointerType }: PointerEvent): void => {
    registry.pointer = { x, y, timeStamp, pointerType }
  }
  types.forEach((type) => addEventListener(type, note, true))
  return () => types.forEach((type) => removeEventListener(type, note, true))
}

/**
 * Props for an element whose buttons ignore a real pointer press just after they appear, after
 * `subject` changes, or after they move under the pointer. Keys and scripted clicks always work.
 */
export const useArming = (
  subject?: unknown,
): ComponentProps<'div'> & { ref: RefObject<HTMLDivElement | null> } => {
  const { registry, armDelayMs } = useKit()
  const ref = useRef<HTMLDivElement>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  const pressedEarly = useRef(false)
  const isArming = (): boolean => 'arming' in ref.current!.dataset

  // The stylesheet covers the element meanwhile, which makes browser test tools wait for it.
  const startArming = (): void => {
    const dataset = ref.current?.dataset
    if (!dataset || !armDelayMs) return
    dataset.arming = ''
    clearTimeout(timer.current)
    timer.current = setTimeout(() => delete dataset.arming, armDelayMs)
  }
  // oxlint-disable-next-line react/exhaustive-deps -- only a new subject starts the delay again
  useBrowserLayoutEffect(startArming, [subject])

  return {
    ref,
    onPointerOver({ target, relatedTarget, timeStamp }) {
      const last = registry.pointer
      // Coming from the element itself is only its cover being lifted.
      if (!last || relatedTarget === ref.current) return
      // A finger is not there between taps.
      if (last.pointerType === 'touch' && timeStamp - last.timeStamp > armDelayMs) return
      // The pointer was here already, so it is the target that has moved.
      if (document.elementFromPoint?.(last.x, last.y) === target) startArming()
    },
    onPointerDown() {
      pressedEarly.current = isArming()
    },
    onClickCapture(event) {
      // `detail` counts presses: 0 for a key, 2 for the second half of a double click.
      const early = event.detail > 1 || (event.detail && (pressedEarly.current || isArming()))
      if (early && armDelayMs && event.isTrusted) event.stopPropagation()
    },
  }
}
