import {
  argumentsOf,
  COMMAND_NAMES,
  type Fields,
  hasAny,
  isEditorCall,
  PATH_NAMES,
} from '../../../core/rules/call-arguments.ts'
import { attempt } from '../../../core/rules/unsure.ts'
import { isRecord } from '../../../core/values.ts'
import { readCommands } from './command-targets.ts'
import { allows, guardFit, patternText } from './match-arguments.ts'
import { readPaths } from './path-targets.ts'
import type { ArgumentPattern, Fit, PatternCall, PatternMatch, Patterns, Reading } from './types.ts'

type Lists<Pattern> = Required<Patterns<Pattern>>

/** The deny or ask pattern that decides, if any. A near miss of either kind asks. */
function findGuard<Pattern>(
  { ask, deny }: Lists<Pattern>,
  fitsOf: (pattern: Pattern) => Fit[],
  textOf: (pattern: Pattern) => string,
): PatternMatch | undefined {
  const guards = [...deny, ...ask]
  const fits = guards.map(fitsOf)
  const first = (fit: Fit): Pattern | undefined => guards.find((_, at) => fits[at]!.includes(fit))
  const matched = first('match')
  const pattern = matched ?? first('near')
  if (!pattern) return undefined
  return { effect: matched && deny.includes(matched) ? 'deny' : 'ask', pattern: textOf(pattern) }
}

function readTargets(toolName: string, fields: Fields): Reading {
  const hasLine = hasAny(fields, COMMAND_NAMES) && !isEditorCall(toolName, fields)
  if (!hasLine) return readPaths(toolName, fields)
  const line = readCommands(toolName, fields)
  if (!hasAny(fields, PATH_NAMES)) return line
  // Beside a path, `command` may be a verb of a file tool that is not known here.
  const paths = readPaths(toolName, fields, true)
  return {
    allowedBy: line.allowedBy,
    fits: (pattern) => [...line.fits(pattern), ...paths.fits(pattern)],
    canApply: (pattern) => line.canApply(pattern) || paths.canApply(pattern),
    isUncertain: line.isUncertain || paths.isUncertain,
  }
}

/** What a tool's patterns of commands and paths say about a call, if anything. */
function matchTargets(
  lists: Lists<string>,
  toolName: string,
  fields?: Fields,
): PatternMatch | undefined {
  const guards = [...lists.deny, ...lists.ask]
  if (lists.allow.length + guards.length === 0) return undefined
  const reading = fields && attempt(() => readTargets(toolName, fields))
  const guard = reading && findGuard(lists, reading.fits, String)
  if (guard) return guard
  if (!reading || reading.isUncertain) return guards.length > 0 ? { effect: 'ask' } : undefined
  const unfit = guards.find((pattern) => !reading.canApply(pattern))
  if (unfit) return { effect: 'ask', pattern: unfit }
  const allowed = reading.allowedBy(lists.allow)
  return allowed ? { effect: 'allow', pattern: allowed } : undefined
}

/** What a tool's patterns on arguments say about a call, if anything. */
function matchArguments(
  lists: Lists<ArgumentPattern>,
  call: PatternCall,
  fields?: Fields,
): PatternMatch | undefined {
  const allowed = fields && lists.allow.find((pattern) => allows(pattern, fields))
  const fitsOf = (pattern: ArgumentPattern): Fit[] => [
    fields ? guardFit(pattern, fields, call, !!allowed) : 'near',
  ]
  const guard = findGuard(lists, fitsOf, patternText)
  return guard ?? (allowed && { effect: 'allow', pattern: patternText(allowed) })
}

function only<Kind extends string | ArgumentPattern>(
  patterns: Patterns,
  isKind: (pattern: string | ArgumentPattern) => pattern is Kind,
): Lists<Kind> {
  const list = (name: keyof Patterns): Kind[] => patterns[name]?.filter(isKind) ?? []
  return { allow: list('allow'), ask: list('ask'), deny: list('deny') }
}

/** What a tool's patterns say about a call, if anything. Deny beats ask, and ask beats allow. */
export function matchPatterns(patterns: Patterns, call: PatternCall): PatternMatch | undefined {
  const args = attempt(() => argumentsOf(call) ?? {})
  const fields = isRecord(args) ? args : undefined
  const ofTargets = only(patterns, (pattern) => typeof pattern === 'string')
  const ofArguments = only(patterns, (pattern) => typeof pattern !== 'string')
  const said = [
    matchTargets(ofTargets, call.toolName, fields),
    matchArguments(ofArguments, call, fields),
  ]
  const first = (effect: PatternMatch['effect']): PatternMatch | undefined =>
    said.find((match) => match?.effect === effect)
  return first('deny') ?? first('ask') ?? first('allow')
}
