import type { ConfirmationStoreOptions, LocalRules } from '../store/store-api.ts'
import type { Rule } from '../types.ts'
import { messageOf } from '../values.ts'
import { replaces } from './matching.ts'
import { openRuleStorage, type StoredRules } from './rule-storage.ts'

/** A chat's stored rules lapse once the newest of them is this old. */
const CHAT_RULES_LAST_MS = 30 * 24 * 60 * 60 * 1000

const NOTHING_STORED: StoredRules = { rules: [] }

/** The local rules, and the store's own means to change them. */
export interface RuleBook extends Omit<LocalRules, 'subscribe' | 'pause'> {
  save: (rule: Rule) => void
  /** Like `revoke`, but it never throws: the rule stops holding here whatever storage says. */
  withdraw: (id: string) => void
  /** Whether a rule saved now would outlive a reload. */
  isDurable: () => boolean
}

function withoutLapsed(rules: Rule[]): Rule[] {
  const cutOff = Date.now() - CHAT_RULES_LAST_MS
  const liveChats = new Set(
    rules.filter((rule) => rule.createdAt > cutOff).map((rule) => rule.session),
  )
  const allowedEverywhere = new Set(
    rules.filter((rule) => rule.session === undefined).map((rule) => rule.toolName),
  )
  return rules.filter((rule) => {
    if (rule.session === undefined || liveChats.has(rule.session)) return true
    // Were this block to lapse, its chat would run the tool unasked.
    return rule.effect === 'deny' && allowedEverywhere.has(rule.toolName)
  })
}

/** Keeps rules in Web Storage where there is one for this user, and in memory otherwise. */
export function createRuleBook(options: ConfirmationStoreOptions, onChange: () => void): RuleBook {
  const storage = openRuleStorage(options)
  const withdrawn = new Set<string>()
  let inMemory: Rule[] = []
  let writeError: string | undefined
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
      writeError = `A rule could not be stored, and ends on reload: ${messageOf(error)}.`
      return false
    }
  }

  function revoke(id: string): void {
    const isIt = (rule: Rule): boolean => rule.id === id
    const stored = readStored()
    // The rule would be back with the next read that works.
    if (stored.error && !inMemory.some(isIt)) throw new Error(stored.error)
    if (stored.rules.some(isIt)) {
      storage?.write(stored.rules.filter((rule) => !isIt(rule)))
      writeError = undefined
    }
    setInMemory(inMemory.filter((rule) => !isIt(rule)))
  }

  return {
    list,
    revoke,
    error: () => readStored().error ?? writeError,
    isDurable: () => storage !== undefined && !readStored().error,
    save(rule) {
      withdrawn.delete(rule.id)
      const kept = inMemory.filter((old) => !replaces(rule, old))
      setInMemory(tryToStore(rule) ? kept : [...kept, rule])
    },
    withdraw(id) {
      try {
        revoke(id)
      } catch (error) {
        writeError = `A rule could not be removed, and returns on reload: ${messageOf(error)}.`
        withdrawn.add(id)
        setInMemory(inMemory)
      }
    },
  }
}
