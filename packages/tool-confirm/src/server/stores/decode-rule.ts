import type { Rule } from '../../core/types.ts'
import { decode } from './codec.ts'

const MAX_CHARACTERS = 4_000_000

const byText = new Map<string, Rule>()
let characters = 0

/**
 * Reads a stored rule. Every call reads its tool's rules again, so equal text gives the object that
 * was checked before, which no caller may change.
 */
export function decodeRule(id: string, json: string): Rule {
  const known = byText.get(json)
  if (known) return known
  const rule = decode('rule', id, json)
  if (characters + json.length > MAX_CHARACTERS) {
    byText.clear()
    characters = 0
  }
  byText.set(json, rule)
  characters += json.length
  return rule
}
