import { claimOf } from '../../core/approval/claim.ts'
import { isVerdict } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import type { Translate } from '../labels/labels.ts'
import { eitherOf, quotable } from './call-text.ts'

const EXECUTIONS = {
  running: 'toolRunning',
  done: 'toolDone',
  failed: 'toolFailed',
  'not-run': 'toolNotRun',
} as const

/** Whether a call is one for a second person, which the person on this page cannot allow. */
export function needsApprover({ approvers, choices }: Approval): boolean {
  return !!approvers?.length && !choices.some(({ effect }) => effect === 'allow')
}

/** That a call waits, and for whom if that is someone else. */
export function waitingText(approval: Approval, t: Translate): string {
  if (!needsApprover(approval)) return t('pending')
  return t('waitingForApprover', { approvers: eitherOf(approval.approvers!.map(quotable), t) })
}

/** Who decided what. A viewer is not the "you" who did. */
export function verdictText(
  { status, by, approver }: Pick<Approval, 'status' | 'by' | 'approver'>,
  t: Translate,
  readOnly = false,
): string {
  if (!isVerdict(status)) return t(status)
  if (approver) return t('by_approver', { status: t(status), approver: quotable(approver) })
  return !by || (by === 'user' && readOnly) ? t(status) : t(`by_${by}`, { status: t(status) })
}

/** Where a call stands, claiming no more than the evidence supports. */
export function statusText(approval: Approval, t: Translate, readOnly: boolean): string {
  const { status, by, approver, withdrawnBy, waitingFor, editedArgs } = approval
  if (status === 'pending') return waitingText(approval, t)
  const claim = claimOf(approval)
  if (claim === 'waiting') return waitingFor ? t('waitingFor', waitingFor) : t(status)
  if (claim === 'may-have-run') {
    return editedArgs === undefined ? t('unknown') : `${t('unknown')} · ${t('edited')}`
  }
  if (claim === 'ended-here') return t(`${status as 'expired' | 'cancelled' | 'denied'}Here`)
  if (withdrawnBy) return t('withdrawnBy', { asker: quotable(withdrawnBy) })
  if (status === 'denied' && by === 'user' && !approver && needsApprover(approval)) {
    return t('withdrawn')
  }
  const verdict = verdictText(approval, t, readOnly)
  return editedArgs === undefined ? verdict : `${verdict} ${t('edited')}`
}

/** What became of an allowed call, where that is known. */
export function executionText(approval: Approval, t: Translate): string | undefined {
  const { execution, unattended } = approval
  const claim = claimOf(approval)
  if (unattended && claim === 'allowed') return t('toolMayHaveRun')
  return execution && claim === execution ? t(EXECUTIONS[execution]) : undefined
}

/** Whether a reason only repeats, for the model, the pattern that is named beside it. */
export function repeatsPattern({
  by,
  pattern,
  reason,
}: Pick<Approval, 'by' | 'pattern' | 'reason'>): boolean {
  return by === 'policy' && !!pattern && !!reason?.includes(`"${pattern}"`)
}

/** The class that gives a status its colour and its mark. */
export function statusLook(approval: Approval): string {
  if (approval.status === 'pending') return 'tc-waiting'
  const claim = claimOf(approval)
  if (claim === 'may-have-run') return 'tc-unknown'
  return claim === 'ended-here' ? 'tc-unconfirmed' : `tc-${approval.status}`
}
