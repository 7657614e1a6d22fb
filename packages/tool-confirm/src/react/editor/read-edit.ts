import { messageOf } from '../../core/values.ts'
import type { editLabels } from '../labels/edit-labels.ts'
import type { EditNode } from './edit-tree.ts'
import { localText, zonedText } from './local-time.ts'
import { digitsOf, EXACT_DIGITS, type Notation, RAW, tidy } from './notation.ts'

/** Where a node is: the index of each node on the way to it, as in `-0-2`. The root's is empty. */
export type Path = string

/** Why an edit cannot be sent, and where. */
export class EditProblem extends Error {
  readonly label: keyof typeof editLabels
  readonly at: Path
  readonly values: Record<string, string>

  constructor(label: EditProblem['label'], at: Path, values: Record<string, string> = {}) {
    super(label)
    this.label = label
    this.at = at
    this.values = values
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi

/** The digits of a number, without the zeros at either end. */
function significant(number: string): string {
  return number.replace(/e.*|[-+.]/gi, '').replace(/^0+|(?<!0)0+$/g, '')
}

function refuseRounded(numbers: string[], at: Path): void {
  const isRounded = (text: string): boolean =>
    !Number.isNaN(Number(text)) && significant(String(Number(text))) !== significant(text)
  const number = numbers.find(isRounded)
  if (number) throw new EditProblem('numberTooLong', at, { number })
}

function readJson(text: string, at: Path): unknown {
  refuseRounded(text.match(STRING_OR_NUMBER) ?? [], at)
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    throw new EditProblem('invalidJson', at, { error: messageOf(error) })
  }
}

function readNumber(typed: string, notation: Notation, at: Path): number {
  const digits = digitsOf(typed, notation)
  if (!digits) throw new EditProblem('notANumber', at)
  refuseRounded([digits], at)
  if (notation.scale === 1) return Number(digits)
  const value = tidy(Number(digits) * notation.scale, notation.scale)
  if (significant(digits).length <= EXACT_DIGITS && Number.isFinite(value)) return value
  throw new EditProblem('numberTooLong', at, { number: typed })
}

function readTime(text: string, replaced: unknown, at: Path): string {
  const moment = new Date(text)
  if (Number.isNaN(moment.getTime())) throw new EditProblem('valueMissing', at)
  // JavaScript moves a time in the hour that the clocks skip.
  if (!localText(moment).startsWith(text.slice(0, 16))) throw new EditProblem('noSuchTime', at)
  return zonedText(moment, replaced)
}

/** The value that a node stands for. Throws an `EditProblem`. */
export function readNode(node: EditNode, at: Path = ''): unknown {
  const { kind, text, nodes, was, notation = RAW } = node
  if (was?.text === text) return was.value
  const values = nodes.map((inner, index) => readNode(inner, `${at}-${index}`))
  if (kind === 'list') return values
  if (kind === 'group') return Object.fromEntries(nodes.map(({ key }, i) => [key, values[i]]))
  if (kind === 'text') return text
  if (kind === 'crlf') return text.replace(/\r?\n/g, '\r\n')
  if (kind === 'number') return readNumber(text, notation, at)
  if (kind === 'time') return readTime(text, was?.value, at)
  if (!text.trim()) throw new EditProblem('valueMissing', at)
  return kind === 'date' ? text : readJson(text, at)
}

/** The same, or `undefined` while it cannot be read. */
export function valueSoFar(node: EditNode): unknown {
  try {
    return readNode(node)
  } catch {
    return undefined
  }
}

/** The node that a server calls `items.0.qty` or, unless it `isNamed`, the nearest around it. */
export function findNode(
  name: string,
  node: EditNode,
  at: Path = '',
): EditNode & { at: Path; isNamed?: true } {
  const names = node.nodes.map(({ key }, index) => key ?? String(index))
  const own = names.indexOf(name)
  if (own >= 0) return { ...node.nodes[own]!, at: `${at}-${own}`, isNamed: true }
  const outer = names.findIndex((start) => name.startsWith(`${start}.`))
  if (outer < 0) return { ...node, at }
  return findNode(name.slice(names[outer]!.length + 1), node.nodes[outer]!, `${at}-${outer}`)
}
