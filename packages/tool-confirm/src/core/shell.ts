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
  let words: Words = []
  let needsMore = true
  let read = 0
  for (const [token, separator, word] of line.matchAll(TOKEN)) {
    read += token.length
    if (word) {
      if (words.push(word) === 1) commands.push(words)
      needsMore = false
    } else if (separator && words.length > 0) {
      words = []
      needsMore = separator !== ';' && separator !== '\n'
    } else if (separator && separator !== '\n') return undefined
  }
  const hasHiddenCharacter = /[^\P{C}\t\n]/u.test(line)
  return read < line.length || needsMore || hasHiddenCharacter ? undefined : commands
}
