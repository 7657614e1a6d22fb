import type { Rule } from '../../../core/types.ts'
import { encode, storageKey } from '../codec.ts'
import type { RunKey, StoredApproval } from '../contract.ts'
import { ruleKeepUntil } from '../retention.ts'

/** The keys of one user. A list is a pair of sorted sets of the same entries: by time and by name. */
export interface UserKeys {
  base: string
  /** The first keys of every script that depends on the format. See `CHECK_FORMAT`. */
  format: [rules: string, audit: string, pending: string]
  approval(id: string): string
  /** The pending approvals, with their deadlines. */
  waiting: [byTime: string, byName: string]
  /** The rules with the times when they lapse, and a hash of their text and their revision. */
  rules: [byTime: string, byName: string, hash: string]
  log: string
  stopped(run: RunKey): string
}

/** Names a user's keys. They share a hash tag, so on Redis Cluster one script can reach them all. */
export function userKeys(prefix: string, user: string): UserKeys {
  const base = `${prefix}:{${storageKey(user)}}`
  return {
    base,
    format: [`${base}:rules`, `${base}:audit`, `${base}:pending`],
    approval: (id) => `${base}:approval:${id}`,
    waiting: [`${base}:waiting-times`, `${base}:waiting-names`],
    rules: [`${base}:rule-times`, `${base}:rule-names`, `${base}:rule-data`],
    log: `${base}:log`,
    stopped: ({ session, scope }) => `${base}:stopped:${storageKey(session)}:${storageKey(scope)}`,
  }
}

/** A list of calls and their deadlines. It has calls of every user, and so a slot of its own. */
export function inboxKeys(prefix: string, list: string): [byRank: string, byDeadline: string] {
  const key = `${prefix}:inbox:{${storageKey(list)}}`
  return [key, `${key}:due`]
}

/** The key that says whose a call for a second person is. */
export function askerKey(prefix: string, id: string): string {
  return `${prefix}:asker:${storageKey(id)}`
}

/** The format's key, and in its slot the cursor of `scanOldCalls` until that is through. */
export function formatKeys(prefix: string): [format: string, cursor: string] {
  return [`${prefix}:format`, `${prefix}:{${prefix}:format}:scan`]
}

/** What a script puts in a list. */
interface Listing {
  id: string
  entry: string
  time: string
}

function score(time = Infinity): string {
  return time === Infinity ? '+inf' : `${time}`
}

/** A pending approval, listed as `session:tool:,tag,tag,:id`. */
export function callListing({ id, session, toolName, tags, expiresAt }: StoredApproval): Listing {
  const entry = [storageKey(session), storageKey(toolName), tags ? `,${tags.join()},` : '', id]
  return { id, entry: entry.join(':'), time: score(expiresAt) }
}

/** A rule with its text, listed as `tool:session:id`. */
export function ruleListing(rule: Rule, retentionMs: number): Listing & { data: string } {
  const { id, toolName, session = '' } = rule
  const entry = `${storageKey(toolName)}:${storageKey(session)}:${id}`
  return { id, entry, time: score(ruleKeepUntil(rule, retentionMs)), data: encode('rule', rule) }
}
