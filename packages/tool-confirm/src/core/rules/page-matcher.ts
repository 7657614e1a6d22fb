// All that a page needs in order to read a call or to match one.
import type { DeclaredCall, Reach } from '../types.ts'
import { type Grant, grantOf as readCall } from './grants.ts'

export { findAllow, narrowedBy } from './matcher.ts'
export { pickedRule } from './picked.ts'

/** A call's grant, with a copy of its arguments: the host may yet change the object that holds them. */
export function grantOf(call: DeclaredCall, hostReach?: Reach): Grant {
  const grant = readCall(call, hostReach)
  try {
    return { ...grant, fields: grant.fields && JSON.parse(JSON.stringify(grant.fields)) }
  } catch {
    // What JSON cannot spell, such as a bigint, cannot be pinned.
    return { ...grant, fields: undefined }
  }
}
