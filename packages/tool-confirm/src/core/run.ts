import { advance, advanceAll, apply, stageByRule } from './answering.ts'
import { type Batch, type Entry, outcomeOf, type Owner, touch } from './entry.ts'
import { keyOf } from './keys.ts'
import { localChoices } from './rule-answers.ts'
import type { ConfirmationRun } from './store-api.ts'
import { type Event, FINAL_STATUSES, isOpen } from './transition.ts'
import type { ApprovalRequest, Outcome, Send } from './types.ts'
import { checkOneOf } from './values.ts'

/** A run and its records. */
export interface RunRecord {
  run: ConfirmationRun
  byId: Map<string, Entry>
  /** By tool call id and occurrence. The first approval keeps a label, so an old card stays old. */
  byLabel: Map<string, Entry>
}

/** `setTimeout` fires at once for a delay this long. */
const TOO_LONG = 2 ** 31

function applyTo(entries: Entry[], event: Event): void {
  for (const entry of entries) apply(entry, event)
  advanceAll(entries)
}

/** Makes the run of one scope. */
export function createRun(scope: string, session: string | undefined, owner: Owner): RunRecord {
  const byId = new Map<string, Entry>()
  const byLabel = new Map<string, Entry>()
  // An outcome can overtake its request.
  const early = new Map<string, Outcome>()
  const cancelled = new AbortController()

  function add(asked: ApprovalRequest, batch: Batch): Entry {
    const { outcome: given, expiresInMs = Infinity, ...rest } = asked
    const { approvalId, toolCallId, occurrence } = rest
    const expiresAt = Number.isFinite(expiresInMs) ? Date.now() + expiresInMs : undefined
    const choices = asked.choices ?? localChoices(asked, session, owner)
    const entry: Entry = {
      request: { ...rest, scope, session, choices, expiresAt },
      state: { status: 'pending' },
      batch,
      local: !asked.choices,
      onFinal: [],
    }
    batch.members.push(entry)
    byId.set(approvalId, entry)
    const label = keyOf({ scope, toolCallId, occurrence })
    if (toolCallId !== undefined && !byLabel.has(label)) byLabel.set(label, entry)
    touch(entry)

    const outcome = given ? { ...given, approvalId } : early.get(approvalId)
    if (outcome) apply(entry, { type: 'settle', outcome })
    else if (cancelled.signal.aborted) apply(entry, { type: 'cancelled' })
    else if (expiresInMs <= 0) apply(entry, { type: 'expired' })
    else if (expiresInMs < TOO_LONG) {
      const timer = setTimeout(() => applyTo([entry], { type: 'expired' }), expiresInMs)
      entry.onFinal.push(() => clearTimeout(timer))
    }
    stageByRule(entry)
    return entry
  }

  async function ask(requests: ApprovalRequest[], send: Send): Promise<Outcome[]> {
    if (requests.some(({ approvalId }) => !approvalId || typeof approvalId !== 'string')) {
      throw new Error('ask() needs a non-empty string approvalId on every request.')
    }
    const known = requests.flatMap(({ approvalId }) => byId.get(approvalId) ?? [])
    for (const entry of known) entry.batch.send = send
    const batch = known.find(({ state }) => isOpen(state.status))?.batch ?? {
      owner,
      members: [],
      send,
    }
    const entries = requests.map((request) => byId.get(request.approvalId) ?? add(request, batch))
    void advance(batch)
    for (const entry of entries) {
      if (isOpen(entry.state.status)) await new Promise<void>((done) => entry.onFinal.push(done))
    }
    return entries.map(outcomeOf)
  }

  function settle(outcome: Outcome): void {
    checkOneOf(outcome.status, FINAL_STATUSES)
    const entry = byId.get(outcome.approvalId)
    if (entry) applyTo([entry], { type: 'settle', outcome })
    else early.set(outcome.approvalId, outcome)
  }

  function close(how: 'cancelled' | 'lost'): void {
    checkOneOf(how, ['cancelled', 'lost'])
    applyTo([...byId.values()], { type: how })
    if (how === 'cancelled') cancelled.abort()
  }

  return { run: { scope, session, signal: cancelled.signal, ask, settle, close }, byId, byLabel }
}
