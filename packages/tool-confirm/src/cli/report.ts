import { styleText } from 'node:util'
import { printable, type Terminal } from './terminal.ts'
import type { Result } from './verdicts.ts'

const LOOKS = {
  held: ['✓ held   ', 'green'],
  broken: ['✗ broken ', 'red'],
  skipped: ['- skipped', 'yellow'],
} as const

const INDENT = ' '.repeat(13)
const STEP_LENGTH = 200
const HEARSAY = "* On whether the tool ran, this is the backend's own word. --witness counts runs."
const UNTRIED =
  'The witness has never counted a run. If it is the wrong one, "0 runs" proves nothing.'

function wrap(text: string): string[] {
  return printable(text).match(/\S.{0,85}(?=\s|$)|\S+/g) ?? []
}

/** Every step for a broken promise, and an outline for one that held. */
function evidence({ verdict, steps }: Result, isVerbose?: boolean): string[] {
  const lines = steps.map(({ line }) => printable(line))
  if (isVerbose) return lines
  if (verdict === 'held') return wrap(steps.flatMap(({ brief }) => brief || []).join(' → '))
  if (verdict === 'skipped') return []
  return lines.map((line) => (line.length > STEP_LENGTH ? `${line.slice(0, STEP_LENGTH)}…` : line))
}

/** One result, as it is printed. */
export function describeResult(
  result: Result,
  output: Terminal['output'],
  isVerbose?: boolean,
): string {
  const style: typeof styleText = (look, text) =>
    output.hasColors?.() ? styleText(look, text) : text
  const { verdict, promise, notes, source } = result
  const [mark, colour] = LOOKS[verdict]
  const star = verdict === 'held' && source === 'backend' ? ' *' : ''
  const shown = evidence(result, isVerbose).map((line) => style('dim', line))
  const details = [...notes.flatMap(wrap), ...shown].map((line) => `${INDENT}${line}\n`)
  return `  ${style(colour, mark)}  ${style('bold', promise)}${star}\n${details.join('')}`
}

/** The counts that end a report, and what its verdicts rest on. */
export function summarize(results: Result[]): string {
  const those = (verdict: string): Result[] => results.filter((one) => one.verdict === verdict)
  const counts = Object.keys(LOOKS).map((verdict) => `${those(verdict).length} ${verdict}`)
  const sources = new Set(those('held').map(({ source }) => source))
  const lines = [`${counts.join(', ')}.`]
  if (sources.has('backend')) lines.push(HEARSAY)
  if (sources.has('untried') && !sources.has('witness')) lines.push(UNTRIED)
  return `\n${lines.join('\n')}\n`
}
