// An edit as it is typed: a tree with the shape of the arguments, and a text at each leaf.
import { isRecord } from '../../core/values.ts'
import { momentOf } from '../../core/words/converted.ts'
import { type Field, itemField, memberField, membersOf } from '../../core/words/fields.ts'
import { hasHidden, HIDDEN } from '../../core/words/hidden.ts'
import { memberOf, type Schema } from '../../core/words/schema.ts'
import { isContainer, valuesIn } from '../../core/words/values-in.ts'

/** An argument with more values than this, or deeper ones, is edited as JSON. */
const MAX_VALUES = 200
const MAX_DEPTH = 8
/** The same, for a call with more arguments. */
const MAX_ARGUMENTS = 60
/** Starts a stored tree. Any other draft is the text of the JSON box. */
const MARK = 'fields:'

/** One value in the editor. */
export interface EditNode {
  kind: 'group' | 'list' | 'text' | 'crlf' | 'number' | 'flag' | 'choice' | 'date' | 'time' | 'json'
  /** What its box holds. For a flag and a choice, that is JSON. */
  text: string
  /** The members of a group in the call's own order, which may matter, or the items of a list. */
  nodes: EditNode[]
  /** In a group: its name, and its place on the card. */
  key?: string
  place?: number
  /** The value that it stands for until its text changes, where the box cannot spell that. */
  was?: { text: string; value: unknown }
}

const leaf = (kind: EditNode['kind'], text: string): EditNode => ({ kind, text, nodes: [] })

/** A value in a JSON box. A box cannot mark hidden characters, so they are written as escapes. */
export function jsonNode(value: unknown): EditNode {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  const json = JSON.stringify(value, null, 2)
  return leaf(
    'json',
    json.replace(HIDDEN, (hidden) => hidden.replace(/[^]/g, escape)),
  )
}

/** The values that a schema offers, if it lists them. */
export function optionsOf(schema: Schema): unknown[] {
  const branches = [schema.oneOf ?? schema.anyOf ?? []].flat()
  const listed = [schema.enum ?? branches.map((branch) => memberOf(branch, 'const'))].flat()
  const isOption = (one: unknown): boolean => one !== undefined && !isContainer(one)
  return listed.length <= MAX_VALUES && listed.every(isOption) ? listed : []
}

/** A moment as a `datetime-local` box spells it, in the viewer's zone. */
function localText(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, moment.getSeconds() ? 19 : 16)
}

function textNode(value: string): EditNode {
  const moment = momentOf(value)
  if (moment) return { ...leaf('time', localText(moment)), was: { text: localText(moment), value } }
  if (momentOf(`${value.slice(0, 11)}T00:00Z`) && value >= '0001') return leaf('date', value)
  if (hasHidden(value)) return jsonNode(value)
  if (!value.includes('\r')) return leaf('text', value)
  // A text box knows only one line ending.
  const text = value.replaceAll('\r\n', '\n')
  return text.replaceAll('\n', '\r\n') === value ? leaf('crlf', text) : jsonNode(value)
}

function groupNode(field: Field, depth: number): EditNode {
  const members = membersOf(field)
  const nodes = Object.keys(field.value as object).flatMap((key) => {
    const place = members.findIndex((member) => member.key === key)
    return place < 0 ? [] : { ...nodeOf(members[place]!, depth + 1), key, place }
  })
  return { kind: 'group', text: '', nodes }
}

/** The inputs for a value. They follow what it is, so a value that does not fit its schema stays. */
function nodeOf(field: Field, depth: number): EditNode {
  const { value, schema } = field
  if (isContainer(value)) {
    const isLarge = depth > MAX_DEPTH || valuesIn(value, MAX_VALUES).length > MAX_VALUES
    if (isLarge || typeof (value as Date).toJSON === 'function') return jsonNode(value)
    if (!Array.isArray(value)) return groupNode(field, depth)
    const nodes = Array.from(value, (item) => nodeOf(itemField(field, item ?? null), depth + 1))
    return { kind: 'list', text: '', nodes }
  }
  if (optionsOf(schema).length > 0) return leaf('choice', JSON.stringify(value))
  if (typeof value === 'string') return textNode(value)
  if (typeof value === 'number') return leaf('number', String(value))
  if (typeof value === 'boolean') return leaf('flag', String(value))
  if (value !== null) return jsonNode(value)
  const blank = blankNode(field, depth)
  return blank.text || /list|group/.test(blank.kind)
    ? jsonNode(null)
    : { ...blank, was: { text: '', value } }
}

/** The inputs for a whole call. */
export function treeOf(call: Field): EditNode {
  const { value } = call
  if (!isRecord(value)) return nodeOf(call, 0)
  return Object.keys(value).length > MAX_ARGUMENTS ? jsonNode(value) : groupNode(call, 0)
}

/** The names that an object's schema requires. */
export function requiredIn({ required }: Schema): string[] {
  return [required].flat().filter((key) => typeof key === 'string')
}

/** Empty inputs for a value that the call lacks, by its schema. */
export function blankNode(field: Field, depth = 0): EditNode {
  const { schema } = field
  const type = [schema.type].flat().find((one) => one !== 'null')
  if (optionsOf(schema).length > 0) return leaf('choice', '')
  if (type === 'boolean') return leaf('flag', 'false')
  if (type === 'number' || type === 'integer') return leaf('number', '')
  if (type === 'array') return leaf('list', '')
  if (type !== 'object') {
    return leaf(
      schema.format === 'date' ? 'date' : schema.format === 'date-time' ? 'time' : 'text',
      '',
    )
  }
  if (!isRecord(schema.properties) || depth > 2) return jsonNode({})
  const nodes = requiredIn(schema)
    .slice(0, 12)
    .map((key, place) => ({ ...blankNode(memberField(field, key, null), depth + 1), key, place }))
  return { kind: 'group', text: '', nodes }
}

/** Empty inputs with the shape of these, for one more row of a list. */
export function emptied(node: EditNode): EditNode {
  const { kind, text, nodes } = node
  const blank = kind === 'flag' ? 'false' : kind === 'json' ? text : ''
  return { ...node, text: blank, nodes: kind === 'group' ? nodes.map(emptied) : [], was: undefined }
}

/** An edit as the store's `editText`. */
export function storeTree(tree: EditNode): string {
  return MARK + JSON.stringify(tree)
}

/** The edit that an `editText` holds. */
export function loadTree(text: string): EditNode {
  return text.startsWith(`${MARK}{"kind":`)
    ? JSON.parse(text.slice(MARK.length))
    : leaf('json', text)
}
