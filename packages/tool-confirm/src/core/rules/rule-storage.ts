import type { ConfirmationStoreOptions } from '../store/store-api.ts'
import type { Rule } from '../types.ts'
import { messageOf } from '../values.ts'
import { isRule } from './matching.ts'

const FORMAT_VERSION = 1

/** The stored rules, or none and why. */
export interface StoredRules {
  rules: Rule[]
  error?: string
}

/** One user's rules in Web Storage. */
export interface RuleStorage {
  /** The same object for as long as the stored text, or the failure to read it, is the same. */
  read: () => StoredRules
  write: (rules: Rule[]) => void
}

function parseRules(text: string | null): Rule[] {
  if (text == null) return []
  const { version, rules } = JSON.parse(text.trim()) as { version: number; rules: unknown }
  if (version === FORMAT_VERSION && Array.isArray(rules) && rules.every(isRule)) return rules
  throw new Error(version > FORMAT_VERSION ? 'newer version' : 'corrupt')
}

/** The storage that a store's options name, if they name one. */
export function openRuleStorage({
  storage,
  user,
}: ConfirmationStoreOptions): RuleStorage | undefined {
  if (!storage || !user) return undefined
  const key = `tool-confirm:rules:${user}`
  let last: StoredRules = { rules: [] }
  /** The text behind `last`, or `undefined` after a read that failed. */
  let lastText: string | null | undefined = null

  function failure(cause: unknown): StoredRules {
    const error = `The rules in "${key}" are ignored and left unchanged: ${messageOf(cause)}.`
    return last.error === error ? last : { rules: [], error }
  }

  return {
    read() {
      let text: string | null | undefined
      try {
        text = storage.getItem(key) ?? null
        if (text !== lastText) last = { rules: parseRules(text) }
      } catch (cause) {
        last = failure(cause)
      }
      lastText = text
      return last
    },
    write: (rules) => storage.setItem(key, JSON.stringify({ version: FORMAT_VERSION, rules })),
  }
}
