import type { OutputUnit } from '@cfworker/json-schema'
import type { ReasonCode } from '../../core/reasons.ts'
import { fieldsIn } from '../../core/rules/call-arguments.ts'
import { isRecord } from '../../core/values.ts'
import { because, wordWhy } from '../../core/why.ts'
import { InputError, inputError } from '../errors.ts'

/** `uniqueItems` compares each value with every other. */
const MAX_VALUES = 5000

/** These only say that a part has a fault, which then follows. */
const LEADS_ON =
  /^((prefix|additional|unevaluated|pattern)?(items|properties)|allOf|anyOf|oneOf|if)$/i

const CODES: Record<string, ReasonCode> = {
  required: 'This needs a value.',
  false: 'The tool does not take this argument.',
  enum: 'This must be one of {values}.',
  minimum: 'This must be at least {limit}.',
  exclusiveMinimum: 'This must be more than {limit}.',
  maximum: 'This must be at most {limit}.',
  minLength: 'This is too short.',
  minItems: 'This is too short.',
  maxLength: 'This is too long.',
  maxItems: 'This is too long.',
}

/** The validator has the missing name, the values and the limit only in its sentence. */
function objectionTo({ keyword, instanceLocation, error }: OutputUnit): InputError {
  const steps = instanceLocation.split('/').slice(1).map(decodeURIComponent)
  const path = steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
  if (keyword === 'required') path.push(error.slice(error.indexOf('"') + 1, -2))
  if (path.length === 0) return inputError('The edited arguments were refused.')
  const code = CODES[keyword] ?? 'The tool does not take this value.'
  const values: Record<string, string> = { field: path.join('.') }
  if (code.includes('{values}')) values.values = error.slice(error.indexOf('[') + 1, -2)
  if (code.includes('{limit}')) values.limit = error.slice(error.lastIndexOf(' ') + 1, -1)
  const why = because(code, values)
  return new InputError(
    `The edited arguments are not valid: ${values.field}: ${wordWhy(why)}`,
    400,
    why,
  )
}

/** Why edited arguments do not fit a schema from `writtenSchema`, or `undefined` if they do. */
export async function schemaObjection(
  schema: string,
  json: string,
): Promise<InputError | undefined> {
  const args: unknown = JSON.parse(json)
  if (!isRecord(args)) return inputError('The edited arguments were refused.')
  if (fieldsIn(args).length > MAX_VALUES) {
    return inputError('The arguments hold more objects and arrays than {limit}.', {
      limit: `${MAX_VALUES}`,
    })
  }
  const { validate } = await import('@cfworker/json-schema')
  const { errors } = validate(args, JSON.parse(schema), '2020-12', {})
  const fault = errors.find(({ keyword }) => !LEADS_ON.test(keyword))
  return errors[0] && objectionTo(fault ?? errors[0])
}
