import { storageKey } from '../codec.ts'
import type { RunKey } from '../contract.ts'
import type { RunScript } from './script.ts'

/** The keys under one prefix. Scripts run on them only in today's format. */
export interface Space {
  prefix: string
  retentionMs: number
  run: RunScript
  /** Runs a script that starts with `CHECK_FORMAT`, after any migration that it asks for. */
  runFor: <Reply>(user: string, ...call: Parameters<RunScript>) => Promise<Reply>
}

const FORMAT_MARKS = ['rules', 'audit', 'pending']
const LISTS = ['log', 'waiting-times', 'waiting-names', 'rule-times', 'rule-names', 'rule-data']

/** A user's keys share a hash tag, so on Redis Cluster one script can reach them all. */
export function userKey({ prefix }: Space, user: string, name: string): string {
  return `${prefix}:{${storageKey(user)}}:${name}`
}

/** The keys with which every script on a user's lists starts, in the order that `USER_KEYS` names. */
export function userKeys(space: Space, user: string): string[] {
  return [...FORMAT_MARKS, ...LISTS].map((name) => userKey(space, user, name))
}

/** The hash of an approval's phase, its record and its entry among those that wait. */
export function approvalKey(space: Space, user: string, id: string): string {
  return userKey(space, user, `approval:${id}`)
}

/** The mark of a stopped run. */
export function stopKey(space: Space, { user, session, scope }: RunKey): string {
  return userKey(space, user, `stopped:${storageKey(session)}:${storageKey(scope)}`)
}

/** A key in the slot of the prefix's format mark. */
export function besideFormat({ prefix }: Space, name: string): string {
  return `${prefix}:{${prefix}:format}:${name}`
}

/** Where ended approvals and stopped runs are announced. */
export function channelOf({ prefix }: Space): string {
  return `${prefix}:decided`
}
