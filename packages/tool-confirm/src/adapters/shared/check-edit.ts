// Loads with the first edit, and without it no edit is sent.
import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema'
import { isRecord } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import { recordOf } from './fields.ts'

/** `#/files/1` as `args.files[1]`. */
function pathOf({ instanceLocation }: OutputUnit): string {
  const steps = instanceLocation.split('/').slice(1).map(decodeURIComponent)
  return steps.reduce(
    (path, step) => path + (/^\d+$/.test(step) ? `[${step}]` : `.${step}`),
    'args',
  )
}

const WRONG_TYPE = 'The edit was not sent: {path} must be of type {type}.'
const MISSING = 'The edit was not sent: {path} must have "{name}".'
const NOT_LISTED = 'The edit was not sent: {path} must be one of {values}.'
const UNKNOWN = 'The edit was not sent: {path} is not an argument of this tool.'

/** What is wrong, for a fault in the types, names or enums. Validators differ on the rest. */
function errorFor(fault: OutputUnit): Error | undefined {
  const { keyword, error } = fault
  const path = pathOf(fault)
  const [name = '', ...types] = [...error.matchAll(/"([^"]*)"/g)].map(([, word]) => word)
  if (keyword === 'type') return errorBecause(WRONG_TYPE, { path, type: types.join(' or ') })
  if (keyword === 'required') return errorBecause(MISSING, { path, name })
  if (keyword === 'false') return errorBecause(UNKNOWN, { path })
  if (keyword !== 'enum') return undefined
  return errorBecause(NOT_LISTED, { path, values: error.slice(error.indexOf('['), -1) })
}

function findFaults(value: unknown, schema: unknown): OutputUnit[] {
  try {
    // The validator writes into its schema, and takes only what JSON can hold.
    const [ownSchema, json]: [Schema, unknown] = JSON.parse(
      JSON.stringify([recordOf(schema), value]),
    )
    return new Validator(ownSchema, '2020-12', false).validate(json).errors
  } catch {
    // A schema that cannot be read here, as one with a `$ref` to elsewhere, is left to the server.
    return []
  }
}

/**
 * Throws unless edited arguments are an object that fits the types, names and enums of a JSON
 * Schema. Its other keywords are left to the server.
 */
export function checkEditFits(editedArgs: unknown, schema: unknown): void {
  if (!isRecord(editedArgs)) throw errorBecause(WRONG_TYPE, { path: 'args', type: 'object' })
  const faults = findFaults(editedArgs, schema)
  // A field that fails its own schema is also reported as one that the object does not have.
  const isEcho = (fault: OutputUnit): boolean =>
    fault.keyword === 'false' &&
    faults.some(
      (other) =>
        other.keyword !== 'false' &&
        `${other.instanceLocation}/`.startsWith(`${fault.instanceLocation}/`),
    )
  const fault = faults.find((one) => errorFor(one) && !isEcho(one))
  if (fault) throw errorFor(fault)
}
