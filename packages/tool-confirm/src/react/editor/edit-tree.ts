// An edit as it is typed: a tree with the shape of the arguments, and a text at each leaf.
import { isProse } from '../../core/rules/is-prose.ts'
import { isRecord } from '../../core/values.ts'
import { momentOf } from '../../core/words/converted.ts'
import { type Field, itemField, memberField, membersOf } from '../../core/words/fields.ts'
import { hasHidden, HIDDEN } from '../../core/words/hidden.ts'
import { branchesOf, optionsOf } from '../../core/words/options.ts'
import { resolved, type Schema } from '../../core/words/schema.ts'
import { isContainer, valuesIn } from '../../core/words/values-in.ts'
import { localText } from './local-time.ts'
import type { Notation } from './notation.ts'

/** An argument with more values than this, or deeper ones, is edited as JSON. */
const MAX_VALUES = 200
const MAX_DEPTH = 8
/** The same, for a call with more arguments. */
const MAX_ARGUMENTS = 60
/** Starts a stored tree. Any other draft is the text of the JSON box. */
const MARK = 'fields:'

type Box = 'text' | 'crlf' | 'number' | 'flag' | 'choice' | 'date' | 'time' | 'json'

/** One value in the editor. */
export interface EditNode {
  /** `none` is a `null` that no empty box can stand for. */
  kind: 'group' | 'list' | 'none' | Box
  /** What its box holds. For a flag and a choice, that is JSON. */
  text: string
  /** The members of a group in the call's own order, which may matter, or the items of a list. */
  nodes: EditNode[]
  /** In a group: its name, and its place on the card. */
  key?: string
  place?: number
  /** The value that it stands for until its text changes, where the box cannot spell that. */
  was?: { text: string; value: unknown }
  /** How a number was typed. */
  notation?: Notation
}

const leaf = (kind: EditNode['kind'], text: string): EditNode => ({ kind, text, nodes: [] })

/** A value in a JSON box. A box cannot mark hidden characters, so they are written as escapes. */
export function jsonNode(value: unknown): EditNode {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  const json = JSON.stringify(value, null, 2).replace(HIDDEN, (run) => run.replace(/[^]/g, escape))
  return leaf('json', json)
}

function textNode(key: string, value: string): EditNode {
  const moment = momentOf(value)
  if (moment) return { ...leaf('time', localText(moment)), was: { text: localText(moment), value } }
  if (momentOf(`${value.slice(0, 11)}T00:00Z`)) return leaf('date', value)
  // French sets no-break spaces all through a letter, and a box shows and keeps them.
  const checked = isProse(key, value) ? value.replace(/[\u00a0\u202f]/g, ' ') : value
  if (hasHidden(checked)) return jsonNode(value)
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
  if (optionsOf(schema)) return leaf('choice', JSON.stringify(value))
  if (typeof value === 'string') return textNode(field.key, value)
  if (typeof value === 'number') return leaf('number', String(value))
  if (typeof value === 'boolean') return leaf('flag', String(value))
  return value === null ? nullNode(field) : jsonNode(value)
}

/** The inputs for `null`. */
export function nullNode(field: Field): EditNode {
  const blank = blankNode(field)
  if (blank.kind === 'choice') return leaf('choice', 'null')
  const hasEmptyBox = /text|number|date|time/.test(blank.kind)
  return hasEmptyBox ? { ...blank, was: { text: '', value: null } } : leaf('none', 'null')
}

/** Whether a node now stands for `null`. */
export function isNull({ kind, text, was }: EditNode): boolean {
  return was?.text === text ? was.value === null : text === 'null' && /none|choice/.test(kind)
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
  if (optionsOf(field.schema)) return leaf('choice', '')
  // A union starts as its first kind.
  const branches = branchesOf(field.schema).map((branch) => resolved(branch, field.root))
  const schema = { ...branches.find(({ type }) => type !== 'null'), ...field.schema }
  const type = [schema.type].flat().find((one) => one !== 'null') ?? (schema.properties && 'object')
  if (type === 'boolean') return leaf('flag', 'false')
  if (type === 'number' || type === 'integer') return leaf('number', '')
  if (type === 'array') return leaf('list', '')
  const box = schema.format === 'date' ? 'date' : schema.format === 'date-time' ? 'time' : 'text'
  if (type !== 'object') return leaf(box, '')
  if (!isRecord(schema.properties) || depth > 2) return jsonNode({})
  const keys = requiredIn(schema).slice(0, 12)
  const nodes = keys.map((key, place) => {
    const member = memberField({ ...field, schema }, key, null)
    return { ...blankNode(member, depth + 1), key, place }
  })
  return { kind: 'group', text: '', nodes }
}

/** Empty inputs with the shape of these, for one more row of a list. */
export function emptied(node: EditNode): EditNode {
  const { kind, text, nodes } = node
  if (isNull(node)) return node
  const blank = kind === 'flag' ? 'false' : kind === 'json' ? text : ''
  return { ...node, text: blank, nodes: kind === 'group' ? nodes.map(emptied) : [], was: undefined }
}

/** An edit as the store's `editText`. */
export function storeTree(tree: EditNode): string {
  return MARK + JSON.stringify(tree)
}

/** The edit that an `editText` holds. */
export function loadTree(text: string): EditNode {
  const isTree = text.startsWith(`${MARK}{"kind":`)
  return isTree ? JSON.parse(text.slice(MARK.length)) : leaf('json', text)
}
