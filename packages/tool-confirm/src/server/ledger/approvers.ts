import type { Choice } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import { checkLength, type Limits } from '../limits.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import { inboxesOf, inboxOfKey } from '../stores/listing.ts'
import type { Actor } from '../types.ts'

const DENY: Choice = { id: 'deny_once', effect: 'deny' }

/** What the asker can answer while a second person is needed. */
export const ASKER_CHOICES: Choice[] = [DENY]

/** What the second person can answer. */
export const APPROVER_CHOICES: Choice[] = [{ id: 'allow_once', effect: 'allow' }, DENY]

/** The roles that a call needs: the tool's, as they are today, unless `review` named others. */
export function approversOf(
  settings: Settings,
  record: StoredApproval,
): readonly string[] | undefined {
  const today = settings.policyOf(record.toolName).approvers
  return record.approversKey ? (today ?? record.approvers) : (record.approvers ?? today)
}

/** The inboxes in which someone with these roles may find a call to decide. */
export function inboxesFor({ approversByKey }: Settings, roles: readonly string[]): string[] {
  const keys = approversByKey.filter(([, named]) => named.some((role) => roles.includes(role)))
  return [...new Set([...roles, ...keys.map(([key]) => inboxOfKey(key))])]
}

/**
 * A waiting call with the roles that it needs today, which a deploy may have changed. Gives nothing
 * if the call is in none of their inboxes.
 */
export function withApprovers(
  settings: Settings,
  record: StoredApproval,
): StoredApproval | undefined {
  const approvers = approversOf(settings, record)
  if (!approvers || approvers === record.approvers) return record
  const { widerApprovers = [] } = settings.policyOf(record.toolName)
  const theirs = inboxesFor(settings, [approvers, ...widerApprovers].flat())
  const isListed = inboxesOf(record).some((inbox) => theirs.includes(inbox))
  return isListed ? { ...record, approvers: [...approvers] } : undefined
}

/** Whether someone was asked to decide a call, by a role that a deploy has since taken off it. */
export function isFormerApprover(
  settings: Settings,
  record: StoredApproval,
  { roles = [] }: Actor,
): boolean {
  const isHeld = (role: string): boolean => roles.includes(role)
  return !!record.approvers?.some(isHeld) && !approversOf(settings, record)?.some(isHeld)
}

/** Whether someone is a second person who may decide a call. */
export function isApprover(settings: Settings, record: StoredApproval, actor: Actor): boolean {
  const { widerApprovers = [] } = settings.policyOf(record.toolName)
  const lists = [approversOf(settings, record) ?? [], ...widerApprovers]
  const holdsOne = (roles: readonly string[]): boolean =>
    roles.some((role) => actor.roles?.includes(role))
  return !!record.approvers && actor.user !== record.user && lists.every(holdsOne)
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
  checkLength('user', actor.user, limits)
  for (const role of actor.roles ?? []) checkLength('role', role, limits)
}
