import { runCommand } from './command.ts'

// A reader that leaves early, as `head` does, must not keep a check from tidying up.
process.stdout.on('error', () => {})

process.exitCode = await runCommand(process.argv.slice(2), {
  input: process.stdin,
  output: process.stdout,
  errors: process.stderr,
})
