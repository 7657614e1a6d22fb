import { type CoveredPart, readParts } from './covered-part.ts'
import type { Rule } from '../types.ts'

/**
 * Starts the `context` of a rule saved since version 2. It is not JSON, so no arguments can make a
 * version 1 matcher compute the same context.
 */
export const VERSION_MARK = 'v2 '

/** What stands in for the parts that hold a whole command or argument. */
const WITHHELD: Partial<Record<CoveredPart['kind'], string>> = {
  'exact-command': 'one exact command',
  'exact-arguments': 'one exact call',
  file: 'one file',
}

function partText({ kind, text, folders }: CoveredPart): string {
  const place = folders?.join(' or ')
  if (kind === 'read-only') return 'read-only commands'
  if (kind === 'cd') return `cd ${place}`
  if (kind === 'folder') return `${text}…`
  if (kind === 'origin') return `${text}/…`
  const what = kind === 'command' ? `${text} …` : (text ?? WITHHELD[kind])
  return place ? `${what} in ${place}` : `${what}`
}

/** Parts as the English text of `covers`. */
export function coversText(parts: readonly CoveredPart[]): string {
  return parts.map(partText).join(', ')
}

function parseKeys(keys: string[]): CoveredPart[] | undefined {
  try {
    return readParts(keys.map((key): unknown => JSON.parse(key)))
  } catch {
    return undefined
  }
}

/** What a stored rule of any version covers, or `undefined` if only its `covers` can say. */
export function partsOf({ match }: Pick<Rule, 'match'>): CoveredPart[] | undefined {
  const { reach, keys, context } = match
  const isMarked = context.startsWith(VERSION_MARK)
  if (reach === 'command' && isMarked) return parseKeys(keys)
  if (reach !== 'exact') return readParts(keys.map((text) => ({ kind: reach, text })))
  const [text] = keys
  if (!text) return [{ kind: 'exact-arguments' }]
  return [{ kind: isMarked ? 'file' : 'exact-command', text }]
}

/** The arguments that must be equal under a rule, as JSON, if there are any. */
export function equalArgumentsOf({ match }: Pick<Rule, 'match'>): string | undefined {
  const { context } = match
  const json = context.startsWith(VERSION_MARK) ? context.slice(VERSION_MARK.length) : context
  return json === '{}' ? undefined : json
}

/** `covers` and `parts` for a finished record or an audit event: no whole command or argument. */
export function withoutArguments(parts: readonly CoveredPart[] | undefined): {
  covers: string
  parts?: CoveredPart[]
} {
  if (!parts) return { covers: 'matching calls' }
  const kept = parts.map((part) => (WITHHELD[part.kind] ? { kind: part.kind } : part))
  return { covers: coversText(kept), parts: kept }
}
