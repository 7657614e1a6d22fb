import type { Outcome } from '../../core/types.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'

const EXECUTIONS = new Map<unknown, Outcome['execution']>([
  ['in_progress', 'running'],
  ['completed', 'done'],
  ['failed', 'failed'],
  // Cut short, which is no evidence that it had not begun.
  ['cancelled', 'failed'],
])

/** The agent went ahead without an allow, so neither Deny nor Stop is evidence that nothing ran. */
async function doubtUnlessAllowed(request: AskedRequest): Promise<void> {
  await request.reply
  if (request.sent() !== 'allow') request.settle({ status: 'unknown' })
}

/** Tells a call's cards of its new status. A refusal also ends as `failed`, so only allows take it. */
export function reportProgress(requests: AskedRequest[], status: unknown): void {
  const execution = EXECUTIONS.get(status)
  if (!execution) return
  for (const request of requests) {
    if (request.sent() === 'allow') request.settle({ status: 'allowed', execution })
    else if (execution === 'done') void doubtUnlessAllowed(request)
  }
}
