import {
  argumentsOf,
  COMMAND_NAMES,
  hasAny,
  isEditorCall,
} from '../../../core/rules/call-arguments.ts'
import type { ToolCall } from '../../../core/types.ts'
import { isRecord } from '../../../core/values.ts'
import { readCommands } from './command-targets.ts'
import { readPaths } from './path-targets.ts'
import type { PatternMatch, Patterns, Reading, Target } from './types.ts'

const UNREADABLE: Reading = { targets: [], isUncertain: true }

function readCall(call: ToolCall, patterns: string[]): Reading {
  const { toolName } = call
  try {
    const fields = argumentsOf(call) ?? {}
    if (!isRecord(fields)) return UNREADABLE
    const hasLine = hasAny(fields, COMMAND_NAMES) && !isEditorCall(toolName, fields)
    return hasLine ? readCommands(toolName, fields, patterns) : readPaths(toolName, fields)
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

/** What a tool's patterns say about a call, if anything. Deny beats ask, and ask beats allow. */
export function matchPatterns(
  patterns: Patterns | undefined,
  call: ToolCall,
): PatternMatch | undefined {
  const { allow = [], ask = [], deny = [] } = patterns ?? {}
  const guards = [...deny, ...ask]
  if (allow.length + guards.length === 0) return undefined
  const { targets, isUncertain } = readCall(call, [...guards, ...allow])
  const denied = deny.find((pattern) => targets.some((target) => target.matches(pattern)))
  if (denied) return { effect: 'deny', pattern: denied }
  const asked =
    ask.find((pattern) => targets.some((target) => target.matches(pattern))) ??
    guards.find((pattern) => targets.some((target) => target.nearlyMatches(pattern)))
  if (asked) return { effect: 'ask', pattern: asked }
  if (isUncertain) return guards.length > 0 ? { effect: 'ask' } : undefined
  const allowed = findAllows(targets, allow)
  return allowed ? { effect: 'allow', pattern: allowed } : undefined
}
