import { createStore } from 'zustand/vanilla'
import { isRule, replaces } from './matching.ts'
import type { ConfirmationStoreOptions, LocalRules } from '../store/store-api.ts'
import type { Rule } from '../types.ts'
import { isolated, messageOf } from '../values.ts'

const VERSION = 1

/** The local rules, and the store's own means to add one. */
export interface RuleBook {
  rules: LocalRules
  save: (rule: Rule) => void
  /** Whether a rule saved now would outlive a reload. */
  isDurable: () => boolean
}

const parseRules = (text: string): Rule[] => {
  const { version, rules } = JSON.parse(text.trim()) as { version: number; rules: unknown }
  if (version === VERSION && Array.isArray(rules) && rules.every(isRule)) return rules
  throw new Error(version > VERSION ? 'newer version' : 'corrupt')
}

/** Keeps rules in Web Storage where there is one for this user, and in memory otherwise. */
export const createRuleBook = ({ storage, user }: ConfirmationStoreOptions): RuleBook => {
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
  const list = (): Rule[] => {
    try {
      const current = disk?.getItem(key)
      if (current === text) return all
      text = current
      stored = current == null ? [] : parseRules(current)
      readError = undefined
    } catch (error) {
      readError = `The rules in "${key}" are ignored and left unchanged: ${messageOf(error)}.`
      if (!stored.length) return all
      stored = []
    }
    return (all = [...stored, ...unstored])
  }

  const isDurable = (): boolean => (list(), !!disk && !readError)

  const write = (rules: Rule[]): void => {
    disk!.setItem(key, JSON.stringify({ version: VERSION, rules }))
    stored = rules
    writeError = undefined
  }

  const publish = (rules: Rule[]): void => {
    unstored = rules
    all = [...stored, ...unstored]
    changes.setState({})
  }

  return {
    isDurable,
    save(rule) {
      const stays = (old: Rule): boolean => !replaces(rule, old)
      let inMemory = [rule]
      try {
        if (isDurable()) {
          write([...stored.filter(stays), rule])
          inMemory = []
        }
      } catch (error) {
        writeError = `A rule could not be stored, and ends on reload: ${messageOf(error)}.`
      }
      publish([...unstored.filter(stays), ...inMemory])
    },
    rules: {
      list,
      subscribe: (listener) => changes.subscribe(isolated(listener)),
      error: () => (list(), readError ?? writeError),
      revoke(id) {
        const stays = (rule: Rule): boolean => rule.id !== id
        if (isDurable() && !stored.every(stays)) write(stored.filter(stays))
        publish(unstored.filter(stays))
      },
    },
  }
}
