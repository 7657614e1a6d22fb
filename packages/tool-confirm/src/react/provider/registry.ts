import { callKey } from '../../core/approval/keys.ts'
import { SetMap } from '../../core/set-map.ts'
import { createNotifier } from '../../core/store/notifier.ts'
import type { ApprovalRef } from '../../core/types.ts'
import { isShown } from '../internal/is-shown.ts'
import { createViews, type Views } from './views.ts'

/** That some place on the page holds an approval's buttons, or its record. */
export interface Claim {
  call: ApprovalRef
  /** Holds the buttons, or is the focus target of those that register in `choices`. */
  element: HTMLElement
  /** The mounted `Choice` parts, wherever in the page they are. Headless controls have none. */
  choices?: ReadonlySet<HTMLElement>
  /** The host describes the call as dangerous. */
  danger?: boolean
  /** It holds the record. */
  ended?: boolean
}

/** What one provider knows about the page, which the store does not. */
export interface Registry {
  /** The claims on each open approval, by its key. */
  claims: SetMap<string, Claim>
  /** The same, for approvals that have ended. */
  records: SetMap<string, Claim>
  /** Adds a claim, until the returned function is called. */
  claim: (claim: Claim) => () => void
  /** The listener gets the key of each approval whose claims change. */
  onClaims: (listener: (key: string) => void) => () => void
  /** The ids of the rules that have been revoked from this page. */
  revoked: ReadonlySet<string>
  noteRevoked: (id: string) => void
  onRevoked: (listener: () => void) => () => void
  views: Views
  /** The pointer's last move or release. */
  pointer?: Pick<PointerEvent, 'x' | 'y' | 'timeStamp' | 'pointerType' | 'view'>
}

/** Makes an empty registry. */
export function createRegistry(): Registry {
  const { listen, tell } = createNotifier<object, string>({})
  const revoked = new Set<string>()
  const claims = new SetMap<string, Claim>()
  const records = new SetMap<string, Claim>()
  const views = createViews()

  return {
    claims,
    records,
    views,
    claim(claim) {
      const key = callKey(claim.call)
      const held = claim.ended ? records : claims
      views.note(claim.element)
      held.add(key, claim)
      tell('claims', key)
      return () => {
        held.delete(key, claim)
        tell('claims', key)
      }
    },
    onClaims: (listener) => listen('claims', listener),
    revoked,
    noteRevoked(id) {
      revoked.add(id)
      tell('revoked', id)
    },
    onRevoked: (listener) => listen('revoked', listener),
  }
}

/** Whether a person can get to a claim's buttons by scrolling alone. */
export function isReachable({ element, choices }: Claim, hasSettled = false): boolean {
  return [...(choices ?? [element])].some((place) => isShown(place, hasSettled))
}

/** The buttons of a claim that name their choice. */
export function choiceButtonsOf({ element, choices }: Claim): HTMLElement[] {
  return [...(choices ?? element.querySelectorAll<HTMLElement>('[data-choice]'))]
}
