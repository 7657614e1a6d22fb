import { readFile } from 'node:fs/promises'
import { messageOf } from '../core/values.ts'
import { Consent } from './consent.ts'
import { readSettings } from './options.ts'
import { describeResult, summarize } from './report.ts'
import { OPTIONAL, runChecks, selectChecks } from './run-checks.ts'
import { printable, type Terminal } from './terminal.ts'
import { ADVICE, CannotCheck, type Result } from './verdicts.ts'

/** The build writes it. */
const SCHEMA_FILE = new URL('../wire.schema.json', import.meta.url)

const EXIT = { fine: 0, broken: 1, unchecked: 2 }

const USAGE = `Usage
  tool-confirm check <chat url> <confirm url> --prompt <text> [options]
      Drives a running backend, and reports each promise as held or broken.
  tool-confirm schema
      Prints the JSON Schema of the wire.

Options of check
  --prompt <text>        A message that makes your agent call a tool that asks.
  --header <name: value> Sent with every request, such as your sign-in. Repeatable.
  --body <json>          More fields for the chat request, such as {"model":"small"}.
  --session <id>         An empty chat to use, if your backend takes no new ids.
                         Give two, to check Always allow as well.
  --safe-tool <name>     Allow calls to this tool without asking you. Repeatable.
  --witness <file|url>   Counts the tool's runs: a file that gains a line with each,
                         or a URL that replies with a number or a JSON list.
  --history <url>        Your historyUrl, if you have one.
  --only <names>         Some of ${OPTIONAL.map(({ name }) => name).join(', ')}.
  --timeout <seconds>    The longest wait for a reply or the next frame. Default 10.
  --expiry <seconds>     The longest deadline to sit out. Default 30.
  --pause <seconds>      How long to watch for what must not happen. Default 1.
  --verbose              Also show the frames of the promises that held.

The prompt is sent about 15 times. The exit code is 1 if a promise is broken,
and 2 if the backend could not be checked.
`

/** Prints the results as they come, and adds them to `results`. */
async function check(args: string[], terminal: Terminal, results: Result[]): Promise<void> {
  const { output } = terminal
  const settings = readSettings(args)
  const checks = selectChecks(settings.only)
  const consent = new Consent(settings.safeTools, terminal)
  const { origin, pathname } = new URL(settings.chatUrl)
  output.write(`Checking ${origin}${pathname}\n\n`)
  for await (const result of runChecks(checks, settings, consent)) {
    results.push(result)
    output.write(describeResult(result, output, settings.isVerbose))
  }
  output.write(summarize(results))
  consent.expectAnswered()
}

/** Runs `tool-confirm` with these arguments, and gives its exit code. */
export async function runCommand(argv: string[], terminal: Terminal): Promise<number> {
  const [name, ...args] = argv
  const results: Result[] = []
  let code = EXIT.fine
  try {
    if (!name || argv.includes('--help') || argv.includes('-h')) terminal.output.write(USAGE)
    else if (name === 'schema') terminal.output.write(await readFile(SCHEMA_FILE))
    else if (name === 'check') await check(args, terminal, results)
    else throw new CannotCheck(`There is no command "${name}".`, ADVICE.command)
  } catch (error) {
    const advice = error instanceof CannotCheck ? error.advice : ADVICE.usage
    terminal.errors.write(`\n${printable(messageOf(error))}\n${printable(advice)}\n`)
    code = EXIT.unchecked
  }
  return results.some(({ verdict }) => verdict === 'broken') ? EXIT.broken : code
}
