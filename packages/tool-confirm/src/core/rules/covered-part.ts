import { isRecord } from '../values.ts'

/** What a part can be. */
export const PART_KINDS = [
  'read-only',
  'cd',
  'command',
  'exact-command',
  'folder',
  'file',
  'origin',
  'read',
  'reads',
  'new-text',
  'picked',
  'exact-arguments',
  'tool',
  'retired',
] as const

const ASK_REASONS = [
  'expansion',
  'compound',
  'control-character',
  'unreadable',
  'too-long',
  'conflict',
  'path',
  'url',
  'policy',
] as const

/** One thing that a remembered allow covers, as data that can be put into any language. */
export interface CoveredPart {
  kind: (typeof PART_KINDS)[number]
  /** The command, folder, file, origin, tool or server. Finished records leave out an exact one. */
  text?: string
  /** Where a command runs after a `cd`. There are several if the `cd` may have failed. */
  folders?: string[]
  /** The names of the arguments that must stay the same. */
  pinned?: string[]
  /** A read's addresses must stay at the same host. */
  sameSite?: boolean
  /** The names of the arguments whose text may change or, if they were picked, whose value may. */
  free?: string[]
  /** The picked limits, by the names of their arguments. */
  upTo?: Record<string, number>
  /** The pinned arguments that say what those limits count, such as `{ currency: 'EUR' }`. */
  units?: Record<string, string>
  /** The title that its tool declares. */
  title?: string
  /** The titles that the tool declares for the arguments that are named here. */
  titles?: Record<string, string>
  /** It would be a read, but is exact because it may reach a secret. */
  secret?: boolean
}

/** A part of a call that some rule must cover. */
export interface Need extends CoveredPart {
  /** A part that covers it too, such as `ls …`. Stored rules have these, and no card offers one. */
  wider?: CoveredPart
}

/** Why a call is offered no remembering allow. */
export type AskReason = (typeof ASK_REASONS)[number]

function isPart(value: unknown): value is CoveredPart {
  if (!isRecord(value)) return false
  const { kind, text = '', title = '', folders = [], pinned = [], free = [] } = value
  const named = [value.titles, value.units].map((texts) => Object.values(texts ?? {}))
  const lists = [[text, title], folders, pinned, free, ...named]
  return (
    Object.values(value.upTo ?? {}).every(Number.isFinite) &&
    PART_KINDS.some((known) => known === kind) &&
    lists.every((list) => Array.isArray(list) && list.every((item) => typeof item === 'string'))
  )
}

/** Parts from the wire or from storage. One unknown part voids all, as the rest would understate. */
export function readParts(value: unknown): CoveredPart[] | undefined {
  return Array.isArray(value) && value.length > 0 && value.every(isPart) ? value : undefined
}

/** Whether two parts cover the same thing, given the same pinned arguments. */
export function isSamePart(one: CoveredPart, other: CoveredPart): boolean {
  return (
    one.kind === other.kind &&
    one.text === other.text &&
    one.folders?.join('\0') === other.folders?.join('\0')
  )
}

/** A reason from the wire or from storage, if it is a known one. */
export function readAskReason(value: unknown): AskReason | undefined {
  return ASK_REASONS.find((known) => known === value)
}
