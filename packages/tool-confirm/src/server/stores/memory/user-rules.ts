import { SetMap } from '../../../core/set-map.ts'
import type { Rule } from '../../../core/types.ts'

function placeOf(session: string | undefined, toolName: string): string {
  return JSON.stringify([session, toolName])
}

/** One user's rules: by id, and by session and tool. */
export class UserRules {
  revision = ''
  readonly #byId = new Map<string, Rule>()
  readonly #byPlace = new SetMap<string, Rule>()

  get isEmpty(): boolean {
    return this.#byId.size === 0
  }

  add(rule: Rule): void {
    this.delete(rule.id)
    this.#byId.set(rule.id, rule)
    this.#byPlace.add(placeOf(rule.session, rule.toolName), rule)
  }

  delete(id: string): void {
    const rule = this.#byId.get(id)
    if (rule) this.#byPlace.delete(placeOf(rule.session, rule.toolName), rule)
    this.#byId.delete(id)
  }

  /** Oldest first. */
  list(session?: string, toolName?: string, id?: string): Rule[] {
    return this.#candidates(session, toolName, id)
      .filter((rule) => session === undefined || (rule.session ?? session) === session)
      .filter((rule) => rule.toolName === (toolName ?? rule.toolName))
      .sort((a, b) => a.createdAt - b.createdAt)
  }

  #candidates(session?: string, toolName?: string, id?: string): Rule[] {
    if (id !== undefined) return this.#byId.has(id) ? [this.#byId.get(id)!] : []
    if (session === undefined || toolName === undefined) return [...this.#byId.values()]
    return [undefined, session].flatMap((place) => [...this.#byPlace.get(placeOf(place, toolName))])
  }
}
