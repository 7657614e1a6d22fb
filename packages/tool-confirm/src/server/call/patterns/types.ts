import type { ToolCall } from '../../../core/types.ts'

/** Numbers from `min` to `max`. In an allow pattern, `min` defaults to 0. */
export interface Range {
  min?: number
  max?: number
}

/** Text, in which `*` is a wildcard; a number or a flag; a range; or `null` for no value. */
export type ValuePattern = string | number | boolean | null | Range

/** What each of some arguments must be. A list stands for any one of its patterns. */
export type ArgumentPattern = Record<string, ValuePattern | readonly ValuePattern[] | undefined>

/** The patterns that a host has set on a tool. */
export interface Patterns<Pattern = string | ArgumentPattern> {
  allow?: readonly Pattern[]
  ask?: readonly Pattern[]
  deny?: readonly Pattern[]
}

/** A call, and the arguments that its tool is known to have. */
export interface PatternCall extends ToolCall {
  argumentNames?: string[]
}

/** What a tool's patterns say about a call. `pattern` is absent if the call could not be read. */
export interface PatternMatch {
  effect: 'deny' | 'ask' | 'allow'
  pattern?: string
}

/** How something compares with a deny or an ask pattern. What could mean the same is `near`. */
export type Fit = 'match' | 'near' | 'no'

/** The commands or paths of one call, as patterns see them. */
export interface Reading {
  /** How each of them compares with a deny or an ask pattern. */
  fits: (pattern: string) => Fit[]
  /** Those of these allow patterns that between them match all of it, as text, if they do. */
  allowedBy: (patterns: readonly string[]) => string | undefined
  /** Whether a pattern is of a kind that can be compared with this call at all. */
  canApply: (pattern: string) => boolean
  /** The call may do something that they do not show. */
  isUncertain: boolean
}
