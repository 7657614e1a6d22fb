import { storageKey } from '../codec.ts'
import type { PendingFilter, RunKey, StoredApproval } from '../contract.ts'

/** The keys of one user. */
export interface UserKeys {
  approval(id: string): string
  /** The ids of the pending approvals, by deadline. */
  pending: string
  /** The same, by session, by tool and by tag. */
  pendingIndex: string
  audit: string
  /** The sessions that have rules, by `storageKey`. */
  sessions: string
  /** A session's rules. With no session, those that hold in all, and the revision of all. */
  rules(sessionKey?: string): string
  /** The ids of those rules, by tool and by tag. */
  rulesIndex(sessionKey?: string): string
  stopped(run: RunKey): string
}

/** Names a user's keys. They share a hash tag, so on Redis Cluster one script can reach them all. */
export function userKeys(prefix: string, user: string): UserKeys {
  const base = `${prefix}:{${storageKey(user)}}`
  const ofSession = (name: string, sessionKey: string | undefined): string =>
    sessionKey === undefined ? `${base}:${name}` : `${base}:${name}:${sessionKey}`
  return {
    approval: (id) => `${base}:approval:${id}`,
    pending: `${base}:pending`,
    pendingIndex: `${base}:pending-index`,
    audit: `${base}:audit`,
    sessions: `${base}:sessions`,
    rules: (sessionKey) => ofSession('rules', sessionKey),
    rulesIndex: (sessionKey) => ofSession('rules-index', sessionKey),
    stopped: ({ session, scope }) => `${base}:stopped:${storageKey(session)}:${storageKey(scope)}`,
  }
}

/** The key of a role's inbox, which lists calls of every user and so has a slot of its own. */
export function inboxKey(prefix: string, role: string): string {
  return `${prefix}:inbox:{${storageKey(role)}}`
}

/** Starts one member of `pendingIndex` for each approval, by which the approvals are counted. */
export const BY_TOOL = 'by-tool:'

/** The start of a member by tag. `''` is for an approval that has no tags. */
function tagPrefix(toolName: string, tag: number | '', session: string | undefined): string {
  return `tag:${storageKey(toolName)}:${tag}:${session === undefined ? '' : `${storageKey(session)}:`}`
}

/** What the members of `pendingIndex` that fit a filter start with. Nothing, if all fit. */
export function indexPrefixes({ session, toolName, tags }: PendingFilter): string[] | undefined {
  if (tags && toolName !== undefined) {
    return ['' as const, ...tags].map((tag) => tagPrefix(toolName, tag, session))
  }
  const tool = toolName === undefined ? '' : `${storageKey(toolName)}:`
  if (session !== undefined) return [`session:${storageKey(session)}:${tool}`]
  return tool ? [BY_TOOL + tool] : undefined
}

/** An approval's members of `pendingIndex`. */
export function indexMembers({ id, session, toolName, tags }: StoredApproval): string[] {
  const tool = `${storageKey(toolName)}:`
  const byTag = (tags ?? ['' as const]).map((tag) => tagPrefix(toolName, tag, session))
  return [`session:${storageKey(session)}:${tool}`, BY_TOOL + tool, ...byTag].map(
    (prefix) => prefix + encodeURIComponent(id),
  )
}

/** The id of the approval that a member of `pendingIndex` names. */
export function idInMember(member: string): string {
  return decodeURIComponent(member.slice(member.lastIndexOf(':') + 1))
}
