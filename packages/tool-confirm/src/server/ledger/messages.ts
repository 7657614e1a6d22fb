import { because, type Why } from '../../core/why.ts'
import { INVALID_REQUEST } from '../errors.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { AlreadyRan, NotRun } from '../types.ts'
import { policyDenial } from './verdicts.ts'

const BLOCKED = because('The user has blocked this tool for this session, so it did not run.')
const NO_RECORD = because('The server has no record of this approval.')

function opening({ status, by, approver, reason }: Verdict): string {
  if (status === 'expired') {
    return `The approval expired${reason ? '' : ' before anyone answered'}, so the tool did not run.`
  }
  if (status === 'cancelled') return 'The call was cancelled, so the tool did not run.'
  if (approver) return 'The approver denied this call, so the tool did not run.'
  if (by === 'user') return 'The user denied this call, so the tool did not run.'
  if (by === 'rule') return BLOCKED.code
  return 'The call was refused, so the tool did not run.'
}

/** What the model is told about a call that a verdict kept from running. */
export function notRun(verdict: Verdict): NotRun {
  const { status, by, reason, why = by === 'rule' ? BLOCKED : undefined } = verdict
  const detail = reason ? ` ${by === 'user' ? 'Their reason: ' : ''}${reason}` : ''
  const message = opening(verdict) + detail
  return { status: status === 'allowed' ? 'denied' : status, message, ...(why && { why }) }
}

/** What the model is told when this attempt ran nothing, and there is no evidence about others. */
export function notRunNow(why: Why, cause = why.code): NotRun {
  const message = `The tool was not run now, but it may have run in another request. ${cause}`
  return { status: 'denied', message, why, uncertain: true }
}

/** What to say about a record that cannot be started. */
export function whyNotStarted(record: StoredApproval | undefined): NotRun | AlreadyRan {
  if (!record) return notRunNow(NO_RECORD, 'There is no such approval for this user and session.')
  const { verdict, withdrawn, outcome, result } = record
  if (!verdict) return notRun(policyDenial('It has not been approved yet.'))
  if (withdrawn || verdict.status !== 'allowed') return notRun(withdrawn ?? verdict)
  if (record.phase === 'allowed')
    return notRunNow(INVALID_REQUEST, 'Only the run that asked can use it.')
  const message = outcome
    ? `This call already ran${outcome === 'failed' ? ' and failed' : ''}, and was not run again.`
    : 'This call was already started, and was not run again. Its outcome is not known.'
  return { status: 'already-ran', message, ...(result && { result: JSON.parse(result) }) }
}
