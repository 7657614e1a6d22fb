import type { Claim } from './call/claim-scope.ts'
import { createMask, type Mask } from './errors.ts'
import { DEFAULT_LIMITS, type Limits } from './limits.ts'
import type { RunKey } from './stores/contract.ts'
import type { Gate } from './types.ts'

/** What `withGate` needs of a gate beyond its API. */
export interface Internals {
  claimScope?: (run: RunKey) => Promise<Claim>
  limits: Limits
  mask: Mask
}

/** Their key on a gate. A host that wraps a gate by spreading it keeps them. */
export const INTERNALS: unique symbol = Symbol('internals')

/** A gate as `createGate` makes it. */
export type OwnGate = Gate & { [INTERNALS]?: Internals }

/** A gate's internals. One that a host has built itself gets the defaults, and claims no scope. */
export function internalsOf(gate: OwnGate): Internals {
  return gate[INTERNALS] ?? { limits: DEFAULT_LIMITS, mask: createMask(undefined) }
}
