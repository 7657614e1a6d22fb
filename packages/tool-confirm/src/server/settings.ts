import type { Declared } from '../core/declaration.ts'
import type { Mask } from './errors.ts'
import type { Limits } from './limits.ts'
import type { GateOptions, ToolPolicy } from './types.ts'

/** What all the entries of `tools` that match a tool say of it. */
export interface MergedPolicy extends ToolPolicy {
  /** The `approvers` of the wider keys. A second person needs a role from each list. */
  widerApprovers?: (readonly string[])[]
  /** The key that `approvers` comes from. */
  approversKey?: string
}

/** A gate's options, checked and with their defaults. */
export interface Settings extends Omit<GateOptions, 'store' | 'tools' | 'declare' | 'onError'> {
  declared: Declared
  /** The policy for a tool, which is empty for one that `tools` does not name. */
  policyOf: (toolName: string) => MergedPolicy
  mask: Mask
  limits: Limits
  timeoutMs: number
  /** How long a call waits for a second person. */
  approverTimeoutMs: number
  /** The `approvers` of each key of `tools` that has any. */
  approversByKey: [key: string, roles: readonly string[]][]
}
