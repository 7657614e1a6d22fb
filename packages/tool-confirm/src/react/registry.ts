/** What one provider knows about the page, which the store does not. */
export interface Registry {
  /** The mounted button rows of each open approval, by its key. */
  claims: Map<string, Set<HTMLElement>>
  /** Called with an approval's key when its claims change. */
  claimListeners: Set<(key: string) => void>
  /** The ids of the rules revoked from a card. */
  revoked: Set<string>
  /** Fires an event named after a rule's id when it is revoked. */
  revocations: EventTarget
  /** Where the pointer last was. */
  pointer?: { x: number; y: number; time: number; touch: boolean }
}

/** Makes an empty registry. */
export function createRegistry(): Registry {
  return {
    claims: new Map(),
    claimListeners: new Set(),
    revoked: new Set(),
    revocations: new EventTarget(),
  }
}

/** Records that an element holds an approval's buttons, until the returned function is called. */
export function claim(
  { claims, claimListeners }: Registry,
  key: string,
  element: HTMLElement,
): () => void {
  const elements = claims.get(key) ?? new Set()
  const notify = (): void => claimListeners.forEach((listener) => listener(key))
  claims.set(key, elements.add(element))
  notify()
  return () => {
    elements.delete(element)
    if (!elements.size) claims.delete(key)
    notify()
  }
}
