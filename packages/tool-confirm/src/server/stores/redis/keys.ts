import { storageKey } from '../codec.ts'

/** The keys of one user. */
export interface UserKeys {
  approval(id: string): string
  pending: string
  audit: string
  /** The rules that hold in every session, and the revision of all the user's rules. */
  rules: string
  /** The sessions that have rules, by `storageKey`. */
  sessions: string
  sessionRules(sessionKey: string): string
}

/** Names a user's keys. They share a hash tag, so on Redis Cluster one script can reach them all. */
export function userKeys(prefix: string, user: string): UserKeys {
  const base = `${prefix}:{${storageKey(user)}}`
  return {
    approval: (id) => `${base}:approval:${id}`,
    pending: `${base}:pending`,
    audit: `${base}:audit`,
    rules: `${base}:rules`,
    sessions: `${base}:sessions`,
    sessionRules: (sessionKey) => `${base}:rules:${sessionKey}`,
  }
}
