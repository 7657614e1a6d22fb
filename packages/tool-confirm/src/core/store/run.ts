import type { ApprovalEvent } from '../approval/events.ts'
import { callKey } from '../approval/keys.ts'
import { FINAL_STATUSES, isOpen } from '../approval/status.ts'
import { toOutcome } from '../approval/view.ts'
import type { ApprovalRequest, Outcome, Send } from '../types.ts'
import { checkOneOf, isText, stableJson } from '../values.ts'
import { advance, dispatchAll } from './batch.ts'
import { watchDeadline } from './deadlines.ts'
import { EMPTY_DRAFT } from './drafts.ts'
import { dispatch, markChanged, viewOf } from './entry.ts'
import { awaitMatcher, offerFor } from './offers.ts'
import { stageArrivals } from './staging.ts'
import { tidyOutcome, tidyRequest } from './tidy.ts'
import type { ConfirmationRun } from './store-api.ts'
import { type Batch, type Entry, type RunRecord, type StoreContext, TOPICS } from './state.ts'

function untilEnded(entry: Entry): Promise<void> {
  return new Promise((resolve) => entry.onEnd.push(resolve))
}

/** Notes whether a Stop has yet to reach its server. */
export function doubtStop(context: StoreContext, key: unknown, isInDoubt: boolean): void {
  const { stopsInDoubt, notifier } = context
  if (stopsInDoubt.has(key) === isInDoubt) return
  if (isInDoubt) stopsInDoubt.add(key)
  else stopsInDoubt.delete(key)
  notifier.tell(TOPICS.stops, undefined)
}

/** Makes the run of one scope. */
export function createRunRecord(
  context: StoreContext,
  scope: string,
  session: string | undefined,
): RunRecord {
  const entries: Entry[] = []
  const byKey = new Map<string, Entry>()
  // Outcomes can overtake their request.
  const earlyOutcomes = new Map<string, Outcome[]>()
  const stop = new AbortController()
  let isLost = false
  let isStopped = false

  function find(approvalId: string): Entry | undefined {
    return byKey.get(callKey({ scope, approvalId }))
  }

  function add(request: ApprovalRequest, batch: Batch): Entry {
    const { approvalId, toolCallId, occurrence } = request
    const { outcome, expiresInMs = Infinity, ...asked } = request
    const expiresAt = expiresInMs < Infinity ? Date.now() + expiresInMs : undefined
    const { grant, ...offer } = offerFor(context, request, session)
    const key = callKey({ scope, approvalId })
    const keys = toolCallId == null ? [key] : [key, callKey({ scope, toolCallId, occurrence })]
    const entry: Entry = {
      context,
      key,
      question: { ...asked, ...offer, scope, session, expiresAt },
      progress: { status: 'pending', exclusive: request.exclusive === true },
      draft: EMPTY_DRAFT,
      batch,
      isLocal: !request.choices,
      grant,
      onEnd: [],
      notice: { topics: [...keys, TOPICS.everyCall], subject: { scope, approvalId } },
    }
    entries.push(entry)
    batch.members.push(entry)
    context.open.add(entry)
    // The first approval keeps a tool call id, so an old card stays old.
    for (const one of keys) if (!byKey.has(one)) byKey.set(one, entry)
    markChanged(entry)

    const outcomes = earlyOutcomes.get(approvalId) ?? []
    earlyOutcomes.delete(approvalId)
    if (outcome) outcomes.unshift({ ...outcome, approvalId })
    for (const one of outcomes) dispatch(entry, { type: 'settled', outcome: one })
    if (outcomes.length > 0) return entry
    if (stop.signal.aborted) dispatch(entry, { type: 'ended-here', status: 'cancelled' })
    else watchDeadline(entry)
    return entry
  }

  /** All else of a request stays as the person first saw it. */
  function update({ approvalId, facts, picks }: ApprovalRequest): void {
    const entry = find(approvalId)
    if (!entry) return
    const { question, isLocal } = entry
    const hasNewPicks = picks && !isLocal && stableJson(picks) !== stableJson(question.picks)
    if (!facts && !hasNewPicks) return
    entry.question = { ...question, ...(facts && { facts }), ...(hasNewPicks && { picks }) }
    markChanged(entry)
  }

  async function ask(requests: ApprovalRequest[], send: Send): Promise<Outcome[]> {
    if (!requests.every(({ approvalId }) => isText(approvalId))) {
      throw new Error('Every request needs an approvalId string.')
    }
    const known = requests.flatMap(({ approvalId }) => find(approvalId) ?? [])
    for (const entry of known) entry.batch.send = send
    requests.forEach(update)
    const joined = known.find(({ progress }) => isOpen(progress.status))?.batch
    const batch = joined ?? { context, send, members: [], shown: { waitingFor: 0 } }
    const countBefore = entries.length
    const asked = requests.map(
      (request) => find(request.approvalId) ?? add(tidyRequest(request), batch),
    )
    awaitMatcher(context, asked)
    stageArrivals(context, session, entries.slice(countBefore))
    void advance(batch)
    for (const entry of asked) if (isOpen(entry.progress.status)) await untilEnded(entry)
    return asked.map((entry) => toOutcome(viewOf(entry), entry.progress))
  }

  function settle(given: Outcome): void {
    const outcome = tidyOutcome(given)
    checkOneOf(outcome.status, FINAL_STATUSES)
    const { approvalId } = outcome
    const entry = find(approvalId)
    if (entry) dispatchAll([entry], { type: 'settled', outcome })
    else earlyOutcomes.set(approvalId, [...(earlyOutcomes.get(approvalId) ?? []), outcome])
  }

  function tellAll(event: ApprovalEvent): void {
    context.notifier.mark({ topics: [TOPICS.run(scope)], subject: undefined })
    dispatchAll(entries, event)
    // A run with no approvals may still have cards.
    context.notifier.publish()
  }

  function close(how: 'cancelled' | 'lost'): void {
    checkOneOf(how, ['cancelled', 'lost'])
    isLost = how === 'lost'
    if (isLost) return tellAll({ type: 'stream-lost' })
    isStopped = true
    tellAll({ type: 'ended-here', status: 'cancelled' })
    stop.abort()
  }

  function reconnected(): void {
    if (!isLost) return
    isLost = false
    tellAll({ type: 'stream-back' })
  }

  const run: ConfirmationRun = {
    scope,
    session,
    signal: stop.signal,
    ask,
    settle,
    close,
    reconnected,
    doubtStop: (isInDoubt) => doubtStop(context, run, isInDoubt),
  }
  return { run, entries, byKey, isCutOff: () => isLost || isStopped }
}
