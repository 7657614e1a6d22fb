// A call and a rule that could cover a part of it share a tag, or one of them has none. So a call is
// matched against few of its tool's rules, and a new rule against few of the calls that wait. The
// matcher still decides.
import type { Fields } from '../../core/rules/call-arguments.ts'
import type { Grant } from '../../core/rules/grants.ts'
import { freedNames, pinnedUnder } from '../../core/rules/picked.ts'
import { SetMap } from '../../core/set-map.ts'
import type { FreedArguments, Rule } from '../../core/types.ts'
import { isRecord, stableJson } from '../../core/values.ts'
import type { RuleSet } from '../stores/contract.ts'
import { isKept } from '../stores/rule-reader.ts'

/** What has more keys, or a deeper path, gets no tags. */
const MAX_TAGS = 32

/** The tags by which to read rules when only a block matters, since a block has none. */
export const BLOCKS_ONLY: number[] = []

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
  const texts = needs.flatMap(({ kind, text, wider }) => {
    if (kind === 'folder') return foldersDownTo(text!)
    return wider ? [text, wider.text] : [text]
  })
  if (reads) texts.push(reads.text)
  const tags = tagsFor(match.pinned, line ? [...texts, line] : texts)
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

/** An index costs about as much as this many searches without one. */
const SEARCHES_BEFORE_INDEX = 8

interface Index {
  /** The places of rules: by tag, by having none, or for a pick by what it pins. */
  places: SetMap<number | string | undefined, number>
  /** Each set of arguments that a pick frees, once. */
  picks: Map<string, FreedArguments>
}

/** How often a list was searched, and then its index. */
const searched = new WeakMap<Rule[], number | Index>()
const knownTags = new WeakMap<Rule, (number | undefined)[]>()

function keysOf(rule: Rule): (number | undefined)[] {
  const known = knownTags.get(rule)
  if (known) return known
  const keys = ruleTags(rule) ?? [undefined]
  knownTags.set(rule, keys)
  return keys
}

function indexOf(rules: Rule[]): Index {
  const { places, picks }: Index = { places: new SetMap(), picks: new Map() }
  const coveredServers = new Set<string>()
  for (const [at, rule] of rules.entries()) {
    const { picked, pinned, parts } = rule.match
    if (rule.effect === 'allow' && isRecord(picked)) {
      picks.set(JSON.stringify(freedNames(picked)), picked)
      places.add(pinned, at)
      continue
    }
    // The first rule with no count answers all of a server's reads that pin nothing.
    const reads = parts.find(({ kind }) => kind === 'reads')
    const server = reads && JSON.stringify([rule.server, rule.session, reads.text])
    const isSpare = server && pinned !== '{}' && coveredServers.has(server)
    const spare: unknown[] = isSpare ? tagsFor('{}', [reads.text]) : []
    for (const key of keysOf(rule)) if (!spare.includes(key)) places.add(key, at)
    if (server && rule.times === undefined) coveredServers.add(server)
  }
  return { places, picks }
}

function search(rules: Rule[], tags: number[], fields: Fields | undefined): Rule[] {
  const wanted = [undefined, ...tags]
  let index = searched.get(rules) ?? 0
  if (typeof index === 'number') {
    if (index < SEARCHES_BEFORE_INDEX) {
      searched.set(rules, index + 1)
      return rules.filter((rule) => keysOf(rule).some((key) => wanted.includes(key)))
    }
    index = indexOf(rules)
    searched.set(rules, index)
  }
  const { places, picks } = index
  const pins = fields
    ? [...picks.values()].map((pick) => stableJson(pinnedUnder(pick, fields)))
    : []
  const found = new Set([...wanted, ...pins].flatMap((key) => [...places.get(key)]))
  return [...found].sort((a, b) => a - b).map((at) => rules[at]!)
}

/** The rules that could cover a call. */
export interface NarrowedRules extends RuleSet {
  /** The list that they were taken from, unless they are all of it. */
  whole?: Rule[]
}

/** Some tags, or a call, which is read only if there are many rules. Nothing stands for all rules. */
export type Sought = number[] | (() => Grant) | undefined

/** The rules that could bear on what is sought. A list that the store does not keep is passed on whole. */
export function narrowRules(all: RuleSet, sought: Sought): NarrowedRules {
  if (!sought || !isKept(all.rules)) return all
  const grant = Array.isArray(sought) ? undefined : sought()
  const tags = grant ? callTags(grant) : (sought as number[])
  if (!tags) return all
  return { rules: search(all.rules, tags, grant?.fields), revision: all.revision, whole: all.rules }
}
