import type { Rule } from '../../../core/types.ts'
import { Groups } from './groups.ts'

/** One user's rules, by id and by the tool and session in which they hold. */
export class UserRules {
  revision = ''
  readonly #byId = new Map<string, Rule>()
  readonly #byTool = new Map<string, Groups<string | undefined, Rule>>()

  get isEmpty(): boolean {
    return this.#byId.size === 0
  }

  add(rule: Rule): void {
    this.delete(rule.id)
    this.#byId.set(rule.id, rule)
    const bySession = this.#byTool.get(rule.toolName) ?? new Groups()
    bySession.add(rule.session, rule)
    this.#byTool.set(rule.toolName, bySession)
  }

  delete(id: string): void {
    const rule = this.#byId.get(id)
    if (!rule) return
    this.#byId.delete(id)
    const bySession = this.#byTool.get(rule.toolName)
    bySession?.delete(rule.session, rule)
    if (bySession?.isEmpty) this.#byTool.delete(rule.toolName)
  }

  /** Oldest first. */
  list(session?: string, toolName?: string): Rule[] {
    if (session === undefined || toolName === undefined) {
      return [...this.#byId.values()].filter(
        (rule) =>
          (session === undefined || (rule.session ?? session) === session) &&
          rule.toolName === (toolName ?? rule.toolName),
      )
    }
    const bySession = this.#byTool.get(toolName)
    if (!bySession) return []
    const rules = [...bySession.get(undefined), ...bySession.get(session)]
    return rules.sort((a, b) => a.createdAt - b.createdAt)
  }
}
