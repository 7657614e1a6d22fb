import { checkOptions, type OptionKinds } from './check-options.ts'
import type { Declaration } from './types.ts'
import { isRecord } from './values.ts'

const FIELDS: OptionKinds = {
  title: 'string',
  description: 'string',
  inputSchema: 'object',
  annotations: 'object',
}

const ANNOTATIONS: OptionKinds = {
  title: 'string',
  readOnlyHint: 'boolean',
  destructiveHint: 'boolean',
  openWorldHint: 'boolean',
}

/** The host's declarations, checked, by tool name. */
export type Declared = ReadonlyMap<string, Declaration>

/** What else MCP's `Tool` may have, and hints of a server's own that are no misspelling of ours. */
const UNUSED = /^(outputSchema|icons|execution|_meta|(?!read|destr)\w+Hint)$/

function fieldsOf(where: string, value: unknown, kinds: OptionKinds, isStrict: boolean): object {
  if (!isRecord(value)) throw new TypeError(`${where} must be an object.`)
  const given = Object.entries(value).filter(
    ([name, field]) =>
      field != null && (Object.hasOwn(kinds, name) || (isStrict && !UNUSED.test(name))),
  )
  const fields = Object.fromEntries(given)
  checkOptions(where, fields, kinds)
  return fields
}

function isSchemaOfArguments(schema: unknown): boolean {
  // Zod's own JSON Schema has the mark of a Standard Schema too.
  if (!isRecord(schema) || ('~standard' in schema && !schema.properties)) return false
  const properties = schema.properties ?? {}
  return (
    [schema.type ?? 'object'].flat().includes('object') &&
    Array.isArray(schema.required ?? []) &&
    typeof properties === 'object' &&
    !Object.values(properties).some((field) => typeof field === 'string')
  )
}

/**
 * A copy of a declaration. Throws if it is malformed. An unknown field counts, unless this has a
 * `name`, as an entry of MCP's `listTools()` has along with whatever else its server adds.
 */
export function checkDeclaration(
  where: string,
  value: unknown,
  isStrict: boolean = !(isRecord(value) && 'name' in value),
): Declaration {
  const declaration: Declaration = fieldsOf(where, value, FIELDS, isStrict)
  const { inputSchema, annotations } = declaration
  if (inputSchema && !isSchemaOfArguments(inputSchema)) {
    throw new TypeError(`${where}: inputSchema must be a JSON Schema of an object.`)
  }
  if (!annotations) return declaration
  declaration.annotations = fieldsOf(`${where}.annotations`, annotations, ANNOTATIONS, isStrict)
  const { title } = declaration.annotations
  return title ? { title, ...declaration } : declaration
}

/** A declaration that a server or an adapter gave, unless it is malformed. */
export function readDeclaration(value: unknown): Declaration | undefined {
  try {
    return value ? checkDeclaration('declaration', value, false) : undefined
  } catch {
    return undefined
  }
}

/** Checks the option `declare`. */
export function checkDeclare(caller: string, declare: unknown): Declared {
  if (declare != null && (!isRecord(declare) || declare instanceof Map)) {
    throw new TypeError(`${caller}: declare must be an object keyed by tool name.`)
  }
  const checked = Object.entries(declare ?? {}).map(([name, value]): [string, Declaration] => {
    const where = `${caller}: declare["${name}"]`
    if (name.endsWith('*')) throw new TypeError(`${where} must name one tool.`)
    return [name, checkDeclaration(where, value)]
  })
  return new Map(checked)
}

/** Checks the option `reads`. */
export function checkReads(caller: string, reads: string | undefined): void {
  if (!['ask', 'allow'].includes(reads ?? 'ask')) {
    throw new TypeError(`${caller}: reads must be ask or allow.`)
  }
}

/** Whether a declaration says that its tool reads, or that it does not. */
export function statesEffect(declaration: Declaration | undefined): boolean {
  const { readOnlyHint, destructiveHint } = declaration?.annotations ?? {}
  return (readOnlyHint ?? destructiveHint) !== undefined
}

/** One declaration over another, field by field. The hints of the two are never mixed. */
export function declarationOver(
  under: Declaration | undefined,
  over: Declaration | undefined,
): Declaration | undefined {
  if (!under || !over) return under ?? over
  const annotations = statesEffect(over)
    ? over.annotations
    : (under.annotations ?? over.annotations)
  return { ...under, ...over, annotations }
}
