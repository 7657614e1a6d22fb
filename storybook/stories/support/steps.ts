import type { ConfirmationStore } from 'tool-confirm'
import { type ApprovalRequest, type ConfirmationRun, Refusal, type Send } from 'tool-confirm/core'
import { written } from '../code/written.ts'
import { refOf } from './calls.ts'

/** One thing that happens to a story's store before it is drawn, and how its code spells that. */
export interface Step {
  apply: (run: ConfirmationRun, store: ConfirmationStore) => unknown
  callee: string
  args: unknown[]
}

/** A server that takes every answer. */
export const accept = written<Send>(
  async () => {},
  'async () => {\n// Send the answers to your server.\n}',
)

/** A server that never replies. */
export const hang = written<Send>(() => new Promise(() => {}), '() => new Promise(() => {})')

/** A server that is down. */
export const fail = written<Send>(
  () => Promise.reject(new Error('The server replied 503.')),
  "() => Promise.reject(new Error('The server replied 503.'))",
)

/** A server that certainly did not take the answer. */
export const refuse = written<Send>(
  () => Promise.reject(new Refusal('Your account may not run commands.', { retryable: false })),
  "() => Promise.reject(new Refusal('Your account may not run commands.', { retryable: false }))",
  "import { Refusal } from 'tool-confirm/core'",
)

/** The server asks about a call, or about a batch that is answered together. */
export function ask(requests: ApprovalRequest | ApprovalRequest[], send: Send = accept): Step {
  const batch = [requests].flat()
  return { apply: (run) => run.ask(batch, send), callee: 'void run.ask', args: [batch, send] }
}

/** The person answers. */
export function decide(
  request: ApprovalRequest,
  choiceId: string,
  details?: Parameters<ConfirmationStore['decide']>[2],
): Step {
  return {
    apply: (_, store) => store.decide(refOf(request), choiceId, details),
    callee: 'void store.decide',
    args: [refOf(request), choiceId, ...(details ? [details] : [])],
  }
}

/** The person has begun to type. */
export function draft(
  request: ApprovalRequest,
  change: Parameters<ConfirmationStore['drafts']['set']>[1],
): Step {
  const args = [refOf(request), change] as const
  return {
    apply: (_, store) => store.drafts.set(...args),
    callee: 'store.drafts.set',
    args: [...args],
  }
}

/** The person presses Stop, or the stream breaks. */
export function close(how: 'cancelled' | 'lost'): Step {
  return { apply: (run) => run.close(how), callee: 'run.close', args: [how] }
}

/** A Stop does not get through. A chat hook with `confirmUrl` says this by itself. */
export const stopInDoubt: Step = {
  apply: (_, store) => store.stops.doubt('stop', true),
  callee: 'store.stops.doubt',
  args: ['stop', true],
}
