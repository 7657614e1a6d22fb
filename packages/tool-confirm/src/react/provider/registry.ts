import { createStore, type StoreApi } from 'zustand/vanilla'
import { addUnder } from '../../core/approval/keys.ts'

/** What one provider knows about the page, which the store does not. */
export interface Registry {
  /** The mounted buttons of each open approval, by its key. */
  claims: Map<string, Set<HTMLElement>>
  /** The key of the approval whose claims changed last. */
  claimed: StoreApi<{ key?: string }>
  /** The pointer's last move or release. */
  pointer?: Pick<PointerEvent, 'x' | 'y' | 'timeStamp' | 'pointerType'>
}

/** Makes an empty registry. */
export const createRegistry = (): Registry => ({
  claims: new Map(),
  claimed: createStore(() => ({})),
})

/** Records that an element holds an approval's buttons, until the returned function is called. */
export const claim = (
  { claims, claimed }: Registry,
  key: string,
  element: HTMLElement,
): (() => void) => {
  const remove = addUnder(claims, key, element)
  claimed.setState({ key })
  return () => {
    remove()
    claimed.setState({ key })
  }
}
