import type { Rule } from '../../../core/types.ts'
import { ruleTags } from '../../call/rule-tags.ts'
import { Groups } from './groups.ts'

/** Stands for all tags, and finds every rule of a tool in a session. */
const ALL = 'all'
/** Finds the rules that have no tags. */
const UNTAGGED = 'untagged'

function keyFor(session: string | undefined, tag: number | string): string {
  return session === undefined ? `${tag}` : `${tag} ${session}`
}

function keysOf(rule: Rule): string[] {
  return [ALL, ...(ruleTags(rule) ?? [UNTAGGED])].map((tag) => keyFor(rule.session, tag))
}

/** One user's rules: by id, and for each tool by session and tag. */
export class UserRules {
  revision = ''
  readonly #byId = new Map<string, Rule>()
  readonly #byTool = new Map<string, Groups<string, Rule>>()

  get isEmpty(): boolean {
    return this.#byId.size === 0
  }

  add(rule: Rule): void {
    this.delete(rule.id)
    this.#byId.set(rule.id, rule)
    const ofTool = this.#byTool.get(rule.toolName) ?? new Groups()
    for (const key of keysOf(rule)) ofTool.add(key, rule)
    this.#byTool.set(rule.toolName, ofTool)
  }

  delete(id: string): void {
    const rule = this.#byId.get(id)
    if (!rule) return
    this.#byId.delete(id)
    const ofTool = this.#byTool.get(rule.toolName)
    for (const key of keysOf(rule)) ofTool?.delete(key, rule)
    if (ofTool?.isEmpty) this.#byTool.delete(rule.toolName)
  }

  /** Oldest first. */
  list(session?: string, toolName?: string, tags?: number[]): Rule[] {
    if (session === undefined || toolName === undefined) {
      return [...this.#byId.values()].filter(
        (rule) =>
          (session === undefined || (rule.session ?? session) === session) &&
          rule.toolName === (toolName ?? rule.toolName),
      )
    }
    const ofTool = this.#byTool.get(toolName)
    if (!ofTool) return []
    const found = new Set<Rule>()
    for (const place of [undefined, session]) {
      for (const tag of tags ? [UNTAGGED, ...tags] : [ALL]) {
        for (const rule of ofTool.get(keyFor(place, tag))) found.add(rule)
      }
    }
    return [...found].sort((a, b) => a.createdAt - b.createdAt)
  }
}
