import type { ReasonCode } from '../../core/reasons.ts'
import { withoutArguments } from '../../core/rules/describe.ts'
import type { Rule } from '../../core/types.ts'
import { because, type Why, wordWhy } from '../../core/why.ts'
import type { GateError } from '../errors.ts'
import type { Verdict } from '../stores/contract.ts'

function byPolicy(status: Verdict['status'], why: Why, reason = wordWhy(why)): Verdict {
  return { status, by: 'policy', reason, why }
}

/** A denial by the gate itself. */
export function policyDenial(code: ReasonCode, values?: Why['values']): Verdict {
  return byPolicy('denied', because(code, values))
}

/** The denial of a call that something went wrong with. */
export function denialFor({ why, message }: GateError): Verdict {
  return byPolicy('denied', why, message)
}

/** The verdict on a call that something other than a person ended. */
export function cancellation(why: Why): Verdict {
  return byPolicy('cancelled', why)
}

/** The verdict on a call whose run ended first. */
export const ABORTED = cancellation(because('The turn ended first.'))

/** The verdict on a call whose own signal aborted. */
export const RETRACTED = cancellation(because('The agent withdrew this call.'))

/** The verdict on a call whose gate closes. */
export const CLOSING = cancellation(because('The server is shutting down.'))

/** The verdict on a call that nothing would run if it were allowed. */
export const ORPHANED = cancellation(
  because('The server process that was waiting for this call is gone.'),
)

/** The verdict on a call that a deploy has left in no approver's inbox. */
export const UNLISTED = cancellation(
  because('Who must approve it changed while it waited. Ask again.'),
)

/** The verdict on a call whose run the person stopped. A `reason` would read as their own words. */
export const STOPPED: Verdict = {
  status: 'cancelled',
  by: 'user',
  why: because('The turn was stopped.'),
  stop: true,
}

/** The verdict on a call whose deadline passed. */
export const EXPIRED: Verdict = { status: 'expired', by: 'policy' }

/** The verdict that withdraws an allow which was not used before its deadline. */
export const UNUSED = byPolicy('expired', because('It was allowed, but was not used in time.'))

/** The verdict on a tool that `only` or `hide` keeps from a run. */
export const HIDDEN = policyDenial('This tool is hidden in this run.')

/** How often a write is tried again because the user's rules changed under it. */
export const MAX_ATTEMPTS = 50

/** The reason for giving up after those attempts. */
export const KEPT_CHANGING = "The user's rules kept changing while it was being checked."

/** How a verdict names a rule. It outlives the call, so it holds none of the call's arguments. */
export function ruleMention(rule: Rule): NonNullable<Verdict['rule']> {
  const { id, match, createdAt, session, times } = rule
  const mention: NonNullable<Verdict['rule']> = { id, ...withoutArguments(match.parts), createdAt }
  if (session === undefined) mention.always = true
  if (times !== undefined) mention.times = times
  return mention
}

/** A rule's verdict. It says how many uses are left after this one. */
export function ruleVerdict(rule: Rule): Verdict {
  const status = rule.effect === 'allow' ? 'allowed' : 'denied'
  return {
    status,
    by: 'rule',
    rule: ruleMention(rule.times ? { ...rule, times: rule.times - 1 } : rule),
  }
}
