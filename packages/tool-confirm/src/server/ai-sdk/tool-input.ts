import { asSchema, jsonSchema, type Tool } from 'ai'
import { stableJson } from '../../core/values.ts'
import { readInput } from './tool-failure.ts'
import type { Turn } from './turn.ts'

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
  if (!isResuming) return false
  const json = stableJson(input)
  return tickets.some(({ call }) => call.toolName === toolName && stableJson(call.input) === json)
}

/**
 * The option `experimental_refineToolInput`, which leaves an allowed input as it is. The SDK refines
 * a resumed call again, and would refuse an edit that this changes.
 */
export function refinedOnce(turn: Turn, refinements: object): object {
  const entries = Object.entries(refinements).map(([toolName, refine]) => [
    toolName,
    refine &&
      ((input: unknown) =>
        isResumed(turn, toolName, input) ? input : readInput(turn, () => refine(input))),
  ])
  return Object.fromEntries(entries)
}

/**
 * A tool's input schema, changed so that the card, the gate and the history hold JSON. Where the
 * schema gives something else, such as a `Date`, they hold what the model wrote.
 */
export function jsonInputSchema(turn: Turn, toolName: string, tool: Tool): Tool['inputSchema'] {
  const schema = asSchema(tool.inputSchema)
  return jsonSchema(() => schema.jsonSchema, {
    async validate(input) {
      const asWritten = { success: true, value: input } as const
      if (!schema.validate || isResumed(turn, toolName, input)) return asWritten
      const checked = await readInput(turn, () => schema.validate!(input))
      return checked.success && !isJson(checked.value) ? asWritten : checked
    },
  })
}

/** The value that the plain SDK would hand to a tool, for an input that `jsonInputSchema` gave. */
export async function toolValue(tool: Tool, input: unknown): Promise<unknown> {
  try {
    const checked = await asSchema(tool.inputSchema).validate?.(input)
    return checked?.success && !isJson(checked.value) ? checked.value : input
  } catch {
    // The input is a transform's output already.
    return input
  }
}
