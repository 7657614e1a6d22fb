import { claimOf } from '../../core/approval/claim.ts'
import { FINAL_STATUSES } from '../../core/approval/status.ts'
import type { Execution } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import type { CallRecord, Part, Tag, Word } from './types.ts'
import { fromNote } from './version-1.ts'

// Behind a gate, a record is JSON in the approval's `signature`, which the SDK carries both ways and
// shows to nobody. Other backends may refuse that key, so there it is a code in the `reason`.

const VERSION = 2
const CODE = / ?\[tool-confirm\/2 ([a-z]+) ?([a-z-]*)\]$/
const EXECUTIONS: Execution[] = ['done', 'failed', 'not-run']

/** The key of a tag in provider metadata. */
export const TAG = 'toolConfirmV1'

function parse(json: string | undefined): unknown {
  try {
    return json === undefined ? undefined : JSON.parse(json)
  } catch {
    return undefined
  }
}

/** A record as a signature. */
export function encode(record: CallRecord): string {
  return JSON.stringify({ toolConfirm: VERSION, ...record })
}

function decode(signature: string | undefined): CallRecord | undefined {
  const value = parse(signature)
  if (!isRecord(value) || !('toolConfirm' in value)) return undefined
  const { toolConfirm: version, ...fields } = value
  if (version === VERSION) return fields
  // A later format may hold an edit, so its yes is no answer.
  return version === 1 ? fromNote(fields) : { answer: null }
}

function isSigned({ offer, runsOnPage }: CallRecord): boolean {
  return offer !== undefined || runsOnPage === true
}

function codeFor({ outcome, unsure }: CallRecord): string {
  if (outcome) return `[tool-confirm/2 ${outcome.status} ${claimOf(outcome)}]`
  return unsure ? '[tool-confirm/2 unsure]' : ''
}

function fromCode(reason: string | undefined): CallRecord {
  const [, said, claim] = CODE.exec(reason ?? '') ?? []
  const status = FINAL_STATUSES.find((one) => one === said)
  if (!status) return { unsure: said === 'unsure' }
  const confirmed = claim !== 'ended-here' && claim !== 'may-have-run'
  const execution = EXECUTIONS.find((one) => status === 'allowed' && one === claim)
  return { outcome: { status, confirmed, execution }, provisional: true }
}

/** The tag in provider metadata. */
export function tagIn(metadata: unknown): Tag | undefined {
  const tag = isRecord(metadata) && metadata[TAG]
  return isRecord(tag) ? tag : undefined
}

/** The tag on any part of a UI message. */
export function tagOn(part: object): Tag | undefined {
  const { callProviderMetadata, providerMetadata } = part as Record<string, unknown>
  return tagIn(callProviderMetadata ?? providerMetadata)
}

/** The words in a tag. */
export function wordsIn(tag: Tag | undefined): Word[] {
  const words = parse(tag?.learned)
  return Array.isArray(words) ? (words as Word[]).filter((word) => isRecord(word?.outcome)) : []
}

/** The later of a call's two records. The tag's is later only where it has the gate's word. */
export function recordIn(
  approvalId: string | undefined,
  signature: string | undefined,
  tag: Tag | undefined,
): CallRecord | undefined {
  const signed = decode(signature)
  const tagged = tag?.approvalId === approvalId ? decode(tag?.note) : undefined
  const isTagLater = tagged?.outcome && (!signed?.outcome || tagged.outcome.execution)
  return isTagLater ? tagged : (signed ?? tagged)
}

/** The id of a part's approval. On version 6, a call that nobody was asked about has it only in its tag. */
export function approvalIdOf(part: Part): string | undefined {
  return part.approval?.id ?? tagOn(part)?.approvalId
}

/** A part's record, which is empty where there is none. */
export function recordOn(part: Part): CallRecord {
  const { signature, reason } = part.approval ?? {}
  const record = recordIn(approvalIdOf(part), signature, tagOn(part))
  return record && isSigned(record) ? record : fromCode(reason)
}

/** The part with this record in place of its own. */
export function withRecord(part: Part, record: CallRecord): Part {
  if (!part.approval) return part
  if (isSigned(record)) {
    return { ...part, approval: { ...part.approval, signature: encode(record) } }
  }
  const { reason: before = '', ...approval } = part.approval
  const reason = `${before.replace(CODE, '')} ${codeFor(record)}`.trim()
  if (!reason) return { ...part, approval }
  if (part.state !== 'approval-requested') return { ...part, approval: { ...approval, reason } }
  // Only an answer can have a reason, so an unsure allow stays one.
  return { ...part, state: 'approval-responded', approval: { ...approval, approved: true, reason } }
}
