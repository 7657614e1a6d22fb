import { isRecord } from '../values.ts'

const KINDS = [
  'read-only',
  'cd',
  'command',
  'exact-command',
  'folder',
  'file',
  'origin',
  'tool',
  'exact-arguments',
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
  kind: (typeof KINDS)[number]
  /** The command, folder, file, origin or tool. Finished records leave out an exact one. */
  text?: string
  /** Where a command runs after a `cd`. There are several if the `cd` may have failed. */
  folders?: string[]
}

/** Why a call is offered no remembering allow. */
export type AskReason = (typeof ASK_REASONS)[number]

function isPart(value: unknown): value is CoveredPart {
  if (!isRecord(value)) return false
  const { kind, text = '', folders = [] } = value
  if (!KINDS.some((known) => known === kind) || !Array.isArray(folders)) return false
  return [text, ...(folders as unknown[])].every((field) => typeof field === 'string')
}

/** Parts from the wire or from storage. One unknown part voids all, as the rest would understate. */
export function readParts(value: unknown): CoveredPart[] | undefined {
  return Array.isArray(value) && value.length > 0 && value.every(isPart) ? value : undefined
}

/** A reason from the wire or from storage, if it is a known one. */
export function readAskReason(value: unknown): AskReason | undefined {
  return ASK_REASONS.find((known) => known === value)
}
