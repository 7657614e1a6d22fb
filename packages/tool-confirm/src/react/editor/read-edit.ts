import { messageOf } from '../../core/values.ts'
import type { editLabels } from '../labels/edit-labels.ts'
import type { EditNode } from './edit-tree.ts'

/** Where a node is: the index of each node on the way to it. */
export type Path = number[]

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
/** A decimal comma is taken, but not in `1,000`, which is a thousand to some and one to others. */
const NUMBER = /^[-+]?(\d+|\d*\.\d+|\d*,(?!\d{3}$)\d+)(e[-+]?\d+)?$/i

function refuseRounded(numbers: string[], at: Path): void {
  const isRounded = (digits: string): boolean =>
    /^[-+]?\d{16,}$/.test(digits) && String(Number(digits)) !== digits
  const number = numbers.find((one) => isRounded(one) || Math.abs(Number(one)) === Infinity)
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

function readNumber(typed: string, at: Path): number {
  const text = typed.normalize('NFKC').trim()
  if (!NUMBER.test(text)) throw new EditProblem('notANumber', at)
  const digits = text.replace(',', '.')
  refuseRounded([digits], at)
  return Number(digits)
}

/** The value that a node stands for. Throws an `EditProblem`. */
export function readNode({ kind, text, nodes, was }: EditNode, at: Path = []): unknown {
  if (was?.text === text) return was.value
  const read = (node: EditNode, index: number): unknown => readNode(node, [...at, index])
  if (kind === 'group')
    return Object.fromEntries(nodes.map((node, index) => [node.key, read(node, index)]))
  if (kind === 'list') return nodes.map(read)
  if (kind === 'text') return text
  if (kind === 'crlf') return text.replace(/\r?\n/g, '\r\n')
  if (kind === 'number') return readNumber(text, at)
  if (!text.trim() || (kind === 'time' && Number.isNaN(Date.parse(text)))) {
    throw new EditProblem('valueMissing', at)
  }
  if (kind === 'time') return new Date(text).toISOString().replace('.000', '')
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

/** The node that a server calls `items.0.qty`, or the nearest around it. */
export function pathTo(name: string, { nodes }: EditNode): Path {
  const names = nodes.map(({ key }, index) => key ?? String(index))
  if (names.includes(name)) return [names.indexOf(name)]
  const at = names.findIndex((outer) => name.startsWith(`${outer}.`))
  return at < 0 ? [] : [at, ...pathTo(name.slice(names[at]!.length + 1), nodes[at]!)]
}
