import type { Choice } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import { checkLength, type Limits } from '../limits.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { Actor } from '../types.ts'

const DENY: Choice = { id: 'deny_once', effect: 'deny' }

/** What the asker can answer while a second person is needed. */
export const ASKER_CHOICES: Choice[] = [DENY]

/** What the second person can answer. */
export const APPROVER_CHOICES: Choice[] = [{ id: 'allow_once', effect: 'allow' }, DENY]

/** The roles that a call needs. The tool's also hold for a call from before they were set. */
export function approversOf(
  settings: Settings,
  record: StoredApproval,
): readonly string[] | undefined {
  return record.approvers ?? settings.policyOf(record.toolName).approvers
}

/** Whether someone is a second person who may decide a call. */
export function isApprover(settings: Settings, record: StoredApproval, actor: Actor): boolean {
  const { widerApprovers = [] } = settings.policyOf(record.toolName)
  const lists = [approversOf(settings, record) ?? [], ...widerApprovers]
  const holdsOne = (roles: readonly string[]): boolean =>
    roles.some((role) => actor.roles?.includes(role))
  return actor.user !== record.user && lists.every(holdsOne)
}

/** Whether a value names a user and, if it has roles, lists them. */
export function isActor(value: unknown): value is Actor {
  if (!isRecord(value) || !isText(value.user)) return false
  const { roles = [] } = value
  return Array.isArray(roles) && roles.every((role) => typeof role === 'string')
}

/** Throws unless a value is an actor whose names are within the limits. */
export function checkActor(actor: Actor, limits: Limits): void {
  if (!isActor(actor)) {
    throw new TypeError('user must be a non-empty string, and roles an array of strings.')
  }
  checkLength('user', actor.user, limits, 'nameLength')
  for (const role of actor.roles ?? []) checkLength('role', role, limits, 'nameLength')
}
