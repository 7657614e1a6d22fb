'use client'
import { createContext, useContext, useMemo } from 'react'
import { removes } from '../../core/rules/removes.ts'
import type { Approval, ToolCall } from '../../core/types.ts'
import { parsed } from '../../core/values.ts'
import type { FieldHints } from '../../core/words/fields.ts'
import { argsToRun } from '../text/call-text.ts'

/** What a host says about a call. */
export interface Description {
  /** In plain words. It goes above the arguments, and never in their place. */
  title?: string
  /** The call looks dangerous, and only its own button allows it. */
  danger?: boolean
  /** Labels, money and units, by argument name and in the order in which they show. */
  fields?: FieldHints
}

/** Describes a call that has an approval. */
export type Describe = (call: ToolCall) => Description | undefined

/** Apart from the kit, so that a function written inline does not render every part again. */
export const DescribeContext = createContext<Describe | undefined>(undefined)

/** What a host's function says about a call. Never throws. */
export function describeCall(
  describe: Describe,
  { toolName, server, args }: ToolCall,
): Description {
  try {
    return describe({ toolName, server, args: parsed(args) }) ?? {}
  } catch (error) {
    // A model can send arguments of any shape, and an odd one must not make a call look safe.
    console.error('tool-confirm: describe threw, so the call counts as dangerous.', error)
    return { danger: true }
  }
}

/** What the provider's `describe` says about a call. A destructive tool is dangerous in any case. */
export function useDescription(approval: Approval | undefined): Description {
  const describe = useContext(DescribeContext)
  return useMemo(() => {
    if (!approval) return {}
    const { toolName, declaration } = approval
    const said = describe ? describeCall(describe, { ...approval, args: argsToRun(approval) }) : {}
    const isDestructive = declaration?.annotations?.destructiveHint || removes(toolName)
    return isDestructive ? { ...said, danger: true } : said
  }, [describe, approval])
}
