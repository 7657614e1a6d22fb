// A call and a rule that could cover a part of it share a tag, or one of them has none. So a call is
// matched against few of its tool's rules, and a new rule against few of the calls that wait. The
// matcher still decides.
import type { Grant } from '../../core/rules/grants.ts'
import { SetMap } from '../../core/set-map.ts'
import type { Rule } from '../../core/types.ts'
import type { RuleSet } from '../stores/contract.ts'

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
export function callTags({ match, needs, line, exact }: Grant): number[] | undefined {
  if (!match) return []
  const texts = needs.flatMap(({ kind, text, wider }) => {
    if (kind === 'folder') return foldersDownTo(text!)
    return wider ? [text, wider.text] : [text]
  })
  const tags = tagsFor(match.pinned, line ? [...texts, line] : texts)
  if (exact) tags.push(hash(exact))
  return tags.length > MAX_TAGS ? undefined : tags
}

/** The tags of a rule, or `undefined` if it could bear on any call of its tool. */
export function ruleTags({ effect, match: { parts, pinned } }: Rule): number[] | undefined {
  // A host may seed a rule for a part of a folder's name, which no call has a tag for.
  const isUntagged = parts.some(
    ({ kind, text }) => kind === 'tool' || (kind === 'folder' && !text?.endsWith('/')),
  )
  if (effect !== 'allow' || isUntagged || parts.length > MAX_TAGS) return undefined
  return tagsFor(
    pinned,
    parts.map(({ text }) => text),
  )
}

/** The tags by which to read the rules for several calls at once. */
export function tagsOfAll(calls: { tags?: number[] }[]): number[] | undefined {
  const all = new Set<number>()
  for (const { tags } of calls) {
    if (!tags) return undefined
    for (const tag of tags) all.add(tag)
  }
  return all.size > MAX_TAGS ? undefined : [...all]
}

/** The places in a list of its rules, by tag. Those that have none are under `undefined`. */
type TagIndex = SetMap<number | undefined, number>

const indexes = new WeakMap<Rule[], TagIndex>()

function indexOf(rules: Rule[]): TagIndex {
  const index: TagIndex = new SetMap()
  for (const [at, rule] of rules.entries()) {
    for (const tag of ruleTags(rule) ?? [undefined]) index.add(tag, at)
  }
  indexes.set(rules, index)
  return index
}

/**
 * The rules that have one of `tags`, or none. A store that gives the same frozen list for as long as
 * its rules stay the same has it indexed once. Any other list is passed on whole.
 */
export function narrowRules(all: RuleSet, tags: number[] | undefined): RuleSet {
  if (!tags || all.rules.length === 0 || !Object.isFrozen(all.rules)) return all
  const index = indexes.get(all.rules) ?? indexOf(all.rules)
  const places = new Set([undefined, ...tags].flatMap((tag) => [...index.get(tag)]))
  const rules = [...places].sort((a, b) => a - b).map((at) => all.rules[at]!)
  return { rules, revision: all.revision }
}
