// A tool's schema may come from any server. The gate uses only a copy of it that is well formed,
// small and without references, so that checking an edit ends soon and skips nothing by mistake.
import { isRecord } from '../../core/values.ts'
import { boundedJson } from '../bounded-json.ts'

/** A JSON Schema, or a part of one, that is not `true` or `false`. */
export type Schema = Record<string, unknown>

const MAX_BYTES = 65_536
const MAX_PARTS = 2000
const MAX_DEPTH = 32

const TYPES: unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']

/** A group that is repeated, and what is in it. */
const REPEATED_GROUP = /\((?:\?:)?((?:[^()]|\([^()]*\))*)\)(?:[*+]|\{\d+,\})/g

/** Whether a regular expression has a repeat like `(a+)+`, which can take years to fail. */
function isSlow(pattern: string): boolean {
  // With `c` for any of several characters, and `x` for one.
  const shape = pattern
    .replace(/\\[pP]\{[^}]*\}|\\[dDsSwW]|\\[^]|\[(\\[^]|[^\]\\])*\]|[^()|*+?{}:,\d^$]/g, (token) =>
      /^(\[|\.|\\[dDsSwWpP])/.test(token) ? 'c' : 'x',
    )
    .replace(/(?<!\(\?):/g, 'x')
  return [...shape.matchAll(REPEATED_GROUP)].some(([, body = '']) => {
    const hasSeparator = /^x(?![*+?{])|x$/.test(body) && !/\||x[*+{]/.test(body)
    return /[*+|]|,\d*\}/.test(body) && !hasSeparator
  })
}

function isPattern(value: unknown): boolean {
  try {
    if (typeof value !== 'string' || !RegExp(value)) return false
  } catch {
    return false
  }
  return (value.length <= 1000 && !!RegExp(value, 'u') && !isSlow(value)) || unusable()
}

function isNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === 'string')
}

const LIMITS =
  'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength ' +
  'minItems maxItems minContains maxContains minProperties maxProperties'

/** The keywords that hold no schema, and what each must hold. */
const PLAIN: Record<string, (value: unknown) => boolean> = {
  ...Object.fromEntries(LIMITS.split(' ').map((keyword) => [keyword, Number.isFinite])),
  title: (value) => typeof value === 'string',
  description: (value) => typeof value === 'string',
  format: (value) => typeof value === 'string',
  type: (value) => [value].flat().every((type) => TYPES.includes(type)),
  enum: Array.isArray,
  const: () => true,
  required: isNames,
  dependentRequired: (value) => isRecord(value) && Object.values(value).every(isNames),
  uniqueItems: (value) => typeof value === 'boolean',
  pattern: isPattern,
}

const HOLDS_ONE =
  /^(items|(additional|unevaluated)(Items|Properties)|contains|propertyNames|not|if|then|else)$/
const HOLDS_LIST = /^(items|prefixItems|allOf|anyOf|oneOf)$/
const HOLDS_NAMED = /^(properties|patternProperties|dependentSchemas)$/
const UNSUPPORTED = /^(\$dynamicRef|\$recursiveRef|dependencies)$/

/** Its message is the place in the schema. */
class Malformed extends Error {}

function malformed(place: string[]): never {
  throw new Malformed(place.join('.'))
}

/** The schema may be valid, but the gate cannot check an edit by it. */
function unusable(): never {
  throw new Error('The schema cannot be used.')
}

/** What a reference within the schema points to. Nothing is ever fetched. */
function follow(root: unknown, reference: unknown, place: string[]): unknown {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) unusable()
  const steps = decodeURIComponent(reference).split('/').slice(1)
  return steps.reduce((outer, step) => {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
    return Object.hasOwn(Object(outer), key) ? (outer as Schema)[key] : malformed(place)
  }, root)
}

function writeOut(root: unknown): Schema | boolean {
  let parts = 0

  /** The value of a keyword, or `undefined` for one that checks nothing. */
  function writeKeyword(keyword: string, value: unknown, place: string[], depth: number): unknown {
    if (value === undefined || (value === null && keyword !== 'const')) return undefined
    // The validator's own check of `url`, which is no standard format, can take as long.
    if (keyword === 'format' && value === 'url') return 'uri'
    if (Object.hasOwn(PLAIN, keyword)) return PLAIN[keyword]!(value) ? value : malformed(place)
    if (HOLDS_LIST.test(keyword) && Array.isArray(value)) {
      return value.map((item, at) => write(item, [...place, `${at}`], depth))
    }
    if (HOLDS_ONE.test(keyword)) return write(value, place, depth)
    if (HOLDS_NAMED.test(keyword) && isRecord(value)) {
      const names = Object.keys(value)
      if (keyword === 'patternProperties' && !names.every(isPattern)) malformed(place)
      return Object.fromEntries(
        names.map((name) => [name, write(value[name], [...place, name], depth)]),
      )
    }
    if (UNSUPPORTED.test(keyword)) unusable()
    // PHP writes an empty object as `[]`.
    if (HOLDS_NAMED.test(keyword) && Array.isArray(value) && value.length === 0) return {}
    return HOLDS_LIST.test(keyword) || HOLDS_NAMED.test(keyword) ? malformed(place) : undefined
  }

  function write(schema: unknown, place: string[], depth: number): Schema | boolean {
    if (++parts > MAX_PARTS || depth > MAX_DEPTH) unusable()
    if (typeof schema === 'boolean') return schema
    if (!isRecord(schema)) malformed(place)
    const own: Schema = {}
    for (const [keyword, value] of Object.entries(schema)) {
      const written = writeKeyword(keyword, value, [...place, keyword], depth + 1)
      if (written !== undefined) own[keyword] = written
    }
    if (schema.$ref == null) return own
    const target = write(follow(root, schema.$ref, [...place, '$ref']), place, depth + 1)
    const onlyNames = Object.keys(own).every((keyword) => /^(title|description)$/.test(keyword))
    return onlyNames && isRecord(target) ? { ...target, ...own } : { allOf: [own, target] }
  }

  return write(root, [], 0)
}

/** What keeps a schema from being a JSON Schema, if anything is found before it proves unusable. */
export function schemaMistake(inputSchema: object): string | undefined {
  try {
    const isSilent = Object.keys(writeOut(inputSchema)).length === 0
    const hasField = Object.values(inputSchema).some((part) => isRecord(part) && 'type' in part)
    return isSilent && hasField ? 'must have its fields under properties' : undefined
  } catch (error) {
    return error instanceof Malformed ? `is malformed at ${error.message}` : undefined
  }
}

/**
 * A schema of arguments as JSON text, with its references written out. There is none for a schema
 * that is malformed, too large or refers to itself, or that says nothing of an object.
 */
export function writtenSchema(inputSchema: object): string | undefined {
  try {
    const schema = writeOut(inputSchema)
    if (!isRecord(schema)) return undefined
    const { type, properties, allOf, anyOf, oneOf } = schema
    const isOfObject = type
      ? [type].flat().includes('object')
      : (properties ?? allOf ?? anyOf ?? oneOf)
    return isOfObject ? boundedJson(schema, MAX_BYTES) : undefined
  } catch {
    return undefined
  }
}
