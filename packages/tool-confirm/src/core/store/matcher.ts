// All that a store needs only once it reads a call. Hooks load it on demand.
import { type Grant, grantOf as readCall } from '../rules/grants.ts'
import { attempt } from '../rules/unsure.ts'
import type { DeclaredCall, Reach } from '../types.ts'

export { findAllow, narrowedBy } from '../rules/matcher.ts'
export { pickedRule } from '../rules/picked.ts'
export { completeOffers } from './complete-offers.ts'
export { countUses, lessFollowers } from './counting.ts'
export { localPicks, renewPicks, whyNotRemembered } from './picking.ts'

/** A call's grant, with a copy of its arguments: the host may yet change the object that holds them. */
export function grantOf(call: DeclaredCall, hostReach?: Reach): Grant {
  const grant = readCall(call, hostReach)
  // What JSON cannot spell, such as a bigint, cannot be pinned.
  return {
    ...grant,
    fields: grant.fields && attempt(() => JSON.parse(JSON.stringify(grant.fields))),
  }
}
