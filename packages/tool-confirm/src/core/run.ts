import type { Answering } from './answering.ts'
import { type Batch, type Entry, outcomeOf } from './entry.ts'
import { keyOf } from './keyed-listeners.ts'
import type { ConfirmationRun } from './store-api.ts'
import { type Event, isOpen } from './transition.ts'
import type { ApprovalRequest, Choice, Outcome, Send } from './types.ts'

/** A run and its records. */
export interface RunRecord {
  run: ConfirmationRun
  byId: Map<string, Entry>
  /** By tool call id and occurrence. The first approval keeps a label, so an old card stays old. */
  byLabel: Map<string, Entry>
}

/** What a run needs from the store around it. */
export interface RunHost extends Answering {
  localChoices: (request: ApprovalRequest, session: string | undefined) => Choice[]
  touch: (entry: Entry) => void
}

/** `setTimeout` fires at once for a longer delay. */
const MAX_DELAY = 2 ** 31 - 1

/** Makes the run of one scope. */
export function createRun(scope: string, session: string | undefined, host: RunHost): RunRecord {
  const byId = new Map<string, Entry>()
  const byLabel = new Map<string, Entry>()
  // An outcome can overtake its request.
  const early = new Map<string, Outcome>()
  const cancelled = new AbortController()

  function applyTo(entries: Entry[], event: Event): void {
    for (const entry of entries) host.apply(entry, event)
    for (const batch of new Set(entries.map((entry) => entry.batch))) void host.advance(batch)
  }

  function add(asked: ApprovalRequest, batch: Batch): Entry {
    const { outcome: given, expiresInMs = Infinity, ...rest } = asked
    const { approvalId, toolCallId, occurrence } = rest
    const expiresAt = Number.isFinite(expiresInMs) ? Date.now() + expiresInMs : undefined
    const choices = asked.choices ?? host.localChoices(asked, session)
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
    host.touch(entry)

    const outcome = given ? { ...given, approvalId } : early.get(approvalId)
    const expire: Event = { type: 'end', status: 'expired' }
    if (outcome) host.apply(entry, { type: 'settle', outcome })
    else if (cancelled.signal.aborted) host.apply(entry, { type: 'end', status: 'cancelled' })
    else if (expiresInMs <= 0) host.apply(entry, expire)
    else {
      if (expiresAt && expiresInMs <= MAX_DELAY) {
        entry.timer = setTimeout(() => applyTo([entry], expire), expiresInMs)
      }
      host.applyRules(entry)
    }
    return entry
  }

  async function ask(requests: ApprovalRequest[], send: Send): Promise<Outcome[]> {
    if (requests.some(({ approvalId }) => !approvalId || typeof approvalId !== 'string')) {
      throw new Error('ask() needs a non-empty string approvalId on every request.')
    }
    const known = requests.flatMap(({ approvalId }) => byId.get(approvalId) ?? [])
    for (const entry of known) entry.batch.send = send
    const batch = known.find(({ state }) => isOpen(state.status))?.batch ?? { members: [], send }
    const entries = requests.map((request) => byId.get(request.approvalId) ?? add(request, batch))
    void host.advance(batch)
    for (const entry of entries) {
      if (isOpen(entry.state.status)) await new Promise<void>((done) => entry.onFinal.push(done))
    }
    return entries.map(outcomeOf)
  }

  function settle(outcome: Outcome): void {
    const entry = byId.get(outcome.approvalId)
    if (entry) applyTo([entry], { type: 'settle', outcome })
    else early.set(outcome.approvalId, outcome)
  }

  function close(how: 'cancelled' | 'lost'): void {
    applyTo([...byId.values()], how === 'lost' ? { type: 'lose' } : { type: 'end', status: how })
    if (how === 'cancelled') cancelled.abort()
  }

  return { run: { scope, session, signal: cancelled.signal, ask, settle, close }, byId, byLabel }
}
