import type { Rule } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import type { AuditPage } from '../../protocol/wire.ts'
import type { GateContext } from '../runtime/context.ts'
import { InputError } from '../errors.ts'
import { narrowOthers } from './remember.ts'

const MAX_AUDIT_PAGE = 1000
const AUDIT_CURSOR = /^\d{1,15}(-\d{1,15})?$/

/** Throws unless a page's size is at most `max` and its cursor has the shape that stores give. */
export function checkPage(
  { limit, cursor }: { limit: number; cursor?: string },
  max: number,
  cursorShape: RegExp,
): void {
  if (!Number.isInteger(limit) || limit < 1 || limit > max) {
    throw new InputError(`limit must be a whole number from 1 to ${max}.`)
  }
  if (cursor !== undefined && !cursorShape.test(cursor)) {
    throw new InputError('cursor must be the `next` of an earlier page.')
  }
}

function checkUser(user: string): void {
  if (!isText(user)) throw new TypeError('user must be a non-empty string.')
}

/** Every rule of a user, as copies. */
export async function listRules({ ledger }: GateContext, user: string): Promise<Rule[]> {
  checkUser(user)
  return structuredClone((await ledger.use((store) => store.rules(user))).rules)
}

/** Drops a rule. Resolves with whether the user had it. */
export async function revokeRule(context: GateContext, user: string, id: string): Promise<boolean> {
  const dropRules = (await listRules(context, user)).filter((rule) => rule.id === id)
  if (dropRules.length === 0) return false
  await narrowOthers(context, user, dropRules[0]!)
  await context.ledger.use((store) => store.commit({ user, dropRules }))
  return true
}

/** One page of a user's audit log, as copies. */
export async function readAudit(
  { ledger }: GateContext,
  { user, limit = 50, cursor }: { user: string; limit?: number; cursor?: string },
): Promise<AuditPage> {
  checkUser(user)
  checkPage({ limit, cursor }, MAX_AUDIT_PAGE, AUDIT_CURSOR)
  return structuredClone(await ledger.use((store) => store.audit(user, limit, cursor)))
}
