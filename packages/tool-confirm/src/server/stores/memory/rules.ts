import { SetMap } from '../../../core/set-map.ts'
import type { Rule } from '../../../core/types.ts'
import { nextRevision, type RuleEdit } from '../change.ts'
import type { RuleSet } from '../contract.ts'
import { ruleKeepUntil } from '../retention.ts'
import type { RuleQuery } from '../rule-reader.ts'

interface UserRules {
  revision: string
  byId: Map<string, Rule>
  byPlace: SetMap<string, Rule>
}

function placeOf({ session, toolName }: Pick<Rule, 'session' | 'toolName'>): string {
  return JSON.stringify([session, toolName])
}

function remove({ byId, byPlace }: UserRules, id: string): void {
  const rule = byId.get(id)
  if (rule) byPlace.delete(placeOf(rule), rule)
  byId.delete(id)
}

function find({ byId, byPlace }: UserRules, { session, toolName, id }: RuleQuery): Rule[] {
  if (id !== undefined) return byId.has(id) ? [byId.get(id)!] : []
  if (session === undefined || toolName === undefined) return [...byId.values()]
  return [...new Set(['', toolName])].flatMap((tool) => [
    ...byPlace.get(placeOf({ toolName: tool })),
    ...byPlace.get(placeOf({ session, toolName: tool })),
  ])
}

/** The rules of a memory store: for each user by id, and by session and tool. */
export class Rules {
  readonly #users = new Map<string, UserRules>()

  revision(user: string): string {
    return this.#users.get(user)?.revision ?? ''
  }

  rules(query: RuleQuery): RuleSet {
    const own = this.#users.get(query.user)
    return { rules: own ? find(own, query) : [], revision: own?.revision ?? '' }
  }

  edit(user: string, edit: RuleEdit): void {
    const own = this.#users.get(user) ?? { revision: '', byId: new Map(), byPlace: new SetMap() }
    this.#users.set(user, own)
    own.revision = nextRevision(own.revision, edit)
    for (const id of edit.drop) remove(own, id)
    if (!edit.add) return
    own.byId.set(edit.add.id, edit.add)
    own.byPlace.add(placeOf(edit.add), edit.add)
  }

  expire(now: number, retentionMs: number): void {
    for (const [user, own] of this.#users) {
      for (const rule of own.byId.values()) {
        if (ruleKeepUntil(rule, retentionMs) <= now) remove(own, rule.id)
      }
      if (own.byId.size === 0) this.#users.delete(user)
    }
  }
}
