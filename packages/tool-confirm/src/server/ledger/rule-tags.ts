// A call and a rule that could cover a part of it share a tag, or one of them has none. So a call is
// matched against few of its tool's rules, and a new rule against few of the calls that wait. The
// matcher still decides.
import type { Grant } from '../../core/rules/grants.ts'
import { freedNames, pinnedUnder } from '../../core/rules/picked.ts'
import { SetMap } from '../../core/set-map.ts'
import type { FreedArguments, Rule } from '../../core/types.ts'
import { isRecord, stableJson } from '../../core/values.ts'
import { isKept } from '../stores/rule-reader.ts'

/** What has more keys, or a deeper path, gets no tags. */
const MAX_TAGS = 32

/** FNV-1a, which goes on from an earlier hash. */
function hash(text: string, from = 0x811c9dc5): number {
  let sum = from
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193)
  }
  return sum
}

function tagsFor(pinned: string, texts: (string | undefined)[]): number[] {
  const ofPins = hash(pinned)
  return [...new Set(texts)].map((text) => hash(text ?? '', ofPins))
}

/** A folder and those above it, each of which a rule could name. */
function foldersDownTo(folder: string): string[] {
  const names = folder.split('/', MAX_TAGS + 1)
  return names.map((_, depth) => `${names.slice(0, depth + 1).join('/')}/`)
}

/** The tags of a call, or `undefined` if any rule of its tool could bear on it. */
export function callTags({ match, needs, line, exact, reads }: Grant): number[] | undefined {
  if (!match) return []
  const texts: (string | undefined)[] = []
  for (const { kind, text, wider } of needs) {
    if (kind === 'folder') texts.push(...foldersDownTo(text!))
    else texts.push(text)
    if (wider) texts.push(wider.text)
  }
  if (reads) texts.push(reads.text)
  if (line) texts.push(line)
  const tags = tagsFor(match.pinned, texts)
  if (exact) tags.push(hash(exact))
  return tags.length > MAX_TAGS ? undefined : tags
}

/** The tags of a rule, or `undefined` if it could bear on any call of its tool. */
export function ruleTags({ effect, match: { parts, pinned, picked } }: Rule): number[] | undefined {
  // A host may seed a rule for a part of a folder's name, which no call has a tag for.
  const isUntagged = parts.some(
    ({ kind, text }) => kind === 'tool' || (kind === 'folder' && !text?.endsWith('/')),
  )
  if (effect !== 'allow' || picked || isUntagged || parts.length > MAX_TAGS) return undefined
  const texts = parts.map(({ text }) => text)
  // It covers those of a server's reads that pin nothing, too.
  const reads = parts.filter(({ kind }) => kind === 'reads').map(({ text }) => text)
  return [...tagsFor(pinned, texts), ...(pinned === '{}' ? [] : tagsFor('{}', reads))]
}

/** A tag, what a pick pins, or the id of a rule with a count. `undefined` is for a rule with no tags. */
type Key = number | string | undefined

/** Finds rules in a list that a store keeps, which only grows at its end. */
class RuleIndex {
  readonly places = new SetMap<Key, number>()
  /** Each set of arguments that a pick frees, once. */
  readonly picks = new Map<string, FreedArguments>()
  readonly #coveredServers = new Set<string>()
  #length = 0

  catchUp(rules: readonly Rule[]): void {
    for (; this.#length < rules.length; this.#length++) {
      const rule = rules[this.#length]!
      if (rule.times !== undefined) this.places.add(rule.id, this.#length)
      for (const key of this.#keysOf(rule)) this.places.add(key, this.#length)
    }
  }

  #keysOf(rule: Rule): Key[] {
    const { picked, pinned, parts } = rule.match
    if (rule.effect === 'allow' && isRecord(picked)) {
      this.picks.set(JSON.stringify(freedNames(picked)), picked)
      return [pinned]
    }
    const tags = ruleTags(rule) ?? [undefined]
    const reads = parts.find(({ kind }) => kind === 'reads')
    if (!reads) return tags
    // The first rule with no count answers all of a server's reads that pin nothing.
    const server = JSON.stringify([rule.server, rule.session, reads.text])
    const spare: Key[] =
      pinned !== '{}' && this.#coveredServers.has(server) ? tagsFor('{}', [reads.text]) : []
    if (rule.times === undefined) this.#coveredServers.add(server)
    return tags.filter((tag) => !spare.includes(tag))
  }
}

const indexes = new WeakMap<readonly Rule[], RuleIndex>()

function indexOf(rules: Rule[]): RuleIndex {
  const index = indexes.get(rules) ?? new RuleIndex()
  indexes.set(rules, index)
  index.catchUp(rules)
  return index
}

/** The rules with one of some keys, and those with no tags, such as blocks. A short list is given whole. */
export function rulesWith(rules: Rule[], keys: Key[] | undefined): Rule[] {
  if (!keys || !isKept(rules)) return rules
  const { places } = indexOf(rules)
  const found = new Set(places.get(undefined))
  for (const key of keys) for (const place of places.get(key)) found.add(place)
  return [...found].sort((a, b) => a - b).map((place) => rules[place]!)
}

/** The rules that could cover a call. */
export function rulesNear(rules: Rule[], grant: Grant): Rule[] {
  const tags = isKept(rules) && callTags(grant)
  if (!tags) return rules
  const { fields } = grant
  const picks = fields ? [...indexOf(rules).picks.values()] : []
  return rulesWith(rules, [...tags, ...picks.map((pick) => stableJson(pinnedUnder(pick, fields!)))])
}
