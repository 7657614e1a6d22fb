import type { Choice, Outcome } from '../../core/types.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'
import type { Fields } from '../shared/fields.ts'
import type { Item } from './items.ts'

type Verdict = Omit<Outcome, 'approvalId'>

/** What a completed item says, given what this page had answered. */
function readVerdict(completed: Fields, sent: Choice['effect'] | undefined): Verdict | undefined {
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

/** An item's events speak for a request only if that is the one request about the whole of it. */
function soleRequest(item: Item | undefined): AskedRequest | undefined {
  return item?.requests.length === 1 && !item.askedInParts ? item.requests[0] : undefined
}

/** Tells an item's card how Codex says that it ended. */
export function reportVerdict(item: Item | undefined, completed: Fields): void {
  const request = soleRequest(item)
  const verdict = readVerdict(completed, request?.sent())
  if (verdict) request?.settle(verdict)
}

/** Tells an allowed item's card that it has output, and so has begun. */
export function reportRunning(item: Item | undefined): void {
  const request = soleRequest(item)
  if (request?.sent() === 'allow') request.settle({ status: 'allowed', execution: 'running' })
}
