import type { Words } from './split.ts'

/** These only read and print, so their arguments need not match. */
const READS_ONLY = /^(ls|cat|head|tail|wc|pwd|echo|grep|stat|du|df|which|diff)$/

/** Named one by one, because any other program could be a wrapper, an interpreter or destructive. */
const HAS_SUBCOMMANDS =
  /^(git|p?npm|yarn|pip3?|uv|cargo|go|dotnet|docker|kubectl|helm|terraform|brew)$/

/** Sub-commands that look, build or add. Others run any code, destroy, or have sub-commands too. */
const ORDINARY =
  /^(logs?|status|diff|show|blame|add|commit|fetch|pull|push|install|ci|test|build|check|lint|fmt|list|ls|ps|get|describe|view|info|plan)$/

/** A flag, `+ref` or `:ref` can make a push overwrite or delete. */
const PLAIN_REF = /^\w[\w./-]*$/

/**
 * The program and sub-command by which a command is remembered, or `undefined` where only the very
 * same line is safe to remember.
 */
export function commandKey([program = '', subcommand = '', ...rest]: Words): string | undefined {
  if (READS_ONLY.test(program)) return program
  if (!HAS_SUBCOMMANDS.test(program) || !ORDINARY.test(subcommand)) return undefined
  if (subcommand === 'push' && !rest.every((word) => PLAIN_REF.test(word))) return undefined
  return `${program} ${subcommand}`
}
