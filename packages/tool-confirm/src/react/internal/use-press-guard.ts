'use client'
import { type DOMAttributes, type MouseEvent, type RefObject, useRef } from 'react'
import { useKit } from '../provider/context.ts'
import type { Registry } from '../provider/registry.ts'
import { rootOf } from './dom.ts'
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts'

const POINTER_EVENTS = ['pointermove', 'pointerup'] as const

/** The guarded elements that the stylesheet covers during their delay: all but single choices. */
const covered = new WeakSet<EventTarget>()

/** Keeps the pointer's last move or release in the registry, until the returned function is called. */
export function trackPointer(registry: Registry): () => void {
  // Copied now: a test tool's fake clock stamps an event only when its time is first read.
  function note({ x, y, timeStamp, pointerType, view }: PointerEvent): void {
    registry.pointer = { x, y, timeStamp, pointerType, view }
  }
  return registry.views.inEach((view) => {
    for (const type of POINTER_EVENTS) view.addEventListener(type, note, true)
    return () => {
      for (const type of POINTER_EVENTS) view.removeEventListener(type, note, true)
    }
  })
}

/** The guard against accidental presses on one element. */
export interface PressGuard<Element> {
  /** For the element. They stop an accidental click before it reaches any handler within. */
  props: DOMAttributes<HTMLElement> & { ref: RefObject<Element | null> }
  isAccident: (click: MouseEvent) => boolean
}

/**
 * Ignores a real pointer press just after an element appears, after `subject` changes, or after it
 * moves under the pointer. Keys and scripted clicks always work.
 */
export function usePressGuard<Element extends HTMLElement = HTMLDivElement>(
  subject?: unknown,
): PressGuard<Element> {
  const { registry, armDelayMs } = useKit()
  const ref = useRef<Element>(null)
  /** Set for as long as the delay lasts. */
  const delay = useRef<ReturnType<typeof setTimeout>>(undefined)
  const pressedEarly = useRef(false)

  function startDelay(): void {
    if (!armDelayMs) return
    const element = ref.current
    registry.views.note(element)
    if (element && !element.hasAttribute('data-choice')) covered.add(element)
    element?.setAttribute('data-arming', '')
    clearTimeout(delay.current)
    delay.current = setTimeout(() => {
      delay.current = undefined
      element?.removeAttribute('data-arming')
    }, armDelayMs)
  }
  // oxlint-disable-next-line react/exhaustive-deps -- only a new subject starts the delay again
  useBrowserLayoutEffect(startDelay, [subject])

  function isAccident({ detail: presses, isTrusted }: MouseEvent): boolean {
    const byKeyOrScript = presses === 0 || !isTrusted
    if (byKeyOrScript || !armDelayMs) return false
    return presses > 1 || pressedEarly.current || delay.current !== undefined
  }

  return {
    isAccident,
    props: {
      ref,
      onPointerOver({ target, relatedTarget, timeStamp, nativeEvent }) {
        const last = registry.pointer
        const coverWasLifted =
          relatedTarget &&
          covered.has(relatedTarget) &&
          (relatedTarget as Node).contains(target as Node)
        if (!last || last.view !== nativeEvent.view || coverWasLifted) return
        // A finger is not there between taps.
        if (last.pointerType === 'touch' && timeStamp - last.timeStamp > armDelayMs) return
        // The pointer was here already, so it is the target that has moved.
        if (rootOf(target as Element).elementFromPoint?.(last.x, last.y) === target) startDelay()
      },
      onPointerDown() {
        pressedEarly.current = delay.current !== undefined
      },
      onClickCapture(event) {
        if (!isAccident(event)) return
        event.stopPropagation()
        // A checkbox would tick itself, and show a value that its form never heard of.
        event.preventDefault()
      },
    },
  }
}
