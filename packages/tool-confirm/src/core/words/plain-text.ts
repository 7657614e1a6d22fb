import { isRecord } from '../values.ts'
import { clip, oneLine, startOf } from './clip.ts'
import { type DeclaredArgs, type Field, fieldsOf, itemField, membersOf } from './fields.ts'
import { spelledOut } from './hidden.ts'
import { type NamedTool, titleOf } from './titles.ts'

/** With its last line, the text fits a block of a Slack message. */
const MAX_LENGTH = 2800
const MAX_VALUE = 2000
const MAX_ITEMS = 20
const MAX_DEPTH = 8
const CUT = '… There is more. Open the call to see all of it.'

function scalarText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (typeof value === 'number' || typeof value === 'bigint') return String(value)
  if (typeof value !== 'string' || !value) return '(empty)'
  const head = startOf(value, MAX_VALUE)
  return head === value ? value : `${head}… (${value.length - head.length} more characters)`
}

function* linesOf(field: Field, name: string, depth: number): Generator<string> {
  const { value } = field
  const indent = '  '.repeat(depth)
  const inner = isRecord(value) ? membersOf(field) : []
  const items: unknown[] = Array.isArray(value) ? value : []
  if (inner.length + items.length === 0) {
    const lines = scalarText(value).split(/\r?\n/)
    yield `${indent}${name} ${lines.length === 1 ? lines[0] : ''}`.trimEnd()
    // Quoted, so that a line of a letter cannot pass for a field.
    if (lines.length > 1) yield* lines.map((line) => `${indent}  > ${line}`.trimEnd())
    return
  }
  yield `${indent}${name}`
  if (depth === MAX_DEPTH) return yield `${indent}  ${CUT}`
  for (const member of inner) yield* linesOf(member, `${oneLine(member.label)}:`, depth + 1)
  for (const [index, item] of items.slice(0, MAX_ITEMS).entries()) {
    yield* linesOf(itemField(field, item), `${index + 1}.`, depth + 1)
  }
  if (items.length > MAX_ITEMS) yield `${indent}  … and ${items.length - MAX_ITEMS} more`
}

/** A card's title and fields as English text, for a mail or a chat message. It says what it cuts. */
export function plainText(call: NamedTool & DeclaredArgs & { server?: string }): string {
  const names = [call.toolName, call.server].map((name) => oneLine(name)).filter(Boolean)
  let text = spelledOut(`${oneLine(titleOf(call))} (${names.join(', ')})`)
  for (const field of fieldsOf(call)) {
    for (const line of linesOf(field, `${oneLine(field.label) || 'Input'}:`, 0)) {
      text += `\n${spelledOut(line)}`
      if (text.length > MAX_LENGTH) return `${clip(text, MAX_LENGTH)}\n${CUT}`
    }
  }
  return text
}
