import { type Batch, type Entry, touch } from './entry.ts'
import { draftOf, ruleAnswerOf } from './rule-answers.ts'
import { type Chosen, type Event, FINAL_STATUSES, isOpen, transition } from './transition.ts'
import type { Answer, Outcome } from './types.ts'
import { checkOneOf, isRecord, messageOf } from './values.ts'

const having = ({ members }: Batch, status: string): Entry[] =>
  members.filter(({ state }) => state.status === status)

function answerOf({ request, state }: Entry): Answer {
  const { by: _by, rule: _rule, ...answer } = state.answer!
  return { approvalId: request.approvalId, ...answer }
}

/** Moves an entry through the state machine. Listeners hear of it once its batch advances. */
export function apply(entry: Entry, event: Event): void {
  const { state: before, draft, batch } = entry
  const after = transition(before, event)
  if (after === before) return
  entry.state = after
  touch(entry)
  if (draft && before.status === 'staged' && !['send', 'lost', 'refuse'].includes(event.type)) {
    for (const other of batch.members) {
      if (other.leader === entry) apply(other, { type: 'undo' })
    }
  }
  if (isOpen(after.status)) return
  for (const listener of entry.onFinal.splice(0)) listener()
  if (!draft || !entry.local || !after.won === !before.won) return
  if (after.won) batch.owner.rules.save(draft)
  else batch.owner.rules.revoke(draft.id)
}

/** Stages the answer of the leader's draft, or else of a local rule. Says whether one matched. */
export function stageByRule(entry: Entry, leader?: Entry): boolean {
  const { status, error, mayHaveRun } = entry.state
  // After a failed send only a click answers: a rule could overrule a Deny, or run the tool twice.
  const answer = status === 'pending' && !error && !mayHaveRun && ruleAnswerOf(entry, leader)
  if (!answer) return false
  apply(entry, { type: 'choose', answer })
  entry.leader = leader
  entry.draft = undefined
  return true
}

/** Stages a person's answer, and with a remembering choice the members that it matches. */
export function choose(entry: Entry, answer: Chosen): void {
  apply(entry, { type: 'choose', answer })
  entry.leader = undefined
  entry.draft = draftOf(entry, answer.choice)
  if (entry.draft) for (const other of entry.batch.members) stageByRule(other, entry)
}

async function deliver(batch: Batch, sent: Entry[]): Promise<void> {
  for (const entry of sent) apply(entry, { type: 'send' })
  const answers = sent.map(answerOf)
  batch.owner.publish()
  let outcomes: Outcome[]
  try {
    const result: unknown = await batch.send(answers)
    // `fetch` resolves on an HTTP error too, and `send` may have passed its response on.
    if (isRecord(result) && result.ok === false) throw new Error(`HTTP ${String(result.status)}`)
    outcomes = Array.isArray(result) ? result : []
    for (const { status } of outcomes) checkOneOf(status, FINAL_STATUSES)
  } catch (cause) {
    const error = messageOf(cause) || 'No reply'
    const status = sent.length > 1 ? 'staged' : 'pending'
    for (const entry of sent) apply(entry, { type: 'fail', status, error })
    return advance(batch)
  }
  const wasSent = new Set(sent)
  const byId = new Map(outcomes.map((outcome) => [outcome.approvalId, outcome]))
  for (const entry of batch.members) {
    const outcome = byId.get(entry.request.approvalId)
    if (wasSent.has(entry)) apply(entry, { type: 'reply', outcome })
    else if (outcome) apply(entry, { type: 'settle', outcome })
  }
  const saved = sent.some(({ local, draft, state }) => local && draft && state.won)
  const released = saved ? batch.owner.entries().filter((entry) => stageByRule(entry)) : []
  advanceAll([...sent, ...released])
}

/** Sends a batch if it is ready, and publishes. After a failure only a click sends it again. */
export async function advance(batch: Batch, clicked?: boolean): Promise<void> {
  // A rule may have been revoked since it staged an answer.
  for (const entry of having(batch, 'staged')) {
    const { by, choice } = entry.state.answer!
    if (by === 'rule' && !entry.leader && ruleAnswerOf(entry)?.choice !== choice) {
      apply(entry, { type: 'undo' })
    }
  }
  const staged = having(batch, 'staged')
  const waitingFor = having(batch, 'pending').length
  const failed = staged.find(({ state }) => state.error)
  if (waitingFor !== batch.waitingFor || failed !== batch.failed) staged.forEach(touch)
  batch.waitingFor = waitingFor
  batch.failed = failed
  if (!waitingFor && staged.length > 0 && (clicked || !failed)) await deliver(batch, staged)
  else batch.owner.publish()
}

/** Advances the batch of each of these entries, once. */
export function advanceAll(entries: Entry[]): void {
  for (const batch of new Set(entries.map((entry) => entry.batch))) void advance(batch)
}
