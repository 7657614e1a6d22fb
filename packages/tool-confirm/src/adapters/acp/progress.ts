import type { Outcome } from '../../core/types.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'

const EXECUTIONS = new Map<unknown, Outcome['execution']>([
  ['in_progress', 'running'],
  ['completed', 'done'],
  ['failed', 'failed'],
  // Cut short, which is no evidence that it had not begun.
  ['cancelled', 'failed'],
])

/** Tells a card of its call's new status. A refusal also ends as `failed`, so only an allow takes it. */
export async function reportProgress(asked: AskedRequest, status: unknown): Promise<void> {
  const execution = EXECUTIONS.get(status)
  if (execution && asked.sent() === 'allow') asked.settle({ status: 'allowed', execution })
  else if (execution === 'done') {
    await asked.reply
    // The agent went ahead without an allow, so neither Deny nor Stop is evidence that nothing ran.
    if (asked.sent() !== 'allow') asked.settle({ status: 'unknown' })
  }
}
