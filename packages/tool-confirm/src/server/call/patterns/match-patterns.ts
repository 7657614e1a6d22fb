import {
  argumentsOf,
  COMMAND_NAMES,
  hasAny,
  isEditorCall,
  PATH_NAMES,
} from '../../../core/rules/call-arguments.ts'
import type { ToolCall } from '../../../core/types.ts'
import { isRecord } from '../../../core/values.ts'
import { readCommands } from './command-targets.ts'
import { matchArguments } from './match-arguments.ts'
import { readPaths } from './path-targets.ts'
import type { PatternCall, PatternMatch, Patterns, Reading, Target } from './types.ts'

const UNREADABLE: Reading = { targets: [], canApply: () => false, isUncertain: true }

function readCall(call: ToolCall, patterns: string[]): Reading {
  const { toolName } = call
  try {
    const fields = argumentsOf(call) ?? {}
    if (!isRecord(fields)) return UNREADABLE
    const hasLine = hasAny(fields, COMMAND_NAMES) && !isEditorCall(toolName, fields)
    if (!hasLine) return readPaths(toolName, fields)
    const line = readCommands(toolName, fields, patterns)
    // Beside a path, `command` may be a verb of a file tool that is not known here.
    if (!hasAny(fields, PATH_NAMES)) return line
    const paths = readPaths(toolName, fields)
    const canApply = (pattern: string): boolean => line.canApply(pattern) || paths.canApply(pattern)
    return { ...line, guarded: paths.targets, canApply }
  } catch {
    return UNREADABLE
  }
}

/** The allow patterns that between them match every target, if they do. */
function findAllows(targets: Target[], allow: readonly string[]): string | undefined {
  const found = targets.map((target) => allow.find(target.isAllowedBy))
  if (found.length === 0 || found.includes(undefined)) return undefined
  return [...new Set(found)].join(', ')
}

/** What a tool's patterns of commands and paths say about a call, if anything. */
function matchTargets(
  { allow = [], ask = [], deny = [] }: Patterns<string>,
  call: ToolCall,
): PatternMatch | undefined {
  const guards = [...deny, ...ask]
  if (allow.length + guards.length === 0) return undefined
  const { targets, guarded = [], canApply, isUncertain } = readCall(call, [...guards, ...allow])
  const seen = [...targets, ...guarded]
  const denied = deny.find((pattern) => seen.some((target) => target.matches(pattern)))
  if (denied) return { effect: 'deny', pattern: denied }
  const asked =
    ask.find((pattern) => seen.some((target) => target.matches(pattern))) ??
    guards.find((pattern) => seen.some((target) => target.nearlyMatches(pattern)))
  if (asked) return { effect: 'ask', pattern: asked }
  if (isUncertain) return guards.length > 0 ? { effect: 'ask' } : undefined
  const unfit = guards.find((pattern) => !canApply(pattern))
  if (unfit) return { effect: 'ask', pattern: unfit }
  const allowed = findAllows(targets, allow)
  return allowed ? { effect: 'allow', pattern: allowed } : undefined
}

function only<Pattern, Kind extends Pattern>(
  { allow, ask, deny }: Patterns<Pattern>,
  isKind: (pattern: Pattern) => pattern is Kind,
): Patterns<Kind> {
  return { allow: allow?.filter(isKind), ask: ask?.filter(isKind), deny: deny?.filter(isKind) }
}

/** What a tool's patterns say about a call, if anything. Deny beats ask, and ask beats allow. */
export function matchPatterns(patterns: Patterns, call: PatternCall): PatternMatch | undefined {
  const ofTargets = only(patterns, (pattern) => typeof pattern === 'string')
  const ofArguments = only(patterns, (pattern) => typeof pattern !== 'string')
  const said = [matchTargets(ofTargets, call), matchArguments(ofArguments, call)]
  const first = (effect: PatternMatch['effect']): PatternMatch | undefined =>
    said.find((match) => match?.effect === effect)
  return first('deny') ?? first('ask') ?? first('allow')
}
