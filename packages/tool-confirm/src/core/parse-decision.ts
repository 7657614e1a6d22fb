import type { Decision } from './types.ts'

const ALIASES: Record<Decision, string[]> = {
  allow_once: ['allow', 'once_allow'],
  allow_session: ['session_allow'],
  allow_always: ['always_allow', 'allow_forever'],
  deny_once: ['deny', 'once_deny'],
  deny_session: ['session_deny', 'block_session'],
}

/** Reads a decision or one of its aliases, ignoring case and outer spaces. Throws on any other text. */
export function parseDecision(text: string): Decision {
  const name = typeof text === 'string' ? text.trim().toLowerCase() : ''
  const decisions = Object.keys(ALIASES) as Decision[]
  const found = decisions.find((id) => id === name || ALIASES[id].includes(name))
  if (found) return found
  const shown = name.length > 40 ? `of ${name.length} characters` : JSON.stringify(text)
  throw new Error(`Unknown decision ${shown}. Use one of: ${decisions.join(', ')}.`)
}
