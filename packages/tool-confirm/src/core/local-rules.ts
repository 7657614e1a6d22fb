import { createStore } from 'zustand/vanilla'
import { isRule, replaces } from './rules.ts'
import type { ConfirmationStoreOptions, LocalRules } from './store-api.ts'
import type { Rule } from './types.ts'
import { messageOf } from './values.ts'

const VERSION = 1

/** The store's side of its local rules. */
export interface RuleBook extends LocalRules {
  save: (rule: Rule) => void
  /** Whether a rule saved now would outlive a reload. */
  isDurable: () => boolean
}

function parseRules(text: string | null): Rule[] {
  if (text === null) return []
  const { version, rules } = JSON.parse(text.trim()) as { version: number; rules: unknown }
  if (version === VERSION && Array.isArray(rules) && rules.every(isRule)) return rules
  throw new Error(version > VERSION ? 'newer version' : 'corrupt')
}

/** Keeps rules in Web Storage where there is one for this user, and in memory otherwise. */
export function createRuleBook({ storage, user }: ConfirmationStoreOptions): RuleBook {
  const disk = user ? storage : undefined
  const key = `tool-confirm:rules:${user}`
  const changes = createStore(() => ({}))
  let text: string | null | undefined
  let stored: Rule[] = []
  let unstored: Rule[] = []
  let all: Rule[] = []
  let readError: string | undefined
  let writeError: string | undefined

  // Reads on every use, so that a rule revoked in another tab stops granting at once.
  function list(): Rule[] {
    try {
      const current = disk?.getItem(key) ?? null
      if (current === text) return all
      text = current
      stored = parseRules(current)
      readError = undefined
    } catch (error) {
      readError = `The rules in "${key}" are ignored and left as they are: ${messageOf(error)}.`
      if (stored.length === 0) return all
      stored = []
    }
    return (all = [...stored, ...unstored])
  }

  const isDurable = (): boolean => (list(), !!disk && !readError)

  function write(rules: Rule[]): void {
    disk?.setItem(key, JSON.stringify({ version: VERSION, rules }))
    stored = rules
    writeError = undefined
  }

  function publish(rules: Rule[]): void {
    unstored = rules
    all = [...stored, ...unstored]
    changes.setState({})
  }

  return {
    list,
    isDurable,
    subscribe: changes.subscribe,
    error: () => (list(), readError ?? writeError),
    save(rule) {
      const stays = (old: Rule): boolean => !replaces(rule, old)
      let inMemory = [rule]
      try {
        if (isDurable()) {
          write([...stored.filter(stays), rule])
          inMemory = []
        }
      } catch (error) {
        writeError = `A rule could not be stored, and lasts until a reload: ${messageOf(error)}.`
      }
      publish([...unstored.filter(stays), ...inMemory])
    },
    revoke(id) {
      const stays = (rule: Rule): boolean => rule.id !== id
      if (isDurable() && !stored.every(stays)) write(stored.filter(stays))
      publish(unstored.filter(stays))
    },
  }
}
