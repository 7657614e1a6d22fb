import { findAllow } from '../../core/rules/matcher.ts'
import type { Rule } from '../../core/types.ts'
import { approversOf } from '../ledger/approvers.ts'
import { notRun, whyNotStarted } from '../ledger/messages.ts'
import { rulesNear } from '../ledger/rule-tags.ts'
import { KEPT_CHANGING, MAX_ATTEMPTS, policyDenial, STOPPED, UNUSED } from '../ledger/verdicts.ts'
import { isOverdue } from '../ledger/views.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { Settings } from '../settings.ts'
import type { RuleSet, StoredApproval, Verdict } from '../stores/contract.ts'
import type { AlreadyRan, NotRun } from '../types.ts'
import { COUNTED_ATTEMPTS, rulesForStart, spendUse } from './count.ts'
import { withdraw } from './ending.ts'
import { findBlock, grantFor, patternFor } from './policy.ts'

/** An allowed call, and the run that is about to use it. */
export interface AllowedCall {
  run: RunState
  record: StoredApproval
  /** The rules that the call was admitted under, where that was done here. */
  rules?: RuleSet
  signal?: AbortSignal
  /** Called once the allow is used, just before the tool is. */
  onStart?: () => void
}

/** Why the call is over as far as this process knows, if it is. */
export function findEnding({ run, record, signal }: AllowedCall): Verdict | undefined {
  return run.endingOf(signal) ?? (run.context.lifetime.wasStopped(record) ? STOPPED : undefined)
}

/** What has changed since the allow that keeps the call from running, if anything. */
function findObstacle(
  settings: Settings,
  record: StoredApproval,
  rules: Rule[],
): Verdict | undefined {
  const { by, approver, rule } = record.verdict ?? {}
  // `guard` uses its allow as soon as it hears of it, so only a requested call can go stale.
  if (!record.owner && isOverdue(record)) return UNUSED
  const matched = patternFor(settings, record)
  const block = findBlock(settings, record, rules, matched)
  if (block) return block
  if (!approver && approversOf(settings, record)) {
    return policyDenial("This tool now needs a second person's approval.")
  }
  if (by === 'user') return undefined
  if (settings.policyOf(record.toolName).mode === 'always-ask') {
    return policyDenial('This tool now needs approval for every call.')
  }
  if (matched?.effect === 'ask') {
    return { ...policyDenial('This call now needs approval.'), pattern: matched.pattern }
  }
  if (by !== 'rule') return undefined
  const grant = grantFor(record)
  if (findAllow(rulesForStart(record, rulesNear(rules, grant)), record, grant)) return undefined
  return rules.some(({ id, times }) => id === rule?.id && times === 0)
    ? policyDenial('The rule that allowed it is used up.')
    : policyDenial('The rule that allowed it was revoked.')
}

/** Uses the allow up. Resolves with nothing if the tool may now run, else with why not. */
export async function spendAllow(allowed: AllowedCall): Promise<NotRun | AlreadyRan | undefined> {
  const { context, scope } = allowed.run
  const { ledger, presence, settings } = context
  let { record } = allowed
  const unlessStopped = scope === record.scope ? [scope] : [record.scope, scope]
  const waited = record.choices.length > 0
  // A rule newer than those of the admission may be the very one that allowed the call.
  let known = waited && record.verdict?.by === 'rule' ? undefined : allowed.rules
  const attempts = record.verdict?.rule?.times === undefined ? MAX_ATTEMPTS : COUNTED_ATTEMPTS
  for (let attempt = 0; attempt < attempts; attempt++) {
    const read = known ?? (await ledger.rules(record))
    // Policy has just allowed it under these very rules.
    const isCleared = known !== undefined && !waited
    const obstacle =
      findEnding(allowed) ?? (isCleared ? undefined : findObstacle(settings, record, read.rules))
    if (obstacle && (await withdraw(context, record, obstacle))) return notRun(obstacle)
    const runner = { gate: presence.gate, since: Date.now() }
    const started: StoredApproval = { ...record, phase: 'started', args: undefined, runner }
    const terms = { addRule: spendUse(record, read.rules), revision: read.revision, unlessStopped }
    const result = obstacle ? 'conflict' : await ledger.move(record.phase, started, terms)
    if (result === 'ok') return undefined
    if (result === 'conflict') {
      const stored = await ledger.get(record)
      // Only its own `guard` starts a guarded call, so this is a write whose reply was lost.
      if (!record.owner || stored?.phase !== 'started') return whyNotStarted(stored)
      record = { ...record, phase: 'started' }
    }
    known = undefined
  }
  const unsettled = policyDenial(KEPT_CHANGING)
  await withdraw(context, record, unsettled)
  return notRun(unsettled)
}
