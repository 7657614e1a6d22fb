import { memberOf, type Schema } from './schema.ts'
import { isContainer } from './values-in.ts'

/** A longer list is no use in a select. */
const MAX_OPTIONS = 200

/** The branches of a union, or else the schema itself. */
export function branchesOf(schema: Schema): unknown[] {
  return [schema.oneOf ?? schema.anyOf ?? schema].flat()
}

function listedIn(branch: unknown): unknown {
  if (memberOf(branch, 'type') === 'null') return null
  return memberOf(branch, 'enum') ?? memberOf(branch, 'const')
}

/** The values that a schema offers, if it lists them all. */
export function optionsOf(schema: Schema): unknown[] | undefined {
  const listed = [schema.enum ?? branchesOf(schema).flatMap(listedIn)].flat()
  const isOption = (one: unknown): boolean => one !== undefined && !isContainer(one)
  const isChoice = listed.length <= MAX_OPTIONS && listed.every(isOption)
  return isChoice && listed.some((one) => one !== null) ? listed : undefined
}

/** Whether a schema says that it takes `null`. */
export function takesNull(schema: Schema): boolean {
  return [schema, ...branchesOf(schema)].some((one) =>
    [memberOf(one, 'type')].flat().includes('null'),
  )
}
