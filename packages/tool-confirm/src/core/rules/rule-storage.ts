import type { Rule } from '../types.ts'
import { messageOf } from '../values.ts'
import { because, type Why } from '../why.ts'
import { migrateRule } from './migrate-rule.ts'
import { ruleProblem } from './rule-format.ts'

const FORMAT_VERSION = 2

/** The stored rules, or none and why. */
interface StoredRules {
  rules: Rule[]
  error?: Why
}

/** One user's rules in Web Storage. */
export interface RuleStorage {
  /** The same object for as long as the stored text, or the failure to read it, is the same. */
  read: () => StoredRules
  write: (rules: Rule[]) => void
}

function parseRules(text: string | null): { rules: Rule[]; isMigrated?: boolean } {
  if (!text?.trim()) return { rules: [] }
  const { version, rules } = JSON.parse(text.trim()) as { version: number; rules: unknown }
  if (version > FORMAT_VERSION) throw new Error('newer version')
  const isMigrated = version === 1
  if (!Array.isArray(rules) || !(isMigrated || version === FORMAT_VERSION))
    throw new Error('corrupt (it needs a version and a list of rules)')
  const current: unknown[] = isMigrated ? rules.map(migrateRule) : rules
  const problem = current.map(ruleProblem).find(Boolean)
  if (problem) throw new Error(`corrupt (${problem})`)
  return { rules: current as Rule[], isMigrated }
}

/** Opens the rules of one user. */
export function openRuleStorage(
  storage: Pick<Storage, 'getItem' | 'setItem'>,
  user: string,
): RuleStorage {
  const key = `tool-confirm:rules:${user}`
  let last: StoredRules = { rules: [] }
  /** The text behind `last`, or `undefined` after a read that failed. */
  let lastText: string | null | undefined = null

  function failure(cause: unknown): StoredRules {
    const detail = messageOf(cause)
    if (last.error?.values?.detail === detail) return last
    const code = 'The rules in "{key}" are ignored and left unchanged: {detail}.'
    return { rules: [], error: because(code, { key, detail }) }
  }

  function write(rules: Rule[]): string {
    const text = JSON.stringify({ version: FORMAT_VERSION, rules })
    storage.setItem(key, text)
    return text
  }

  /** Parses the stored text, and returns what is stored afterwards. */
  function load(text: string | null): string | null {
    const { rules, isMigrated } = parseRules(text)
    last = { rules }
    try {
      return isMigrated ? write(rules) : text
    } catch {
      // Storage is full. The old text stays, and the next load migrates it again.
      return text
    }
  }

  return {
    read() {
      let text: string | null | undefined
      try {
        text = storage.getItem(key) ?? null
        if (text !== lastText) text = load(text)
      } catch (cause) {
        last = failure(cause)
      }
      lastText = text
      return last
    },
    write,
  }
}
