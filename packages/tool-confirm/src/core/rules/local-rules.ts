import type { Rule } from '../types.ts'
import type { Why } from '../why.ts'
import { replaces } from './matching.ts'

/** Where a store keeps its rules. */
export interface RuleBook {
  /** The same array until the rules change. */
  list: () => readonly Rule[]
  save: (rule: Rule) => void
  /** Puts each of `narrowed` in the place of the rule with its id, and otherwise drops this one. */
  revoke: (id: string, narrowed?: Rule[]) => void
  /** Drops a rule whose answer lost. It never throws: the rule stops holding whatever storage says. */
  withdraw: (id: string) => void
  /** Whether a rule saved now would outlive a reload. */
  isDurable: () => boolean
  errorWhy: () => Why | undefined
}

/** The rules that are left once one is revoked. */
export function withoutRule(rules: readonly Rule[], id: string, narrowed: Rule[] = []): Rule[] {
  return rules.flatMap(
    (rule) => narrowed.find((one) => one.id === rule.id) ?? (rule.id === id ? [] : rule),
  )
}

/** Keeps rules until the page is left. */
export function createRuleBook(): RuleBook {
  let rules: Rule[] = []

  function revoke(id: string, narrowed?: Rule[]): void {
    rules = withoutRule(rules, id, narrowed)
  }

  return {
    list: () => rules,
    save(rule) {
      rules = [...rules.filter((old) => !replaces(rule, old)), rule]
    },
    revoke,
    withdraw: revoke,
    isDurable: () => false,
    errorWhy: () => undefined,
  }
}
