import { findAllow } from '../../core/rules/matching.ts'
import type { Rule } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import type { GateContext } from '../runtime/context.ts'
import { logFailure } from '../errors.ts'
import { exceedsBytes } from '../limits.ts'
import { isOverdue, reload } from '../ledger/lookup.ts'
import {
  ABORTED,
  EXPIRED,
  findBlock,
  grantFor,
  MAX_ATTEMPTS,
  policyDenial,
  UNSETTLED,
} from './policy.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { RuleSet, StoredApproval, Verdict } from '../stores/contract.ts'
import type { AlreadyRan, ConsumeResult, GuardResult, NotRun } from '../types.ts'
import { notRun } from '../ledger/views.ts'

/** A tool, with its argument type forgotten. */
export type Execute<Value> = (args: never) => Value

/** The verdict on an id that names none of the caller's approvals. */
export const UNKNOWN = policyDenial('There is no such approval for this user and session.')

/** What to say about a record that cannot be started. */
export function whyNotStarted(record: StoredApproval | undefined): NotRun | AlreadyRan {
  if (!record) return notRun(UNKNOWN)
  const { verdict, withdrawn, outcome, result } = record
  if (!verdict) return notRun(policyDenial('It has not been approved yet.'))
  if (withdrawn || verdict.status !== 'allowed') return notRun(withdrawn ?? verdict)
  if (record.phase === 'allowed') return notRun(policyDenial('Only the run that asked can use it.'))
  const message = outcome
    ? `This call already ran${outcome === 'failed' ? ' and failed' : ''}, and was not run again.`
    : 'This call was already started, and was not run again. Its outcome is not known.'
  return { status: 'already-ran', message, ...(result && { result: JSON.parse(result) }) }
}

/** What has happened since the allow that keeps the call from running, if anything. */
function findObstacle(
  { settings }: GateContext,
  run: RunState,
  record: StoredApproval,
  rules: Rule[],
): Verdict | undefined {
  if (run.aborted) return ABORTED
  // `guard` uses its allow as soon as it hears of it, so only a requested call can go stale.
  if (!record.owner && isOverdue(record)) return EXPIRED
  const mode = settings.tools.get(record.toolName)?.mode
  const block = findBlock(record, mode, rules)
  if (block || record.verdict?.by === 'user') return block
  if (mode === 'always-ask') return policyDenial('This tool now needs approval for every call.')
  if (record.verdict?.by === 'rule' && !findAllow(rules, record, grantFor(record))) {
    return policyDenial('The rule that allowed it was revoked.')
  }
  return undefined
}

/** Uses the allow up. Resolves with nothing if the tool may now run, else with why not. */
async function spendAllow(
  context: GateContext,
  run: RunState,
  record: StoredApproval,
  known?: RuleSet,
): Promise<NotRun | AlreadyRan | undefined> {
  const { ledger } = context
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    // A rule newer than `known` may be the very one that allowed the call.
    const releasedByRule = record.verdict?.by === 'rule' && record.choices.length > 0
    const fresh = !known || attempt > 0 || releasedByRule
    const { rules, revision } = fresh
      ? await ledger.use((store) => store.rules(record.user, record.session))
      : known
    const obstacle = findObstacle(context, run, record, rules)
    const result = await (obstacle
      ? ledger.withdraw(record, obstacle)
      : ledger.start(record, revision))
    if (result === 'ok') return obstacle && notRun(obstacle)
    if (result === 'conflict') return whyNotStarted(await reload(context, record))
  }
  return notRun(UNSETTLED)
}

/** The JSON that a repeat is given, if the result has one that is small enough. */
function keptResult(result: GuardResult, maxBytes: number): string | undefined {
  try {
    const json = JSON.stringify(
      result.status === 'failed' ? { ...result, error: messageOf(result.error) } : result,
    )
    return exceedsBytes(json, maxBytes) ? undefined : json
  } catch {
    return undefined
  }
}

/** Runs an allowed call, unless it was used before or something now forbids it. Never rejects. */
export async function executeOnce<Value>(
  context: GateContext,
  run: RunState,
  record: StoredApproval,
  execute: Execute<Value>,
  rules?: RuleSet,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { ledger, lifetime, settings } = context
  let args: never
  try {
    args = JSON.parse(record.verdict?.edit?.json ?? record.args ?? '') as never
    const refused = await spendAllow(context, run, record, rules)
    if (refused) return refused
    if (run.aborted) {
      await ledger.withdraw({ ...record, phase: 'started' }, ABORTED)
      return notRun(ABORTED)
    }
  } catch (error) {
    return notRun(policyDenial(messageOf(error)))
  }
  let result: GuardResult<Awaited<Value>>
  lifetime.countExecuting(1)
  try {
    result = { status: 'done', value: await execute(args) }
  } catch (error) {
    result = { status: 'failed', error }
  }
  lifetime.countExecuting(-1)
  try {
    const kept = record.owner ? undefined : keptResult(result, settings.limits.resultBytes)
    await ledger.finish(record, result.status, kept)
  } catch (error) {
    logFailure(`approval ${record.id} ran, but its outcome was not recorded`, error)
  }
  return result
}
