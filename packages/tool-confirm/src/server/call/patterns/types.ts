/** The patterns that a host has set on a tool. */
export interface Patterns {
  allow?: readonly string[]
  ask?: readonly string[]
  deny?: readonly string[]
}

/** What a tool's patterns say about a call. `pattern` is absent if the call could not be read. */
export interface PatternMatch {
  effect: 'deny' | 'ask' | 'allow'
  pattern?: string
}

/** One command or path of a call, and how it compares with a pattern. */
export interface Target {
  /** For a deny or an ask. */
  matches: (pattern: string) => boolean
  /** It does not match, but could mean the same. */
  nearlyMatches: (pattern: string) => boolean
  isAllowedBy: (pattern: string) => boolean
}

/** All that patterns are compared with in one call. */
export interface Reading {
  targets: Target[]
  /** Further ones, which only deny and ask look at. */
  guarded?: Target[]
  /** Whether a pattern is of a kind that can be compared with this call at all. */
  canApply: (pattern: string) => boolean
  /** The call may do something that its targets do not show. */
  isUncertain: boolean
}
