import type { MutableRefObject, Ref, RefCallback } from 'react'

type Props = Record<string, unknown>
type Handler = (...args: unknown[]) => void

function mergeValue(name: string, earlier: unknown, later: unknown): unknown {
  if (earlier === undefined || later === undefined) return later === undefined ? earlier : later
  if (name === 'className') return `${earlier as string} ${later as string}`
  if (name === 'style') return { ...(earlier as object), ...(later as object) }
  if (!/^on[A-Z]/.test(name)) return later
  return (...args: unknown[]): void => {
    ;(earlier as Handler | null)?.(...args)
    ;(later as Handler | null)?.(...args)
  }
}

/** Joins class names, styles and handlers. Of any other prop, the last that is defined wins. */
export function mergeProps(...all: object[]): Props {
  const merged: Props = {}
  for (const props of all) {
    for (const [name, value] of Object.entries(props)) {
      merged[name] = mergeValue(name, merged[name], value)
    }
  }
  return merged
}

/** One ref that sets them all. It honours the clean-up that a ref may return in React 19. */
export function mergeRefs<Element>(...refs: (Ref<Element> | undefined)[]): RefCallback<Element> {
  let detachers: (() => void)[] = []

  function attach(ref: Ref<Element> | undefined, element: Element): () => void {
    if (typeof ref === 'function') {
      const cleanUp = ref(element)
      return typeof cleanUp === 'function' ? cleanUp : () => ref(null)
    }
    const holder = (ref ?? {}) as MutableRefObject<Element | null>
    holder.current = element
    return () => (holder.current = null)
  }

  return (element) => {
    for (const detach of detachers) detach()
    detachers = element ? refs.map((ref) => attach(ref, element)) : []
  }
}
