// What a page gets of a declaration. The AI SDK stores it with each call, so it is kept small.
import type { Declaration } from '../../core/types.ts'
import { isRecord, withoutUndefined } from '../../core/values.ts'
import { optionsOf } from '../../core/words/options.ts'
import { boundedJson } from '../bounded-json.ts'
import type { Schema } from './written-schema.ts'

const TITLE_LENGTH = 200
const DESCRIPTION_LENGTH = 500
const WAITING_SCHEMA_BYTES = 3000
const DECIDED_SCHEMA_BYTES = 1000

const FOR_EDITING = ['type', 'title', 'format', 'enum', 'required', 'minimum', 'maximum']

function clipped(text: string | undefined, length: number): string | undefined {
  if (text === undefined || text.length <= length) return text
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

/** `anyOf: [X, null]`, which is how Zod and Pydantic say "optional", as X. */
function withoutNullBranch(schema: Schema): Schema {
  const branches: unknown[] = Array.isArray(schema.anyOf) ? schema.anyOf : []
  const [only, ...more] = branches.filter((branch) => !isRecord(branch) || branch.type !== 'null')
  if (branches.length !== 2 || !isRecord(only) || more.length > 0) return schema
  return { ...only, ...schema, type: only.type && [only.type, 'null'].flat() }
}

/** A schema with only these keywords, down to a depth. */
function outline(given: unknown, keywords: string[], depth = Infinity): Schema {
  const schema = isRecord(given) ? withoutNullBranch(given) : {}
  const kept = withoutUndefined(Object.fromEntries(keywords.map((name) => [name, schema[name]])))
  // A union of constants is a choice too.
  const options = keywords.includes('enum') && optionsOf(schema)
  if (options) kept.enum = options
  if (depth === 0) return kept
  const inner = (part: unknown): Schema => outline(part, keywords, depth - 1)
  if (isRecord(schema.items)) kept.items = inner(schema.items)
  if (isRecord(schema.properties)) {
    const fields = Object.entries(schema.properties).map(([name, part]) => [name, inner(part)])
    kept.properties = Object.fromEntries(fields)
  }
  return kept
}

function fits(schema: Schema, maxBytes: number): boolean {
  try {
    return boundedJson(schema, maxBytes) !== undefined
  } catch {
    return false
  }
}

function hasLabel({ items, properties }: Schema): boolean {
  const parts = [items, ...Object.values(properties ?? {})].filter(isRecord)
  return parts.some((part) => typeof part.title === 'string' || hasLabel(part))
}

/** The titles of the fields, if they have any, or else of as many levels as fit. */
function labelsOf(schema: unknown, depths: number[], maxBytes: number): Schema | undefined {
  return depths
    .map((depth) => outline(schema, ['title'], depth))
    .find((labels) => hasLabel(labels) && fits(labels, maxBytes))
}

/** What cards need of a schema: to label the fields, and to edit them. `written` is its safe copy. */
export function cardSchemas(
  given: object,
  written: Schema | undefined,
): { labels?: Schema; form?: Schema } {
  // Any part of the given one may be the whole again, so only its first level is read.
  const labels = labelsOf(written ?? given, written ? [Infinity, 1] : [1], WAITING_SCHEMA_BYTES)
  if (!written) return { labels }
  const forms = [
    outline(written, [...FOR_EDITING, 'description']),
    outline(written, FOR_EDITING),
    outline(written, ['type', 'title'], 1),
  ]
  return { labels, form: forms.find((form) => fits(form, WAITING_SCHEMA_BYTES)) ?? labels }
}

/** A declaration for the card of a waiting call, with one of the `cardSchemas`. */
export function forWaitingCard(
  { title, description, annotations = {} }: Declaration,
  inputSchema: Schema | undefined,
): Declaration | undefined {
  const { readOnlyHint, destructiveHint, openWorldHint } = annotations
  const hints = withoutUndefined({ readOnlyHint, destructiveHint, openWorldHint })
  return unlessEmpty({
    title: clipped(title, TITLE_LENGTH),
    description: clipped(description, DESCRIPTION_LENGTH),
    inputSchema,
    annotations: unlessEmpty(hints),
  })
}

/** What is kept of that once the call is decided: its title, its labels and its hints. */
export function forDecidedCard(declaration: Declaration): Declaration | undefined {
  const { title, inputSchema, annotations } = declaration
  const labels = inputSchema && labelsOf(inputSchema, [Infinity, 1], DECIDED_SCHEMA_BYTES)
  return unlessEmpty({ title, inputSchema: labels, annotations })
}

function unlessEmpty<Fields extends object>(fields: Fields): Fields | undefined {
  const given = withoutUndefined(fields)
  return Object.keys(given).length > 0 ? given : undefined
}
