import type { Rule } from '../../core/types.ts'
import { andThen, type Awaitable } from './awaitable.ts'
import { nextRevision, type RuleEdit } from './change.ts'
import type { RuleSet } from './contract.ts'
import { ruleKeepUntil } from './retention.ts'

/** The rules that are asked for. One with the tool name `''` is given for every tool. */
export interface RuleQuery {
  user: string
  session?: string
  toolName?: string
  id?: string
}

/** How a store reads rules. It may give more than were asked for, in any order. */
export interface RuleSource {
  revision(user: string): Awaitable<string>
  rules(query: RuleQuery): Awaitable<RuleSet>
}

interface Kept extends RuleSet {
  query: RuleQuery
  until: number
}

/** A shorter list costs no more to read than its revision does. */
const MIN_RULES = 16
const MAX_LISTS = 100
const MAX_AGE_MS = 60_000

function fits(rule: Rule, { session, toolName }: RuleQuery): boolean {
  const holdsThere = session === undefined || (rule.session ?? session) === session
  return holdsThere && (toolName === undefined || [toolName, ''].includes(rule.toolName))
}

/** Reads rules for a store. A long list for one tool is kept for as long as its revision is stored. */
export class RuleReader {
  readonly #source: RuleSource
  readonly #retentionMs: number
  readonly #lists = new Map<string, Kept>()

  constructor(source: RuleSource, retentionMs: number) {
    this.#source = source
    this.#retentionMs = retentionMs
  }

  read(query: RuleQuery): Awaitable<RuleSet> {
    const key = JSON.stringify(query)
    const kept = this.#lists.get(key)
    if (!kept || kept.until <= Date.now()) return this.#readAnew(key, query)
    return andThen(this.#source.revision(query.user), (revision) =>
      revision === kept.revision ? { rules: kept.rules, revision } : this.#readAnew(key, query),
    )
  }

  /** Applies an edit that this store has written to the lists that it keeps. */
  edited(user: string, edit: RuleEdit): void {
    const { add, drop } = edit
    for (const [key, { query, rules, revision, until }] of this.#lists) {
      if (query.user !== user) continue
      const left = rules.filter(({ id }) => !drop.includes(id))
      if (add && fits(add, query)) left.push(add)
      this.#keep(key, query, { rules: left, revision: nextRevision(revision, edit) }, until)
    }
  }

  #readAnew(key: string, query: RuleQuery): Awaitable<RuleSet> {
    this.#lists.delete(key)
    return andThen(this.#source.rules(query), ({ rules: all, revision }) => {
      const now = Date.now()
      const rules = all
        .filter((rule) => fits(rule, query) && ruleKeepUntil(rule, this.#retentionMs) > now)
        .sort((a, b) => a.createdAt - b.createdAt)
      if (query.toolName !== undefined && rules.length >= MIN_RULES) {
        this.#keep(key, query, { rules, revision }, now + MAX_AGE_MS)
      }
      return { rules, revision }
    })
  }

  #keep(key: string, query: RuleQuery, { rules, revision }: RuleSet, latest: number): void {
    const until = rules.reduce(
      (first, rule) => Math.min(first, ruleKeepUntil(rule, this.#retentionMs)),
      latest,
    )
    Object.freeze(rules.sort((a, b) => a.createdAt - b.createdAt))
    this.#lists.set(key, { query, rules, revision, until })
    const [oldest] = this.#lists.keys()
    if (this.#lists.size > MAX_LISTS) this.#lists.delete(oldest!)
  }
}
