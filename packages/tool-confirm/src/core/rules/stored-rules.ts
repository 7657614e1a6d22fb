import type { Rule } from '../types.ts'
import { messageOf } from '../values.ts'
import { because, type Why, wordWhy } from '../why.ts'
import { createRuleBook, type RuleBook, withoutRule } from './local-rules.ts'
import { replaces } from './matching.ts'
import type { RuleStorage } from './rule-storage.ts'

/** A chat's stored allows lapse once the newest of them is this old. */
const CHAT_RULES_LAST_MS = 30 * 24 * 60 * 60 * 1000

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

/** Keeps rules in Web Storage, and in memory those that it does not take. */
export function createStoredRuleBook(storage: RuleStorage): RuleBook {
  const unstored = createRuleBook()
  const withdrawn = new Set<string>()
  let writeError: Why | undefined
  let listed: { stored: Rule[]; inMemory: readonly Rule[]; rules: Rule[] } | undefined

  function write(rules: Rule[]): void {
    storage.write(rules)
    writeError = undefined
  }

  // Storage is read on every use, so that a rule revoked in another tab stops granting at once.
  function list(): Rule[] {
    const [stored, inMemory] = [storage.read().rules, unstored.list()]
    if (listed?.stored !== stored || listed.inMemory !== inMemory) {
      const rules = [...stored, ...inMemory].filter(({ id }) => !withdrawn.has(id))
      listed = { stored, inMemory, rules }
    }
    return listed.rules
  }

  function save(rule: Rule): void {
    withdrawn.delete(rule.id)
    unstored.save(rule)
    const { rules, error } = storage.read()
    if (error) return
    try {
      write(withoutLapsed([...rules.filter((old) => !replaces(rule, old)), rule]))
      unstored.revoke(rule.id)
    } catch (thrown) {
      const detail = messageOf(thrown)
      writeError = because('A rule could not be stored, and ends on reload: {detail}.', { detail })
    }
  }

  function revoke(id: string, narrowed: Rule[] = []): void {
    const { rules, error } = storage.read()
    // The rule would be back with the next read that works.
    if (error && !unstored.list().some((rule) => rule.id === id)) {
      throw Object.assign(new Error(wordWhy(error)), { why: error })
    }
    const left = withoutRule(rules, id, narrowed)
    if (rules.some((rule, at) => rule !== left[at])) write(left)
    unstored.revoke(id, narrowed)
  }

  function withdraw(id: string): void {
    try {
      revoke(id)
    } catch (thrown) {
      const code = 'A rule could not be removed, and returns on reload: {detail}.'
      writeError = because(code, { detail: messageOf(thrown) })
      withdrawn.add(id)
      listed = undefined
    }
  }

  return {
    list,
    save,
    revoke,
    withdraw,
    isDurable: () => !storage.read().error,
    errorWhy: () => storage.read().error ?? writeError,
  }
}
