import { isRecord } from '../../../core/values.ts'
import { type Fields, firstText, listOf, recordOf } from '../fields.ts'

const YES = /^(yes|y|true|allow|approve|accept|confirm)$/i
const NO = /^(no|n|false|deny|reject|decline|cancel)$/i

/** A form that a yes or a no answers. */
export interface YesOrNo {
  /** What a yes fills in, if the form has a field. */
  filledIn?: Record<string, string | true>
  /** The title and the description of that field. */
  words: unknown[]
}

/** The value that means yes, in a boolean field or in a single-select one with a yes and a no. */
function yesValue(schema: Fields): string | true | undefined {
  if (schema.type === 'boolean') return true
  const titles = listOf(schema.enumNames)
  const listed = listOf(schema.enum).map((value, index) => ({ const: value, title: titles[index] }))
  const options = [...listed, ...listOf(schema.oneOf)].map(recordOf)
  const reading = (word: RegExp): Fields | undefined =>
    options.find((one) => word.test(firstText(one.title, one.const)?.trim() ?? ''))
  return options.length === 2 && reading(NO) ? firstText(reading(YES)?.const) : undefined
}

/**
 * Reads an elicitation that asks only yes or no: it has no page to visit, and either no field or one
 * that is a boolean or a choice of Yes and No. Any other gives `undefined`.
 */
export function readYesOrNo(params: object): YesOrNo | undefined {
  const { mode = 'form', message, requestedSchema, _meta } = recordOf(params)
  const { properties, required } = recordOf(requestedSchema)
  const kind = recordOf(_meta).codex_approval_kind ?? 'mcp_tool_call'
  if (mode !== 'form' || kind !== 'mcp_tool_call') return undefined
  if (typeof message !== 'string' || !isRecord(properties)) return undefined

  const [name, ...others] = Object.keys(properties)
  if (others.length > 0 || listOf(required).some((needed) => needed !== name)) return undefined
  if (name === undefined) return { words: [] }
  const schema = recordOf(properties[name])
  const yes = yesValue(schema)
  return yes ? { filledIn: { [name]: yes }, words: [schema.title, schema.description] } : undefined
}
