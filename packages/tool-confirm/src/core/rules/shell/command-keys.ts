import type { Words } from './split.ts'

/** These only read and print, so their arguments need not match. */
const READS_ONLY = /^(ls|cat|head|tail|wc|pwd|echo|grep|stat|du|df|which|diff)$/

/** Named one by one, because any other program could be a wrapper, an interpreter or destructive. */
const HAS_SUBCOMMANDS =
  /^(git|p?npm|yarn|pip3?|uv|cargo|go|dotnet|docker|kubectl|helm|terraform|brew)$/

/** Sub-commands that look, build or add. Others run any code, destroy, or have sub-commands too. */
const ORDINARY =
  /^(logs?|status|diff|show|blame|add|commit|fetch|pull|push|install|ci|test|build|check|lint|fmt|list|ls|ps|get|describe|view|info|plan)$/

/**
 * The program and sub-command by which a command is remembered, or `false` where only the very
 * same line is safe to remember.
 */
export const commandKey = ([program = '', subcommand = '', ...rest]: Words): string | false => {
  if (READS_ONLY.test(program)) return program
  // A flag, `+ref` or `:ref` can make a push overwrite or delete.
  if (subcommand === 'push' && !rest.every((word) => /^\w[\w./-]*$/.test(word))) return false
  return HAS_SUBCOMMANDS.test(program) && ORDINARY.test(subcommand) && `${program} ${subcommand}`
}
