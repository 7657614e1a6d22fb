import { asSchema, jsonSchema, type Tool } from 'ai'
import { isRecord, stableJson } from '../../core/values.ts'
import { own } from './host-policy.ts'
import type { Turn } from './ticket.ts'

/** Whether a value is the same after a trip through JSON. */
export function isJson(value: unknown): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true
  if (typeof value !== 'object') return Number.isFinite(value)
  if (Array.isArray(value)) return value.every(isJson)
  const isPlain =
    Object.prototype.toString.call(value) === '[object Object]' && !('toJSON' in value)
  return isPlain && Object.values(value).every((field) => field === undefined || isJson(field))
}

/** A transform need not accept its own output, and the gate's record vouches for this input. */
function isResumed({ isResuming, tickets }: Turn, toolName: string, input: unknown): boolean {
  const json = isResuming && stableJson(input)
  return (
    isResuming &&
    tickets.some(({ call }) => call.toolName === toolName && stableJson(call.input) === json)
  )
}

/**
 * The option `experimental_refineToolInput`, which leaves an allowed input as it is. The SDK refines
 * a resumed call again, and would refuse an edit that this changes.
 */
export function refinedOnce(turn: Turn): object {
  const entries = Object.entries(turn.refinements ?? {}).map(([toolName, refine]) => [
    toolName,
    refine && ((input: unknown) => (isResumed(turn, toolName, input) ? input : refine(input))),
  ])
  return Object.fromEntries(entries)
}

/** What one pass made of a value, wherever a second pass agrees, and otherwise the value itself. */
function settled(typed: unknown, once: unknown, twice: unknown): unknown {
  if (stableJson([once]) === stableJson([twice])) return once
  if (!isRecord(typed) || !isRecord(once) || !isRecord(twice)) return typed
  return Object.fromEntries(
    Object.keys(once).map((name) => [name, settled(typed[name], once[name], twice[name])]),
  )
}

/**
 * A person's edit as the host's refinement leaves it, which may trim, cap or fix a value. What they
 * edited was refined already, so a change that adds up with each pass, such as a prefix, is left out.
 */
export async function refinedEdit(
  { refinements = {} }: Turn,
  toolName: string,
  editedArgs: unknown,
): Promise<unknown> {
  const refine = own(refinements, toolName)
  if (!refine || editedArgs === undefined) return editedArgs
  const once = await refine(structuredClone(editedArgs))
  return settled(editedArgs, once, await refine(structuredClone(once)))
}

/**
 * A tool's input schema, changed so that the card, the gate and the history hold JSON. Where the
 * schema gives something else, such as a `Date`, they hold what the model wrote.
 */
export function jsonInputSchema(turn: Turn, toolName: string, tool: Tool): Tool['inputSchema'] {
  const schema = asSchema(tool.inputSchema)

  return jsonSchema(() => schema.jsonSchema, {
    async validate(input) {
      if (!schema.validate || isResumed(turn, toolName, input))
        return { success: true, value: input }
      const checked = await schema.validate(input)
      return checked.success && !isJson(checked.value) ? { success: true, value: input } : checked
    },
  })
}

/** The value that the plain SDK would hand to a tool, for an input that `jsonInputSchema` gave. */
export async function toolValue(tool: Tool | undefined, input: unknown): Promise<unknown> {
  try {
    const checked = tool && (await asSchema(tool.inputSchema).validate?.(input))
    return checked?.success && !isJson(checked.value) ? checked.value : input
  } catch {
    // The input is a transform's output already.
    return input
  }
}
