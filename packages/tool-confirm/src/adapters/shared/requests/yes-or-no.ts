import { isRecord } from '../../../core/values.ts'
import { firstText, listOf, recordOf } from '../fields.ts'

const YES = /^(yes|y|true|allow|approve|accept|confirm)$/i
const NO = /^(no|n|false|deny|reject|decline|cancel)$/i

/** The one field of a yes-or-no form. */
export interface YesField {
  name: string
  /** The value that means yes. */
  yes: string | true
  title?: string
  description?: string
}

/** The values of a single-select field, each with the word that a person would be shown for it. */
function selectable(schema: Record<string, unknown>): { value: unknown; word: string }[] {
  const titles = listOf(schema.enumNames)
  const listed = listOf(schema.enum).map((value, index) => ({ const: value, title: titles[index] }))
  return [...listed, ...listOf(schema.oneOf)]
    .map(recordOf)
    .map(({ const: value, title }) => ({ value, word: firstText(title, value)?.trim() ?? '' }))
}

function yesValue(schema: Record<string, unknown>): YesField['yes'] | undefined {
  if (schema.type === 'boolean') return true
  const options = selectable(schema)
  if (options.length !== 2 || !options.some(({ word }) => NO.test(word))) return undefined
  return firstText(options.find(({ word }) => YES.test(word))?.value)
}

/**
 * Reads an elicitation that asks only yes or no: it has no page to visit, and either no field or one
 * that is a boolean or a choice of Yes and No. Any other gives `undefined`.
 */
export function readYesOrNo(params: object): { field?: YesField } | undefined {
  const { mode = 'form', message, requestedSchema, _meta } = recordOf(params)
  const { properties, required } = recordOf(requestedSchema)
  const kind = recordOf(_meta).codex_approval_kind ?? 'mcp_tool_call'
  if (mode !== 'form' || kind !== 'mcp_tool_call') return undefined
  if (typeof message !== 'string' || !isRecord(properties)) return undefined

  const [name, ...others] = Object.keys(properties)
  if (others.length > 0 || listOf(required).some((needed) => needed !== name)) return undefined
  if (name === undefined) return {}
  const schema = recordOf(properties[name])
  const yes = yesValue(schema)
  if (yes === undefined) return undefined
  const title = firstText(schema.title)
  return { field: { name, yes, title, description: firstText(schema.description) } }
}
