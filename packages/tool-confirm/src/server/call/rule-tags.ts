// Tags let a new rule pass by the waiting calls that it cannot cover, without reading them again.
// A call and a rule that could cover a part of it share a tag. The matcher still decides.
import { VERSION_MARK } from '../../core/rules/describe.ts'
import type { Grant } from '../../core/rules/grants.ts'
import type { Rule } from '../../core/types.ts'

/** A call with more keys, or a deeper path, gets no tags and is read for every rule. */
const MAX_TAGS = 32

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

/** The tags of a call that asks. */
export function callTags({ match, needs }: Grant): number[] | undefined {
  const keys = match.reach === 'folder' ? needs.flatMap(foldersDownTo) : needs
  return keys.length > MAX_TAGS ? undefined : tagsFor(match, keys)
}

/** The tags of a rule, or `undefined` if it could bear on any call of its tool. */
export function ruleTags({ effect, match }: Rule): number[] | undefined {
  const isTagged = effect === 'allow' && match.context.startsWith(VERSION_MARK)
  return isTagged ? tagsFor(match, match.keys) : undefined
}
