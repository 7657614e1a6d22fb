import type { Rule } from '../types.ts'
import type { CoveredPart } from './covered-part.ts'

/** Stands for prose among a rule's pinned values. It is prose itself, so no pinned text equals it. */
export const ANY_TEXT = 'any text'

/** What stands in for the parts that hold a whole command or argument. */
const WITHHELD: Partial<Record<CoveredPart['kind'], string>> = {
  'exact-command': 'one exact command',
  'exact-arguments': 'one exact call',
  file: 'one file',
}

function pickedText({ free = [], upTo = {}, pinned = [] }: CoveredPart): string {
  const terms = [
    ...Object.entries(upTo).map(([name, limit]) => `${name} up to ${limit}`),
    ...free.map((name) => `any ${name}`),
    ...pinned.map((name) => `the same ${name}`),
  ]
  return `calls with ${terms.join(', ') || 'no arguments'}`
}

function partText(part: CoveredPart): string {
  const { kind, text, folders, free } = part
  const place = folders?.join(' or ')
  if (kind === 'read-only') return 'read-only commands'
  if (kind === 'reads') return text ? `read-only tools of ${text}` : 'read-only tools'
  if (kind === 'cd') return `cd ${place}`
  if (kind === 'folder') return `${text}…`
  if (kind === 'origin') return `${text}/…`
  if (kind === 'new-text') return `one call with any ${free?.join(', ')}`
  if (kind === 'picked') return pickedText(part)
  if (kind === 'retired') return `${text} (no longer answers)`
  const what = kind === 'command' ? `${text} …` : (text ?? WITHHELD[kind])
  return place ? `${what} in ${place}` : `${what}`
}

/** Parts as the English text of `covers`. */
export function coversText(parts: readonly CoveredPart[]): string {
  return parts.map(partText).join(', ')
}

/** The arguments that must stay the same under a rule, if there are any. */
export function pinnedArgumentsOf({ match: { parts, pinned } }: Pick<Rule, 'match'>): unknown {
  if (pinned === '{}') return undefined
  const isProse = (value: unknown): boolean => parts[0]?.kind === 'new-text' && value === ANY_TEXT
  try {
    return JSON.parse(pinned, (_name, value: unknown) => (isProse(value) ? undefined : value))
  } catch {
    // A backend of the host's own may list any text here.
    return pinned
  }
}

/** `covers` and `parts` for a finished record or an audit event: no whole command or argument. */
export function withoutArguments(parts: readonly CoveredPart[] | undefined): {
  covers: string
  parts?: CoveredPart[]
} {
  const kept = parts
    ?.filter(({ kind }) => kind !== 'retired')
    .map((part) => (WITHHELD[part.kind] ? { kind: part.kind } : part))
  if (!kept?.length) return { covers: 'matching calls' }
  return { covers: coversText(kept), parts: kept }
}
