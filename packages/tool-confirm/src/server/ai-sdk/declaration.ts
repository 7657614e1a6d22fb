import { asSchema, type Tool } from 'ai'
import { isRecord } from '../../core/values.ts'
import { because, type Why, wordWhy } from '../../core/why.ts'
import type { CallRecord } from '../../protocol/call-record/types.ts'
import { objection } from '../call/validate.ts'
import { schemaObjection } from '../declarations/schema-objection.ts'
import { writtenSchema } from '../declarations/written-schema.ts'
import { isJson } from './tool-input.ts'

/** The SDK converts a Zod schema anew whenever it is asked. */
const jsonSchemas = new WeakMap<object, Promise<object | undefined>>()

function jsonSchemaOf(tool: Tool): Promise<object | undefined> {
  const convert = async (): Promise<object> => asSchema(tool.inputSchema).jsonSchema
  const schema = jsonSchemas.get(tool) ?? convert().catch(() => undefined)
  jsonSchemas.set(tool, schema)
  return schema
}

/** What a tool says of itself. `@ai-sdk/mcp` puts a server's annotations in its `metadata`. */
export async function declarationOf(tool: Tool | undefined): Promise<unknown> {
  if (!tool) return undefined
  const { title, description, metadata } = tool as Record<string, unknown>
  return {
    title,
    // It may be a function, which words it for one call of the model.
    description: typeof description === 'string' ? description : undefined,
    inputSchema: await jsonSchemaOf(tool),
    annotations: isRecord(metadata) ? metadata.annotations : undefined,
  }
}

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
export async function refusalByTool(
  tool: Tool | undefined,
  editedArgs: unknown,
): Promise<CallRecord['refusal']> {
  if (!tool || editedArgs === undefined) return undefined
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
