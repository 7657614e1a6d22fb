import type { LocalRules } from '../store/store-api.ts'
import type { Rule } from '../types.ts'
import { messageOf } from '../values.ts'
import { because, type Why, wordWhy } from '../why.ts'
import { narrowedBy, replaces } from './matching.ts'
import type { RuleStorage, StoredRules } from './rule-storage.ts'

/** A chat's stored allows lapse once the newest of them is this old. */
const CHAT_RULES_LAST_MS = 30 * 24 * 60 * 60 * 1000

const NOTHING_STORED: StoredRules = { rules: [] }

/** The local rules, and the store's own means to change them. */
export interface RuleBook extends Omit<LocalRules, 'subscribe' | 'pause' | 'error'> {
  save: (rule: Rule) => void
  /** Drops a rule whose answer lost. It never throws: the rule stops holding whatever storage says. */
  withdraw: (id: string) => void
  /** Whether a rule saved now would outlive a reload. */
  isDurable: () => boolean
}

function withoutLapsed(rules: Rule[]): Rule[] {
  const cutOff = Date.now() - CHAT_RULES_LAST_MS
  const liveChats = new Set(
    rules.filter((rule) => rule.createdAt > cutOff).map((rule) => rule.session),
  )
  // A block stays, since a rule for every chat, saved before or after, would take its place.
  return rules.filter(
    ({ effect, session }) => effect === 'deny' || session === undefined || liveChats.has(session),
  )
}

/** Keeps rules in Web Storage where there is one for this user, and in memory otherwise. */
export function createRuleBook(storage: RuleStorage | undefined, onChange: () => void): RuleBook {
  const withdrawn = new Set<string>()
  let inMemory: Rule[] = []
  let writeError: Why | undefined
  let listed: { from: StoredRules; rules: Rule[] } | undefined

  // Read on every use, so that a rule revoked in another tab stops granting at once.
  function readStored(): StoredRules {
    return storage?.read() ?? NOTHING_STORED
  }

  function setInMemory(rules: Rule[]): void {
    inMemory = rules
    listed = undefined
    onChange()
  }

  function list(): Rule[] {
    const from = readStored()
    if (listed?.from !== from) {
      listed = { from, rules: [...from.rules, ...inMemory].filter(({ id }) => !withdrawn.has(id)) }
    }
    return listed.rules
  }

  /** Returns whether the rule is now in storage. */
  function tryToStore(rule: Rule): boolean {
    const stored = readStored()
    if (!storage || stored.error) return false
    try {
      storage.write(withoutLapsed([...stored.rules.filter((old) => !replaces(rule, old)), rule]))
      writeError = undefined
      return true
    } catch (error) {
      writeError = because('A rule could not be stored, and ends on reload: {detail}.', {
        detail: messageOf(error),
      })
      return false
    }
  }

  /** Drops a rule, and puts each of `narrowed` in the place of the rule with its id. */
  function remove(id: string, narrowed: Rule[] = []): void {
    const changed = new Map(narrowed.map((rule) => [rule.id, rule]))
    const after = (rules: Rule[]): Rule[] =>
      rules.filter((rule) => rule.id !== id).map((rule) => changed.get(rule.id) ?? rule)
    const stored = readStored()
    // The rule would be back with the next read that works.
    if (stored.error && !inMemory.some((rule) => rule.id === id)) {
      throw Object.assign(new Error(wordWhy(stored.error)), { why: stored.error })
    }
    if (stored.rules.some((rule) => rule.id === id || changed.has(rule.id))) {
      storage?.write(after(stored.rules))
      writeError = undefined
    }
    setInMemory(after(inMemory))
  }

  return {
    list,
    revoke(id) {
      const revoked = list().find((rule) => rule.id === id)
      remove(id, revoked && narrowedBy(revoked, list()))
    },
    errorWhy: () => readStored().error ?? writeError,
    isDurable: () => storage !== undefined && !readStored().error,
    save(rule) {
      withdrawn.delete(rule.id)
      const kept = inMemory.filter((old) => !replaces(rule, old))
      setInMemory(tryToStore(rule) ? kept : [...kept, rule])
    },
    withdraw(id) {
      try {
        remove(id)
      } catch (error) {
        writeError = because('A rule could not be removed, and returns on reload: {detail}.', {
          detail: messageOf(error),
        })
        withdrawn.add(id)
        setInMemory(inMemory)
      }
    },
  }
}
