import { outerOf } from './dom.ts'

function isFoldedAway(element: Element, child: Element | undefined): boolean {
  if (!child) return false
  return element.matches('details:not([open])') && !child.matches('summary')
}

/**
 * Whether a person can get to an element by scrolling alone, with nothing to expand first. A
 * transparent one may be about to fade in, so it counts as hidden only once it `hasSettled`.
 */
export function isShown(element: HTMLElement, hasSettled = false): boolean {
  if (!element.isConnected || /hidden|collapse/.test(getComputedStyle(element).visibility)) {
    return false
  }
  const { body } = element.ownerDocument
  let box = element.getBoundingClientRect()
  let child: Element | undefined
  for (let outer: Element | undefined = element; outer && outer !== body;) {
    const style = getComputedStyle(outer)
    const collapsed = style.display === 'none' || style.contentVisibility === 'hidden'
    if (collapsed || (hasSettled && style.opacity === '0') || isFoldedAway(outer, child))
      return false
    // Without layout, as in jsdom, every box is empty and says nothing.
    if (box.height > 0 && /hidden|clip|auto|scroll/.test(style.overflowY)) {
      const frame = outer.getBoundingClientRect()
      if (frame.height < 2 || frame.width < 2) return false
      const middle = box.top + Math.min(box.height, 32) / 2
      const clips = /hidden|clip/.test(style.overflowY)
      if (clips && (middle < frame.top || middle > frame.bottom)) return false
      box = frame
    }
    // No ancestor clips a fixed element, though one can still remove it.
    if (style.position === 'fixed') return element.checkVisibility?.() ?? true
    child = outer
    outer = outerOf(outer)
  }
  return true
}
