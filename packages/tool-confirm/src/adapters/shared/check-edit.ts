import { isRecord, stableJson } from '../../core/values.ts'
import { listOf, recordOf } from './fields.ts'

function hasType(value: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(value)
  if (value === null) return type === 'null'
  return type === (Array.isArray(value) ? 'array' : typeof value)
}

function checkValue(value: unknown, schema: unknown, path: string): void {
  const refuse = (problem: string): never => {
    throw new Error(`The edit was not sent: ${path} ${problem}.`)
  }
  if (schema === false) refuse('is not an argument of this tool')
  const { type, enum: values, required, properties, additionalProperties, items } = recordOf(schema)
  const types = [type ?? []].flat().map(String)
  if (types.length > 0 && !types.some((one) => hasType(value, one))) {
    refuse(`must be of type ${types.join(' or ')}`)
  }
  if (Array.isArray(values) && !values.map(stableJson).includes(stableJson(value))) {
    refuse(`must be one of ${stableJson(values)}`)
  }
  listOf(value).forEach((item, index) => checkValue(item, items, `${path}[${index}]`))
  if (!isRecord(value)) return
  for (const name of listOf(required).map(String)) {
    if (!Object.hasOwn(value, name)) refuse(`must have "${name}"`)
  }
  const named = recordOf(properties)
  for (const [name, field] of Object.entries(value)) {
    checkValue(
      field,
      Object.hasOwn(named, name) ? named[name] : additionalProperties,
      `${path}.${name}`,
    )
  }
}

/**
 * Throws unless edited arguments are an object that fits the types, names and enums of a JSON
 * Schema. Its other keywords are left to the server.
 */
export function checkEditFits(editedArgs: unknown, schema: unknown): void {
  if (editedArgs !== undefined)
    checkValue(editedArgs, { ...recordOf(schema), type: 'object' }, 'args')
}
