import type { Choice, Outcome } from '../../core/types.ts'
import type { Fields } from '../shared/fields.ts'

/** What a completed item says, given what this page had answered. */
export function readVerdict(
  completed: Fields,
  sent?: Choice['effect'],
): Omit<Outcome, 'approvalId'> | undefined {
  const { status, exitCode } = completed
  if (status === 'declined') {
    if (sent === 'allow') return { status: 'allowed', execution: 'not-run' }
    return { status: sent === 'deny' ? 'denied' : 'cancelled' }
  }
  if (status !== 'completed' && status !== 'failed') return undefined
  const execution = status === 'completed' ? 'done' : 'failed'
  if (sent === 'allow') return { status: 'allowed', execution }
  // A refused MCP tool ends as `failed` too, so only a result shows that another client allowed it.
  const hasRun = status === 'completed' || typeof exitCode === 'number' || completed.result != null
  return hasRun ? { status: 'allowed', choiceId: null, execution } : undefined
}
