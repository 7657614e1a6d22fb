import { diffLines } from 'diff'

/** Past this many changed lines, the old text is shown as removed and the new as added. */
const MAX_EDITS = 1000
/** Unchanged lines kept on each side of a change. */
const CONTEXT = 2

/** A diff whose every line starts with `+`, `-`, a space, or `@` for lines left out. */
export interface DiffText {
  text: string
  added: number
  removed: number
  /** False if the texts were too different, so that the counts are only their lengths. */
  compared: boolean
}

const linesOf = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : [])

function counted(text: string, lines: string[], compared: boolean): DiffText {
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length
  return { text, added: count('+'), removed: count('-'), compared }
}

/** Compares two texts by line. `skipped` words a run of unchanged lines that is left out. */
export function diffText(
  before: string,
  after: string,
  skipped: (count: number) => string,
): DiffText {
  // A last line is not a change merely because more now follows it.
  const ending = before && after && !before.endsWith('\n') && !after.endsWith('\n') ? '\n' : ''
  const found = diffLines(before + ending, after + ending, { maxEditLength: MAX_EDITS })
  const changes = found ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ]
  const rows = changes.flatMap(({ value, added, removed }, index) => {
    const sign = added ? '+' : removed ? '-' : ' '
    const lines = linesOf(value).map((line) => `${sign} ${line}`)
    if (added || removed) return lines
    const head = index === 0 ? 0 : CONTEXT
    const tail = index === changes.length - 1 ? 0 : CONTEXT
    const left = lines.length - head - tail
    if (left < 2) return lines
    return [...lines.slice(0, head), `@ ${skipped(left)}`, ...lines.slice(lines.length - tail)]
  })
  return counted(rows.join('\n'), rows, !!found || !before || !after)
}

/** A patch as it is written, with its lines counted. */
export function patchText(patch: string): DiffText {
  const lines = linesOf(patch.replace(/^--- .*\r?\n\+\+\+ .*\r?\n(?=@@)/gm, ''))
  return counted(patch.replace(/\r?\n$/, ''), lines, true)
}
