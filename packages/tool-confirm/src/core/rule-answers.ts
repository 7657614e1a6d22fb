import type { Entry } from './entry.ts'
import { type Grant, grantOf, wholeTool } from './reach.ts'
import { findAllow, findDeny, ruleFor, type RuleSubject } from './rules.ts'
import type { ConfirmationStoreOptions } from './store-api.ts'
import type { Chosen } from './transition.ts'
import type { Choice, Rule, ToolCall } from './types.ts'

/** How the store applies rules to its entries. */
export interface RuleAnswers {
  grant: (call: ToolCall) => Grant | undefined
  /** The rule that a choice would make, if the store can tell. */
  draft: (entry: Entry, choice: Choice) => Rule | undefined
  /** The answer that these rules give to an entry, if any. */
  answer: (entry: Entry, rules: readonly Rule[]) => Chosen | undefined
}

/** Binds the matcher to one store's user and tool settings. */
export function createRuleAnswers({ user, tools }: ConfirmationStoreOptions): RuleAnswers {
  const subjectOf = ({ request }: Entry): RuleSubject => ({ ...request, user })
  const grant = (call: ToolCall): Grant | undefined => grantOf(call, tools?.[call.toolName]?.reach)

  // For a server's choices, the matcher counts only where it agrees with what the server offers.
  function offered({ request }: Entry): Grant | undefined {
    const covers = request.choices.find((one) => one.effect === 'allow' && one.remember)?.covers
    return [grant(request), wholeTool(request.toolName)].find((one) => one?.covers === covers)
  }

  return {
    grant,
    draft: (entry, choice) =>
      choice.covers ? ruleFor(choice, subjectOf(entry), offered(entry)) : undefined,
    answer(entry, rules) {
      if (rules.length === 0) return undefined
      const subject = subjectOf(entry)
      const rule = findDeny(rules, subject) ?? findAllow(rules, subject, offered(entry))
      const choice = entry.request.choices.find(
        ({ effect, remember }) => effect === rule?.effect && !remember,
      )
      if (!rule || !choice) return undefined
      return entry.local
        ? { choice, by: 'rule', rule: { id: rule.id, covers: rule.covers } }
        : { choice, by: 'user' }
    },
  }
}
