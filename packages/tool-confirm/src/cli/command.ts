import { readFile } from 'node:fs/promises'
import { Consent } from './consent.ts'
import { readSettings, USAGE } from './options.ts'
import { Report } from './report.ts'
import { runChecks } from './run-checks.ts'
import { printable, type Terminal } from './terminal.ts'
import { CannotCheck } from './verdicts.ts'

/** The build writes it. */
const SCHEMA_FILE = new URL('../wire.schema.json', import.meta.url)

const EXIT = { fine: 0, broken: 1, unchecked: 2 }

function explain(error: unknown, { errors }: Terminal): number {
  if (!(error instanceof CannotCheck)) throw error
  errors.write(`\n${printable(error.message)}\n${printable(error.advice)}\n`)
  return EXIT.unchecked
}

async function check(args: string[], terminal: Terminal): Promise<number> {
  const settings = readSettings(args)
  const report = new Report(terminal.output, settings)
  const consent = new Consent(settings.safeTools, terminal)
  let code = EXIT.fine
  try {
    report.begin()
    for await (const result of runChecks(settings, consent)) report.add(result)
    report.end()
    consent.expectAnswered()
  } catch (error) {
    code = explain(error, terminal)
  }
  return report.count('broken') > 0 ? EXIT.broken : code
}

/** Runs `tool-confirm` with these arguments, and gives its exit code. */
export async function runCommand(argv: string[], terminal: Terminal): Promise<number> {
  const [name, ...args] = argv
  try {
    if (!name || argv.includes('--help') || argv.includes('-h')) terminal.output.write(USAGE)
    else if (name === 'schema') terminal.output.write(await readFile(SCHEMA_FILE))
    else if (name === 'check') return await check(args, terminal)
    else throw new CannotCheck(`There is no command "${name}".`, 'There are check and schema.')
    return EXIT.fine
  } catch (error) {
    return explain(error, terminal)
  }
}
