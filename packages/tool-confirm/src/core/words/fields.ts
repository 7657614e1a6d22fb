import { isProse } from '../rules/is-prose.ts'
import { isRecord, parsed } from '../values.ts'
import { oneLine, withEdges } from './clip.ts'
import { memberOf, resolved, type Schema } from './schema.ts'
import { inWords } from './titles.ts'
import { valuesIn } from './values-in.ts'

/** What a host says about one argument. On a list, it holds for each item. */
export interface FieldHint {
  label?: string
  /** The number is money, in this ISO 4217 currency. */
  currency?: string
  /** Follows the number, such as `kg`. */
  unit?: string
  /** How many of the number's own units make one that is shown: 100 for cents. */
  divideBy?: number
  /** The same, for the members of an object. */
  fields?: FieldHints
}

/** Hints by argument name, in the order in which they show. */
export type FieldHints = Record<string, FieldHint | undefined>

/** A value of a call, with what is known about it. An item of a list has its list's key and label. */
export interface Field {
  key: string
  /** Untrusted text, which may hold hidden characters. */
  label: string
  value: unknown
  hint: FieldHint
  schema: Schema
  /** The tool's whole schema, in which references are looked up. */
  root: unknown
}

/** Arguments, and what is declared of their tool. An `Approval` is one. */
export interface DeclaredArgs {
  args: unknown
  declaration?: { inputSchema?: unknown }
}

/** A longer text gets the card's whole width. */
const LINE_LENGTH = 80
/** A call with no more values than this shows whole. */
export const ROOM = 200

/** Whether a value is a text that does not fit beside its label. */
export function isLongText(value: unknown): boolean {
  return typeof value === 'string' && (value.length > LINE_LENGTH || value.includes('\n'))
}

/** Whether a call's parsed arguments hold anything. */
export function hasArguments(value: unknown): boolean {
  return isRecord(value) ? Object.keys(value).length > 0 : value != null && value !== ''
}

/** All of a call's arguments, as one field with no name. */
export function wholeCall({ args, declaration }: DeclaredArgs, fields?: FieldHints): Field {
  const root = declaration?.inputSchema
  const schema = resolved(root, root)
  return { key: '', label: '', value: parsed(args), hint: { fields }, schema, root }
}

/** One member of an object, whether or not the call has it. */
export function memberField(
  { hint: outer, schema: holder, root }: Field,
  key: string,
  value: unknown,
): Field {
  const hint = (memberOf(outer.fields, key) ?? {}) as FieldHint
  const schema = resolved(memberOf(holder.properties, key), root)
  const label = oneLine(hint.label) || oneLine(schema.title, 60) || withEdges(inWords(key))
  return { key, label, value, hint, schema, root }
}

/** The title that a tool declares for one of its arguments. Empty if there is none. */
export function declaredLabel(declaration: DeclaredArgs['declaration'], key: string): string {
  return oneLine(memberField(wholeCall({ args: {}, declaration }), key, undefined).schema.title, 60)
}

/** One item of a list. */
export function itemField(list: Field, value: unknown): Field {
  return { ...list, value, schema: resolved(list.schema.items, list.root) }
}

/** Where two fields have one label, each gets its key too. */
export function toldApart(fields: Field[]): Field[] {
  const counts = new Map<string, number>()
  const sound = ({ label }: Field): string => label.toLowerCase()
  for (const field of fields) counts.set(sound(field), (counts.get(sound(field)) ?? 0) + 1)
  return fields.map((field) =>
    counts.get(sound(field)) === 1 ? field : { ...field, label: `${field.label} (${field.key})` },
  )
}

function rankOf({ key, value }: Field): number {
  const values = valuesIn(value, ROOM)
  return (isProse(key, value) ? 2 : 0) + (values.length > ROOM || values.some(isLongText) ? 1 : 0)
}

/**
 * The members of an object, in the host's order, then the schema's, then their own. What is long
 * goes after them and prose last, so that nothing which a rule would pin hides below either.
 */
export function membersOf(field: Field): Field[] {
  const { value, hint, schema } = field
  const keys = [hint.fields, schema.properties, value].filter(isRecord).flatMap(Object.keys)
  const members = [...new Set(keys)]
    .filter((key) => memberOf(value, key) !== undefined)
    .map((key) => memberField(field, key, memberOf(value, key)))
  // A field that the host has placed never moves ahead of one that it placed earlier.
  let hostsRank = 0
  const ranked = toldApart(members).map((member) => {
    if (!memberOf(hint.fields, member.key)) return { member, rank: rankOf(member) }
    hostsRank = Math.max(hostsRank, rankOf(member))
    return { member, rank: hostsRank }
  })
  return ranked.sort((a, b) => a.rank - b.rank).map(({ member }) => member)
}

/** A call's arguments as labelled fields, in order. Arguments with no names are one field. */
export function fieldsOf(call: DeclaredArgs, hints?: FieldHints): Field[] {
  const whole = wholeCall(call, hints)
  if (isRecord(whole.value)) return membersOf(whole)
  return hasArguments(whole.value) ? [whole] : []
}
