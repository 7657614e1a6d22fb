import { COMMAND_NAMES } from '../../../core/rules/call-arguments.ts'
import { COMMANDS, suggests } from '../../../core/rules/vocabulary.ts'
import { isRecord } from '../../../core/values.ts'
import { isUrlPattern } from './allowed-values.ts'
import { readCommandPattern } from './command-targets.ts'
import { termsOf } from './match-arguments.ts'
import type { ArgumentPattern, Patterns, Range } from './types.ts'

const LISTS = ['allow', 'ask', 'deny'] as const

const FETCH_TOOL = /^fetch$|\b(web ?|url |http |fetch )fetch$/

/** Other agents write `rm:*` for `rm *`. */
function respell(pattern: string): string {
  return pattern.trim().replace(/:\*$/, ' *')
}

function keyMistake(key: string, mode: string | undefined): string | undefined {
  const [, tool, pattern] = /^([^()]+)\((.*)\)\s*$/.exec(key) ?? []
  if (tool && pattern) {
    const list = mode === 'allow' || mode === 'deny' ? mode : 'ask'
    const spelling = `tools: { '${tool.trim()}': { ${list}: ['${respell(pattern)}'] } }`
    return `The key "${key}" of tools matches no tool. Write ${spelling}.`
  }
  if (key.endsWith(' *')) {
    return `The key "${key}" of tools is read as a tool's name. Put a command in the allow, ask or deny list of its tool.`
  }
  if (key !== key.trim() || /^$|[|,()]|__\.\*$/.test(key)) {
    return `The key ${JSON.stringify(key)} of tools matches no tool. A key is one name, or the start of names and a *.`
  }
  if (!key.slice(0, -1).includes('*')) return undefined
  return `The key "${key}" of tools matches no tool. A * can only be the last character of a key.`
}

function patternProblem(key: string, list: string, pattern: string): string | undefined {
  if (/^[^*]+:\*$/.test(pattern.trim()) && !pattern.includes(' run ')) {
    return `its :* is compared as text. Write "${respell(pattern)}"`
  }
  if (/[^\P{Cc}\t]/u.test(pattern.trim())) return 'it holds a line break or a control character'
  if (/^(https?:\/\/|domain:)/.test(pattern) || suggests(key, FETCH_TOOL))
    return `text matches commands and paths, not URLs. Write { url: 'https://host/**' }`
  if (pattern.startsWith('!')) return 'its ! is compared as text, and excludes nothing'
  // On any other tool, or as one word such as `tests/**`, it may be a path, where these are in order.
  if (!suggests(key, COMMANDS) || /^\S*\/\S*\*\S*$/.test(pattern)) {
    const isFolder = /^\S+\/$/.test(pattern)
    return isFolder ? `it matches nothing in that folder. Write "${pattern}**"` : undefined
  }
  const words = readCommandPattern(pattern)?.words
  if (!words)
    return 'a pattern is the words of one command, with no operator, variable or redirection'
  // As in `rm -rf /*`, it may be the shell's own, which a command spells the same way.
  const hasInnerStar = words.some(
    ({ typed, expands }) => expands && typed.includes('*') && !/[/.]/.test(typed),
  )
  if (!hasInnerStar || list === 'ask') return undefined
  return 'a * stands for other words only as the last word. Elsewhere it works only under ask'
}

const KINDS = 'must be text, a number, a flag, null, { min, max } with numbers, or a list of those'

const NESTED = 'Deny and ask find a nested argument by its own name, and only review can allow one'

/** What people write for other matchers, and which would here be compared as text. */
const OTHER_SYNTAX: [written: RegExp, advice: string][] = [
  [/\p{Cc}/u, 'holds a line break or a control character'],
  [/^[<>≤≥]=?\s*-?\d/, 'is compared as text. For a range, write { min, max }'],
  [/^!.*\*/, 'has a ! that is compared as text, and excludes nothing'],
  [/^\^.*\$$|^\.\*@|@.*\\\./, 'is no regular expression. Only * is a wildcard'],
  [/\{[^"]*,.*\}|@.*[\s,;|].*@|[\s,;|]https?:\/\//, 'is one value. For several, write a list'],
]

function textProblem(name: string, text: string): string | undefined {
  if (isUrlPattern(text) && !URL.canParse(text)) return 'must be a valid URL'
  if (COMMAND_NAMES.includes(name) && text.endsWith(':*')) {
    return `has a :* that is compared as text. Write the pattern "${respell(text)}", with no object`
  }
  return OTHER_SYNTAX.find(([written]) => written.test(text))?.[1]
}

function valueProblem(list: string, name: string, value: unknown): string | undefined {
  if (typeof value === 'string') return textProblem(name, value)
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return undefined
  const limits = isRecord(value) ? Object.entries(value) : []
  const isRange = limits.every(([end, limit]) => /^(min|max)$/.test(end) && Number.isFinite(limit))
  if (limits.length === 0 || !isRange) return isRecord(value) ? `${KINDS}. ${NESTED}` : KINDS
  const { min = list === 'allow' ? 0 : -Infinity, max = Infinity } = value as Range
  return min > max ? `must be a range with a number in it, and ${min} is above ${max}` : undefined
}

function argumentsProblem(list: string, pattern: ArgumentPattern): string | undefined {
  const terms = termsOf(pattern)
  if (terms.length === 0) return 'it names no argument'
  for (const [name, values] of terms) {
    const problems = values.map((value) => valueProblem(list, name, value))
    const problem = values.length === 0 ? KINDS : problems.find(Boolean)
    if (problem) return `${name} ${problem}`
  }
  return undefined
}

/** What in `tools` cannot do what it seems to. Such a deny would bind nothing. */
export function toolMistakes(tools: ReadonlyMap<string, Patterns & { mode?: string }>): string[] {
  return [...tools].flatMap(([key, policy]) => {
    const ofPatterns = LISTS.flatMap((list) =>
      (policy[list] ?? []).flatMap((pattern) => {
        const problem =
          typeof pattern === 'string'
            ? patternProblem(key, list, pattern)
            : argumentsProblem(list, pattern)
        return problem
          ? `Check the ${list} pattern ${JSON.stringify(pattern)} of tools.${key}: ${problem}.`
          : []
      }),
    )
    return [keyMistake(key, policy.mode) ?? [], ofPatterns].flat()
  })
}
