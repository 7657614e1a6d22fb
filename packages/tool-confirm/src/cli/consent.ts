import { createInterface } from 'node:readline'
import type { Start } from '../client/schemas.ts'
import { stableJson } from '../core/values.ts'
import { printable, type Terminal } from './terminal.ts'
import { CannotCheck } from './verdicts.ts'

/** An MCP server may name its tool anything, so its own name goes with it. */
function fullName({ server, tool_name }: Start): string {
  return server ? `${server}/${tool_name}` : tool_name
}

/** Equal for two calls of one tool with the same arguments. */
export function identityOf(start: Start): string {
  return stableJson([start.server, start.tool_name, start.arguments])
}

function question(start: Start): string {
  const args = JSON.stringify(start.arguments ?? {}, null, 2).split('\n')
  const call = [fullName(start), ...args].map((line) => `    ${printable(line)}\n`).join('')
  return (
    `\n  The checks from here on allow this call, so it will really run, several times:\n\n${call}\n` +
    '  One presses Always allow in one chat and repeats the prompt there, which runs any call\n' +
    '  that the rule covers.\n\n' +
    '  Go ahead? [y/N] '
  )
}

/** The person's say on which calls may run. */
export class Consent {
  readonly #safeTools: string[]
  readonly #terminal: Terminal
  readonly #granted = new Set<string>()
  #hasDeclined = false
  #unanswered: Start | undefined

  constructor(safeTools: string[], terminal: Terminal) {
    this.#safeTools = safeTools
    this.#terminal = terminal
  }

  /** Whether a call may be allowed with no more questions. */
  has(start: Start): boolean {
    return this.#safeTools.includes(fullName(start)) || this.#granted.has(identityOf(start))
  }

  /** Whether a call may be allowed. It asks once for each distinct call, until one is declined. */
  async covers(start: Start): Promise<boolean> {
    if (this.has(start)) return true
    this.#hasDeclined ||= !(await this.#ask(start))
    if (!this.#hasDeclined) this.#granted.add(identityOf(start))
    return !this.#hasDeclined
  }

  /** Throws if a question found nobody, so that a script does not pass on half of the checks. */
  expectAnswered(): void {
    if (!this.#unanswered) return
    throw new CannotCheck(
      'There is no terminal to ask in, so the checks that need an allow were skipped.',
      `If that tool is harmless, pass --safe-tool ${fullName(this.#unanswered)}.`,
    )
  }

  async #ask(start: Start): Promise<boolean> {
    const { input, output } = this.#terminal
    // A "y" from a pipe was written before the call was known, and an idle pipe would never answer.
    if (!input.isTTY) {
      this.#unanswered = start
      return false
    }
    output.write(question(start))
    const reader = createInterface({ input })
    const line = await reader[Symbol.asyncIterator]().next()
    reader.close()
    output.write('\n')
    return !line.done && /^y(es)?$/i.test(line.value.trim())
  }
}
