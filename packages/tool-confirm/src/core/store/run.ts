import { advance, apply, applyAll, stageByRule } from './batch.ts'
import { type Batch, type Entry, outcomeOf, type Owner } from './entry.ts'
import { keyOf } from '../approval/keys.ts'
import { offerFor } from './rule-answers.ts'
import type { ConfirmationRun } from './store-api.ts'
import { FINAL_STATUSES, isOpen } from '../approval/status.ts'
import * as step from '../approval/status.ts'
import type { ApprovalRef, ApprovalRequest, Outcome } from '../types.ts'
import { checkOneOf, isText } from '../values.ts'

/** A run and its records. */
export interface RunRecord {
  run: ConfirmationRun
  /** Each entry under its approval id, and again under its tool call id and occurrence. */
  calls: Map<string, Entry>
}

/** `setTimeout` fires at once for a delay this long. */
const TOO_LONG = 2 ** 31

/** Makes the run of one scope. */
export const createRun = (scope: string, session: string | undefined, owner: Owner): RunRecord => {
  const calls = new Map<string, Entry>()
  // An outcome can overtake its request.
  const early = new Map<string, Outcome>()
  const cancelled = new AbortController()
  const { signal } = cancelled

  const find = ({ approvalId }: Pick<ApprovalRef, 'approvalId'>): Entry | undefined =>
    calls.get(keyOf({ scope, approvalId }))

  const add = (asked: ApprovalRequest, batch: Batch): Entry => {
    const { approvalId, toolCallId, occurrence } = asked
    const { outcome = early.get(approvalId), expiresInMs = Infinity, ...rest } = asked
    const expiresAt = expiresInMs < Infinity ? Date.now() + expiresInMs : undefined
    const [choices, grant] = offerFor(asked, session, owner)
    const keys = [keyOf({ scope, approvalId })]
    if (toolCallId != null) keys.push(keyOf({ scope, toolCallId, occurrence }))
    const entry: Entry = {
      request: { ...rest, scope, session, choices, expiresAt },
      status: 'pending',
      batch,
      keys,
      local: !asked.choices,
      grant,
      onFinal: [],
    }
    batch.members.push(entry)
    // The first approval keeps a label, so an old card stays old.
    for (const key of keys) if (!calls.has(key)) calls.set(key, entry)
    owner.touch(entry)

    if (outcome) apply(entry, step.settle({ ...outcome, approvalId }))
    else if (signal.aborted) apply(entry, step.end('cancelled'))
    else if (expiresInMs <= 0) apply(entry, step.end('expired'))
    else if (expiresInMs < TOO_LONG) {
      const timer = setTimeout(() => applyAll([entry], step.end('expired')), expiresInMs)
      entry.onFinal.push(() => clearTimeout(timer))
    }
    stageByRule(entry)
    return entry
  }

  const run: ConfirmationRun = {
    scope,
    session,
    signal,
    async ask(requests, send) {
      if (!requests.every(({ approvalId }) => isText(approvalId))) {
        throw new Error('Every request needs an approvalId string.')
      }
      const known = requests.flatMap((request) => find(request) ?? [])
      for (const entry of known) entry.batch.send = send
      const batch = known.find((entry) => isOpen(entry.status))?.batch ?? {
        owner,
        members: [],
        send,
      }
      const entries = requests.map((request) => find(request) ?? add(request, batch))
      void advance(batch)
      for (const entry of entries) {
        if (isOpen(entry.status)) await new Promise<void>((done) => entry.onFinal.push(done))
      }
      return entries.map(outcomeOf)
    },
    settle(outcome) {
      checkOneOf(outcome.status, FINAL_STATUSES)
      const entry = find(outcome)
      if (entry) applyAll([entry], step.settle(outcome))
      else early.set(outcome.approvalId, outcome)
    },
    close(how) {
      checkOneOf(how, ['cancelled', 'lost'])
      applyAll([...calls.values()], how === 'lost' ? step.lose : step.end(how))
      if (how === 'cancelled') cancelled.abort()
    },
  }
  return { run, calls }
}
