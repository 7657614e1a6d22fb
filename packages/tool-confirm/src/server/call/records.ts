import type { Rule } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import type { AuditEvent, AuditPage } from '../../protocol/wire.ts'
import { InputError, inputError } from '../errors.ts'
import { MAX_ATTEMPTS } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import { refresh } from './ending.ts'
import { endLapsedCalls } from './lookup.ts'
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

function checkName(what: string, name: string): void {
  if (!isText(name)) throw new TypeError(`${what} must be a non-empty string.`)
}

/** Every rule of a user, as copies. */
export async function listRules({ ledger }: GateContext, user: string): Promise<Rule[]> {
  checkName('user', user)
  return structuredClone((await ledger.rules(user)).rules)
}

/** Drops a rule. Resolves with whether the user had it. */
export async function revokeRule(context: GateContext, user: string, id: string): Promise<boolean> {
  const { ledger } = context
  checkName('user', user)
  checkName('ruleId', id)
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { rules, revision } = await ledger.rules(user, undefined, undefined, id)
    const rule = rules.find((one) => one.id === id)
    if (!rule) return false
    await narrowOthers(context, user, rule)
    if ((await ledger.revoke(user, rule, revision)) === 'ok') return true
  }
  throw inputError("The user's rules kept changing while it was being checked.", undefined, 503)
}

/** Withdraws the lapsed allows among the newest events. Resolves with whether there were any. */
async function withdrawLapsed(context: GateContext, events: AuditEvent[]): Promise<boolean> {
  const newest = new Map(events.toReversed().map((event) => [event.approvalId, event]))
  let found = false
  for (const { status, user, approvalId } of newest.values()) {
    if (status !== 'allowed') continue
    const record = await refresh(context, await context.ledger.get({ user, id: approvalId }))
    found ||= record?.withdrawn !== undefined
  }
  return found
}

/** One page of a user's audit log, as copies. The first also has the endings that nobody had read. */
export async function readAudit(
  context: GateContext,
  { user, limit = 50, cursor }: { user: string; limit?: number; cursor?: string },
): Promise<AuditPage> {
  checkName('user', user)
  checkPage({ limit, cursor }, MAX_AUDIT_PAGE, AUDIT_CURSOR)
  const read = async (): Promise<AuditPage> =>
    structuredClone(await context.ledger.use((store) => store.audit(user, limit, cursor)))
  if (cursor !== undefined) return read()
  await endLapsedCalls(context, user)
  const page = await read()
  return (await withdrawLapsed(context, page.events)) ? read() : page
}
