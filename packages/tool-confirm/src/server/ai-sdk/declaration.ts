import { asSchema, type Tool } from 'ai'
import { isRecord } from '../../core/values.ts'

/** The SDK converts a Zod schema anew whenever it is asked, and the gate knows one by its identity. */
const jsonSchemas = new WeakMap<Tool, Promise<object | undefined>>()

/** A tool's input as a JSON Schema, if it can be one. */
export function jsonSchemaOf(tool: Tool): Promise<object | undefined> {
  const convert = async (): Promise<object> => asSchema(tool.inputSchema).jsonSchema
  const schema = jsonSchemas.get(tool) ?? convert().catch(() => undefined)
  jsonSchemas.set(tool, schema)
  return schema
}

/** What a tool says of itself. `@ai-sdk/mcp` puts a server's annotations in its `metadata`. */
export async function declarationOf(tool: Tool): Promise<unknown> {
  const { title, description, metadata } = tool as Record<string, unknown>
  return {
    title,
    // It may be a function, which words it for one call of the model.
    description: typeof description === 'string' ? description : undefined,
    inputSchema: await jsonSchemaOf(tool),
    annotations: isRecord(metadata) ? metadata.annotations : undefined,
  }
}
