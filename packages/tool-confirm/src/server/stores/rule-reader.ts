import type { Rule } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'
import { andThen, type Awaitable } from './awaitable.ts'
import { nextRevision, type RuleEdit } from './change.ts'
import type { RuleSet } from './contract.ts'
import { Recent } from './recent.ts'
import { ruleKeepUntil } from './retention.ts'

/** The rules that are asked for. One with the tool name `''` is given for every tool. */
export interface RuleQuery {
  user: string
  session?: string
  toolName?: string
  id?: string
}

/** How a store reads rules. It may give more than were asked for, in any order. */
type RuleSource = (query: RuleQuery) => Awaitable<RuleSet>

interface Kept extends RuleSet {
  query: RuleQuery
  until: number
  /** An edit was applied, and no read has yet shown that none of another process came before it. */
  isGuess?: boolean
  /** Where each rule stands, by its id. Made at the first edit. */
  places?: Map<string, number>
}

/** A shorter list costs no more to read than its revision does. */
const MIN_RULES = 16
const MAX_LISTS = 100
const MAX_AGE_MS = 60_000

const keptLists = new WeakSet<Rule[]>()

/** Whether a list is in today's format, changes only in its counts and at its end, and is given again while it is true. */
export function isKept(rules: Rule[]): boolean {
  return keptLists.has(rules)
}

function fits(rule: Rule, { session, toolName }: RuleQuery): boolean {
  const holdsThere = session === undefined || (rule.session ?? session) === session
  return holdsThere && (toolName === undefined || [toolName, ''].includes(rule.toolName))
}

function apartFromCount({ times, held: _held, ...rest }: Rule): string {
  return stableJson([rest, times === undefined])
}

/**
 * Applies an edit that only counts, appends or passes the list by, and returns whether it was one.
 * The list stays the same array, so its index stays good. A write that relies on it names a revision.
 */
function editInPlace(kept: Kept, { add, drop }: RuleEdit): boolean {
  const { rules, query } = kept
  const places = (kept.places ??= new Map(rules.map(({ id }, at) => [id, at])))
  if (drop.some((id) => id !== add?.id && places.has(id))) return false
  if (!add || !(places.has(add.id) || fits(add, query))) return true
  const at = places.get(add.id) ?? rules.length
  const keepsOrder = rules[at]
    ? apartFromCount(rules[at]) === apartFromCount(add)
    : add.createdAt >= rules.at(-1)!.createdAt
  if (!keepsOrder) return false
  places.set(add.id, at)
  rules[at] = add
  return true
}

/** Reads rules for a store. A long list for one tool is kept for as long as its revision is stored. */
export class RuleReader {
  readonly #source: RuleSource
  readonly #retentionMs: number
  readonly #lists = new Recent<Kept>(MAX_LISTS)

  constructor(source: RuleSource, retentionMs: number) {
    this.#source = source
    this.#retentionMs = retentionMs
  }

  read(query: RuleQuery): Awaitable<RuleSet> {
    const kept = this.#lists.size > 0 && this.#lists.get(JSON.stringify(query))
    if (!kept) return this.#readAnew(query)
    // No rule has the empty id, so this reads the revision alone.
    return andThen(this.#source({ user: query.user, id: '' }), ({ revision }) => {
      if (revision === kept.revision && kept.until > Date.now()) {
        kept.isGuess = false
        return { rules: kept.rules, revision }
      }
      this.#lists.delete(JSON.stringify(query))
      return this.#readAnew(query)
    })
  }

  /** Applies an edit that this store has written to the lists that it keeps. */
  edited(user: string, edit: RuleEdit): void {
    for (const [key, kept] of this.#lists) {
      if (kept.query.user !== user) continue
      // A revision names only the last two edits, so after two guesses it would hide a third.
      if (kept.isGuess || !editInPlace(kept, edit)) {
        this.#lists.delete(key)
        continue
      }
      kept.isGuess = true
      kept.revision = nextRevision(kept.revision, edit)
      if (edit.add) kept.until = Math.min(kept.until, this.#lapseOf(edit.add))
    }
  }

  #readAnew(query: RuleQuery): Awaitable<RuleSet> {
    return andThen(this.#source(query), ({ rules: all, revision }) => {
      const now = Date.now()
      const rules = all
        .filter((rule) => fits(rule, query) && this.#lapseOf(rule) > now)
        .sort((a, b) => a.createdAt - b.createdAt)
      if (query.toolName !== undefined && rules.length >= MIN_RULES) {
        const until = rules.reduce(
          (first, rule) => Math.min(first, this.#lapseOf(rule)),
          now + MAX_AGE_MS,
        )
        this.#lists.set(JSON.stringify(query), { query, rules, revision, until })
        keptLists.add(rules)
      }
      return { rules, revision }
    })
  }

  #lapseOf(rule: Rule): number {
    return ruleKeepUntil(rule, this.#retentionMs)
  }
}
