import { styleText } from 'node:util'
import type { Settings } from './settings.ts'
import { printable, type Terminal } from './terminal.ts'
import type { Result } from './verdicts.ts'

type Style = Parameters<typeof styleText>[0]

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
  return text.match(/\S.{0,85}(?=\s|$)|\S+/g) ?? []
}

/** Prints the results as they come. */
export class Report {
  readonly #output: Terminal['output']
  readonly #settings: Settings
  readonly #results: Result[] = []

  constructor(output: Terminal['output'], settings: Settings) {
    this.#output = output
    this.#settings = settings
  }

  count(verdict: Result['verdict']): number {
    return this.#results.filter((result) => result.verdict === verdict).length
  }

  begin(): void {
    const { origin, pathname } = new URL(this.#settings.chatUrl)
    this.#print(`Checking ${origin}${pathname}\n`)
  }

  add(result: Result): void {
    this.#results.push(result)
    const { verdict, promise, notes, source } = result
    const [mark, colour] = LOOKS[verdict]
    const star = verdict === 'held' && source === 'backend' ? ' *' : ''
    this.#print(`  ${this.#style(colour, mark)}  ${this.#style('bold', promise)}${star}`)
    for (const line of notes.map(printable).flatMap(wrap)) this.#print(INDENT + line)
    for (const line of this.#evidence(result)) this.#print(INDENT + this.#style('dim', line))
  }

  end(): void {
    const verdicts = ['held', 'broken', 'skipped'] as const
    this.#print(`\n${verdicts.map((verdict) => `${this.count(verdict)} ${verdict}`).join(', ')}.`)
    const held = this.#results.filter(({ verdict }) => verdict === 'held')
    const sources = new Set(held.map(({ source }) => source))
    if (sources.has('backend')) this.#print(HEARSAY)
    if (sources.has('untried') && !sources.has('witness')) this.#print(UNTRIED)
  }

  /** Every step for a broken promise, and an outline for one that held. */
  #evidence({ verdict, steps }: Result): string[] {
    const lines = steps.map(({ line }) => printable(line))
    if (this.#settings.isVerbose) return lines
    if (verdict === 'broken') {
      return lines.map((line) =>
        line.length > STEP_LENGTH ? `${line.slice(0, STEP_LENGTH)}…` : line,
      )
    }
    const outline = verdict === 'held' ? steps.flatMap(({ brief }) => brief || []) : []
    return wrap(printable(outline.join(' → ')))
  }

  #style(style: Style, text: string): string {
    return this.#output.hasColors?.() ? styleText(style, text) : text
  }

  #print(line: string): void {
    this.#output.write(`${line}\n`)
  }
}
