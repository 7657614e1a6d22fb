'use client'
import { useContext } from 'react'
import type { ToolCall } from '../core/types.ts'
import { DescribeContext, type Description } from '../react/provider/describe.ts'

function unknownArgument(): never {
  throw new Error('This argument is not known here.')
}

/**
 * What `describe` says about a call of which a list knows only some arguments. If it looks at any
 * other, its words could be wrong, and there are none.
 */
export function usePartialDescription(
  { toolName, server }: Omit<ToolCall, 'args'>,
  known: object,
): Description {
  const describe = useContext(DescribeContext)
  const args = new Proxy(known, {
    get: (_, name) => (name in known ? Reflect.get(known, name) : unknownArgument()),
    has: (_, name) => name in known || unknownArgument(),
    ownKeys: unknownArgument,
  })
  try {
    return describe?.({ toolName, server, args }) ?? {}
  } catch {
    return {}
  }
}
