import { COMMANDS, suggests } from '../../../core/rules/vocabulary.ts'
import { readCommandPattern } from './command-targets.ts'
import type { Patterns } from './types.ts'

const LISTS = ['allow', 'ask', 'deny'] as const

/** Other agents write `rm:*` for `rm *`. */
function respell(pattern: string): string {
  return pattern.trim().replace(/:\*$/, ' *')
}

function keyWarning(key: string, mode: string | undefined): string | undefined {
  const [, tool, pattern] = /^([^()]+)\((.*)\)\s*$/.exec(key) ?? []
  if (tool && pattern) {
    const list = mode === 'allow' || mode === 'deny' ? mode : 'ask'
    const spelling = `tools: { '${tool.trim()}': { ${list}: ['${respell(pattern)}'] } }`
    return `The key "${key}" of tools matches no tool, and has no effect. Write ${spelling}.`
  }
  if (key.endsWith(' *')) {
    return `The key "${key}" of tools is read as a tool's name. Put a command in the allow, ask or deny list of its tool.`
  }
  if (!key.slice(0, -1).includes('*')) return undefined
  return `The key "${key}" of tools matches no tool. A * can only be the last character of a key.`
}

function patternProblem(key: string, pattern: string): string | undefined {
  if (/^[^*]+:\*$/.test(pattern.trim()) && !pattern.includes(' run ')) {
    return `its :* is compared as text. Write "${respell(pattern)}"`
  }
  if (/[^\P{Cc}\t]/u.test(pattern.trim())) return 'it holds a line break or a control character'
  if (/^(https?:\/\/|domain:)/.test(pattern) || suggests(key, /\b(web)?fetch$/))
    return 'patterns match commands and paths, not URLs'
  if (pattern.startsWith('!')) return 'its ! is compared as text, and excludes nothing'
  // On any other tool it may be a path, where these are in order.
  if (!suggests(key, COMMANDS)) {
    const isFolder = /^\S+\/$/.test(pattern)
    return isFolder ? `it matches nothing in that folder. Write "${pattern}**"` : undefined
  }
  const words = readCommandPattern(pattern)?.words
  if (!words)
    return 'a pattern is the words of one command, with no operator, variable or redirection'
  if (!words.some(({ typed, expands }) => expands && typed.includes('*'))) return undefined
  return 'a * stands for other words only as the last word, and elsewhere it allows nothing and denies nothing, but only asks'
}

/** What in `tools` is accepted, but cannot do what it seems to. */
export function toolWarnings(tools: ReadonlyMap<string, Patterns & { mode?: string }>): string[] {
  return [...tools].flatMap(([key, policy]) => {
    const ofPatterns = LISTS.flatMap((list) =>
      (policy[list] ?? []).flatMap((pattern) => {
        const problem = patternProblem(key, pattern)
        return problem ? `Check the ${list} pattern "${pattern}" of tools.${key}: ${problem}.` : []
      }),
    )
    return [keyWarning(key, policy.mode) ?? [], ofPatterns].flat()
  })
}
