import type { Translate } from '../react/labels/labels.ts'
import type { queryLabels } from '../react/labels/query-labels.ts'
import { verdictText } from '../react/text/status-text.ts'
import type { AuditRow } from './audit-rows.ts'
import type { LogEvent } from './gate-api.ts'

type Say = Translate<keyof typeof queryLabels>

/** A status in words, and its style. */
type Fact = [text: string, style?: string]

/** The gate logs an expiry unless the call's record is gone. Only then does this page's clock decide. */
const CLOCK_MARGIN_MS = 3_600_000

function ending(event: LogEvent, t: Say, readOnly: boolean): Fact {
  const { status, edited } = event
  if (!status) return [t('auditOlder')]
  if (status === 'expired') return [t('auditExpired')]
  if (status === 'cancelled') return [t('auditCancelled')]
  const verdict = verdictText({ ...event, status }, t, readOnly)
  return [edited ? `${verdict} ${t('edited')}` : verdict, `tc-${status}`]
}

function decision({ first, decided }: AuditRow, t: Say, readOnly: boolean): Fact {
  if (decided) return ending(decided, t, readOnly)
  if (first.type !== 'requested') return [t('auditOlder')]
  const isLongOver = Date.now() > (first.expiresAt ?? Infinity) + CLOCK_MARGIN_MS
  return isLongOver ? [t('auditExpired')] : [t('auditWaiting'), 'tc-waiting']
}

function outcome({ withdrawn, started, finished }: AuditRow, t: Say, readOnly: boolean): Fact {
  if (withdrawn) return ending({ ...withdrawn, edited: false }, t, readOnly)
  if (finished?.outcome === 'done') return [t('auditDone'), 'tc-allowed']
  if (finished?.outcome === 'failed') return [t('auditFailed'), 'tc-denied']
  return [t('auditNoOutcome'), started && 'tc-unknown']
}

/** What a row says, under each heading: for a call, its decision, its execution and its outcome. */
export function factsOf(row: AuditRow, t: Say, readOnly: boolean): [heading: string, Fact][] {
  if (row.first.type === 'rule_revoked') return [[t('auditDecision'), [t('revoked')]]]
  // A start is logged before the tool is called, and a Stop can still come between the two.
  const hasStarted = (row.started ?? row.finished) && !row.withdrawn
  return [
    [t('auditDecision'), decision(row, t, readOnly)],
    [t('auditExecution'), hasStarted ? [t('auditStarted'), 'tc-allowed'] : [t('auditNotStarted')]],
    [t('auditOutcome'), outcome(row, t, readOnly)],
  ]
}

/** Where the rule that an event names holds. Of a rule that only matched, old events do not say. */
export function reachOf({ type, rule, decision: choice, session }: LogEvent, t: Say): string {
  const isRevoked = type === 'rule_revoked'
  if (rule?.always || choice === 'allow_always' || (isRevoked && !session)) return t('inEveryChat')
  return choice || isRevoked || rule?.createdAt ? t('inOneChat') : ''
}
