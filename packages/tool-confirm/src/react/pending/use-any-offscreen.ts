'use client'
import { useEffect, useState } from 'react'
import { choiceButtonsOf, type Registry } from '../provider/registry.ts'

/** No screen holds more waiting calls than this. */
const MAX_IN_VIEW = 20

/** Whether any of these calls has its buttons out of view. `version` changes when the page may have. */
export function useAnyOffscreen(
  registry: Registry,
  waiting: ReadonlyMap<string, unknown> | undefined,
  version: number,
): boolean {
  const [anyOffscreen, setAnyOffscreen] = useState(false)
  useEffect(() => {
    if (!waiting || waiting.size > MAX_IN_VIEW) return undefined
    const inView = new Map<Element, boolean>()
    const targets = [...waiting.keys()].map((key) =>
      [...registry.claims.get(key)].flatMap((claim) => {
        // Any of them may be hidden, as Allow is by an open edit.
        const buttons = choiceButtonsOf(claim)
        return buttons.length > 0 ? buttons : claim.element
      }),
    )
    function note(entries: IntersectionObserverEntry[]): void {
      for (const { target, isIntersecting } of entries) inView.set(target, isIntersecting)
      setAnyOffscreen(targets.some((places) => places.every((at) => inView.get(at) === false)))
    }
    const observers = targets.flat().map((target) => {
      const Observer = target.ownerDocument.defaultView?.IntersectionObserver
      const observer = Observer && new Observer(note, { threshold: 0.5 })
      observer?.observe(target)
      return observer
    })
    return () => observers.forEach((observer) => observer?.disconnect())
  }, [registry, waiting, version])
  return anyOffscreen || (waiting?.size ?? 0) > MAX_IN_VIEW
}
