import type { Rule } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import type { AuditPage } from '../../core/protocol/wire.ts'
import type { GateContext } from '../runtime/context.ts'
import { InputError } from '../errors.ts'

const MAX_PAGE = 1000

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
  await context.ledger.use((store) => store.commit({ user, dropRules }))
  return true
}

/** One page of a user's audit log, as copies. */
export async function readAudit(
  { ledger }: GateContext,
  { user, limit = 50, cursor }: { user: string; limit?: number; cursor?: string },
): Promise<AuditPage> {
  checkUser(user)
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE) {
    throw new InputError(`limit must be a whole number from 1 to ${MAX_PAGE}.`)
  }
  if (cursor !== undefined && !/^\d{1,15}(-\d{1,15})?$/.test(cursor)) {
    throw new InputError('cursor must be the `next` of an earlier page.')
  }
  return structuredClone(await ledger.use((store) => store.audit(user, limit, cursor)))
}
