import type { Limits } from './limits.ts'
import type { GateOptions, ToolPolicy } from './types.ts'

/** A gate's options, checked and with their defaults. */
export interface Settings extends Omit<GateOptions, 'store' | 'tools'> {
  /** The policy for a tool, which is empty for one that `tools` does not name. */
  policyOf: (toolName: string) => ToolPolicy
  limits: Limits
  timeoutMs: number
}
