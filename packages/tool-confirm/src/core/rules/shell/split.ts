/** One simple command of a shell line: its words as typed, quotes included. */
export type Words = string[]

// Blanks, a separator, or a word that holds no expansion, redirection, escape, grouping or comment.
const TOKEN = /[ \t]+|(&&|\|\||[|;\n])|((?:[\p{L}\p{N}_@%+=:,./*?~^-]|'[^']*'|"[^"$`\\!]*")+)/guy

/**
 * Splits a shell line into its commands. It knows only a small, certain subset of the shell's
 * grammar, and gives `undefined` for everything else.
 */
export function parseShell(line: string): Words[] | undefined {
  const commands: Words[] = []
  let words: Words | undefined
  let needsMore = true
  for (const [, separator, word] of line.matchAll(TOKEN)) {
    if (word) {
      if (!words) {
        words = []
        commands.push(words)
      }
      words.push(word)
      needsMore = false
    } else if (separator && words) {
      words = undefined
      needsMore = separator !== ';' && separator !== '\n'
    } else if (separator && separator !== '\n') return undefined
  }
  const hasUnknownPart = line.replace(TOKEN, '') !== '' || /[^\P{C}\t\n]/u.test(line)
  return needsMore || hasUnknownPart ? undefined : commands
}
