import { asSchema, type Tool } from 'ai'
import { isRecord, stableJson } from '../../core/values.ts'
import { because, type Why, wordWhy } from '../../core/why.ts'
import type { CallRecord } from '../../protocol/call-record/types.ts'
import { objection } from '../call/validate.ts'
import { schemaObjection } from '../declarations/schema-objection.ts'
import { writtenSchema } from '../declarations/written-schema.ts'
import { internalsOf } from '../internals.ts'
import { within } from '../limits.ts'
import { jsonSchemaOf } from './declaration.ts'
import { isJson } from './tool-input.ts'
import { own, type Turn } from './turn.ts'

/** A person's edit as its tool would get it, and why it cannot, if it cannot. */
export interface Edit {
  editedArgs?: unknown
  refusal?: CallRecord['refusal']
}

const REFUSED = because('The edited arguments were refused.')

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'list' : typeof value
}

/** An edit runs as it was typed, so it must not rely on a default or a transform for a value's type. */
function unparsedField(edited: unknown, parsed: unknown, path: string[] = []): Why | undefined {
  if (kindOf(edited) !== kindOf(parsed)) {
    const code = edited === undefined ? 'This needs a value.' : 'The tool does not take this value.'
    return because(code, { field: path.join('.') })
  }
  if (typeof parsed !== 'object' || !parsed || !edited) return undefined
  return Object.entries(parsed)
    .map(([name, value]) => unparsedField(Reflect.get(edited, name), value, [...path, name]))
    .find(Boolean)
}

/**
 * Why an edit breaks a rule of a tool's schema that JSON Schema cannot state, such as Zod's `refine`.
 * One that does not even fit the JSON Schema is the gate's to judge: it may be a transform's output.
 */
async function refusalByTool(tool: Tool, editedArgs: unknown): Promise<Edit['refusal']> {
  const validate = async () => asSchema(tool.inputSchema).validate?.(editedArgs)
  const checked = await validate().catch(() => ({ success: false, error: undefined }) as const)
  if (!checked) return undefined
  if (checked.success) {
    // What is not JSON, such as a `Date`, is parsed again when the tool runs.
    const why = isJson(checked.value) ? unparsedField(editedArgs, checked.value) : undefined
    return why && { error: `The edited arguments are not valid: ${wordWhy(why)}`, why }
  }
  const schema = writtenSchema((await jsonSchemaOf(tool)) ?? {})
  if (!schema || (await schemaObjection(schema, JSON.stringify(editedArgs)))) return undefined
  const cause = checked.error?.cause ?? checked.error
  // Only a schema's issues are written for the person.
  const { message, why } = objection({ issues: isRecord(cause) ? cause.issues : cause })
  return { error: message, why }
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
 * Checks an edit by the tool's schema, and gives it to the host's refinement, which may trim, cap or
 * fix a value. What was edited was refined already, so a change that adds up with each pass, such as
 * a prefix, is left out. If either hangs, the edit is refused.
 */
export async function readEdit(turn: Turn, toolName: string, typed: unknown): Promise<Edit> {
  if (typed === undefined) return {}
  const tool = own(turn.tools, toolName)
  const refine = own(turn.options.experimental_refineToolInput, toolName)

  async function read(): Promise<Edit> {
    const refusal = tool && (await refusalByTool(tool, typed))
    if (refusal || !refine) return { editedArgs: typed, refusal }
    const once = await refine(structuredClone(typed))
    return { editedArgs: settled(typed, once, await refine(structuredClone(once))) }
  }

  try {
    return await within(read(), internalsOf(turn.gate).limits, 'hookMs')
  } catch {
    return { editedArgs: typed, refusal: { error: wordWhy(REFUSED), why: REFUSED } }
  }
}

/** Why a recorded edit must not run. The gate's own route takes one without the tool at hand. */
export async function objectionTo(
  turn: Turn,
  toolName: string,
  recorded: unknown,
): Promise<Why | undefined> {
  const { editedArgs, refusal } = await readEdit(turn, toolName, recorded)
  if (refusal) return refusal.why ?? REFUSED
  return stableJson([editedArgs]) === stableJson([recorded]) ? undefined : REFUSED
}
