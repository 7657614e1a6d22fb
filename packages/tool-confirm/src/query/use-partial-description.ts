'use client'
import { useContext } from 'react'
import type { CoveredPart } from '../core/rules/covered-part.ts'
import type { ToolCall } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import type { FieldHints } from '../core/words/fields.ts'
import { type Describe, DescribeContext, type Description } from '../react/provider/describe.ts'

type Tool = Omit<ToolCall, 'args'>

function unknownArgument(): never {
  throw new Error('This argument is not known here.')
}

/** Arguments that throw at a look at one whose value is not known: one of `unknown`, or else any other. */
function guarded(known: object, unknown?: string[]): object {
  const check = (name: string | symbol): void => {
    if (unknown ? unknown.includes(name as string) : !(name in known)) unknownArgument()
  }
  return new Proxy(known, {
    get: (_, name) => (check(name), Reflect.get(known, name)),
    has: (_, name) => (check(name), name in known),
    ownKeys: () => (unknown?.length === 0 ? Reflect.ownKeys(known) : unknownArgument()),
  })
}

function tryDescribe(
  describe: Describe | undefined,
  { toolName, server }: Tool,
  args: object,
): Description | undefined {
  try {
    return describe?.({ toolName, server, args })
  } catch {
    return undefined
  }
}

/**
 * What `describe` says about a call of which a list knows only some arguments. If it looks at any
 * other, its words could be wrong, and there are none.
 */
export function usePartialDescription(tool: Tool, known: object): Description {
  return tryDescribe(useContext(DescribeContext), tool, guarded(known)) ?? {}
}

/**
 * How `describe` labels the arguments of a rule, with the values that it pins where those are known.
 * A pick is described as a call that it covers: at its limits, and with its free arguments empty.
 */
export function useRuleFields(
  tool: Tool,
  part: CoveredPart | undefined,
  pins: unknown,
): FieldHints | undefined {
  const describe = useContext(DescribeContext)
  const known = { ...part?.units, ...(isRecord(pins) && pins), ...part?.upTo }
  if (part?.kind !== 'picked') return tryDescribe(describe, tool, guarded(known))?.fields
  const { free = [], pinned = [] } = part
  const unknown = pinned.filter((name) => !Object.hasOwn(known, name))
  function describeWith(empty: unknown): Description | undefined {
    const args = { ...Object.fromEntries(free.map((name) => [name, empty])), ...known }
    return tryDescribe(describe, tool, guarded(args, unknown))
  }
  return (describeWith('') ?? describeWith([]))?.fields
}
