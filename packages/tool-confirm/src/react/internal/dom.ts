/** The shadow root or document that an element is in. */
export function rootOf(element: Element): DocumentOrShadowRoot {
  return element.isConnected ? (element.getRootNode() as ShadowRoot) : element.ownerDocument
}

/** Whether focus is on or in an element, in whichever root or window that is. */
export function holdsFocus(element: Element): boolean {
  return element.contains(rootOf(element).activeElement)
}

/** The element that another is drawn inside, through slots and out of shadow roots. */
export function outerOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host
}
