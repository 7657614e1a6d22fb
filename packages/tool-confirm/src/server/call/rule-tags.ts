// A call and a rule that could cover a part of it share a tag, or one of them has none. Stores index
// both by tag, so that neither reads those of the other that it has nothing to do with. The matcher
// still decides.
import { VERSION_MARK } from '../../core/rules/describe.ts'
import type { Grant } from '../../core/rules/grants.ts'
import type { Rule } from '../../core/types.ts'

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

function tagsFor({ context }: Rule['match'], keys: string[]): number[] {
  const ofContext = hash(context)
  return keys.map((key) => hash(key, ofContext))
}

/** A folder and those above it, each of which a rule could name. */
function foldersDownTo(folder: string): string[] {
  const names = folder.split('/', MAX_TAGS + 1)
  return names.map((_, depth) => `${names.slice(0, depth + 1).join('/')}/`)
}

/** The tags of a call, or `undefined` if any rule of its tool could bear on it. */
export function callTags({ match, needs }: Grant): number[] | undefined {
  const keys = match.reach === 'folder' ? needs.flatMap(foldersDownTo) : needs
  return keys.length > MAX_TAGS ? undefined : tagsFor(match, keys)
}

/** The tags of a rule, or `undefined` if it could bear on any call of its tool. */
export function ruleTags({ effect, match }: Rule): number[] | undefined {
  const { reach, keys, context } = match
  if (effect !== 'allow' || !context.startsWith(VERSION_MARK)) return undefined
  // A host may seed a rule for a part of a folder's name, which no call has a tag for.
  if (reach === 'folder' && !keys.every((key) => key.endsWith('/'))) return undefined
  return keys.length > MAX_TAGS ? undefined : tagsFor(match, keys)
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
