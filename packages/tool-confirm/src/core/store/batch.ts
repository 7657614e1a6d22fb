import type { Batch, Entry } from './entry.ts'
import { draftOf, ruleAnswerOf } from './rule-answers.ts'
import { type Chosen, FINAL_STATUSES, isOpen, type Step } from '../approval/status.ts'
import * as step from '../approval/status.ts'
import type { Answer, Outcome } from '../types.ts'
import { checkOneOf, isRecord, messageOf } from '../values.ts'

const having = ({ members }: Batch, wanted: string): Entry[] =>
  members.filter(({ status }) => status === wanted)

const answerOf = (entry: Entry): Answer => {
  const { by: _by, rule: _rule, ...answer } = entry.answer!
  return { approvalId: entry.request.approvalId, ...answer }
}

/** Moves an entry through the state machine. Listeners hear of it once its batch advances. */
export const apply = (entry: Entry, next: Step): void => {
  const { batch, local, draft, status, won } = entry
  const change = next(entry)
  if (!change) return
  batch.owner.touch(Object.assign(entry, change))
  // A staged answer that changes, or ends unsent, takes those that follow it along.
  if (draft && status === 'staged' && change.status && change.status !== 'sending') {
    for (const other of batch.members) if (other.leader === entry) apply(other, step.undo)
  }
  if (isOpen(entry.status)) return
  for (const listener of entry.onFinal.splice(0)) listener()
  if (!local || !draft) return
  if (entry.won && !won) batch.owner.save(draft)
  else if (won && !entry.won) batch.owner.rules.revoke(draft.id)
}

/** Stages an answer, and with a remembering choice the batch members that it matches. */
export const choose = (entry: Entry, answer: Chosen, leader?: Entry): void => {
  apply(entry, step.stage(answer))
  entry.leader = leader
  entry.draft = draftOf(entry, answer.choice)
  if (entry.draft) for (const other of entry.batch.members) stageByRule(other, entry)
}

/** Stages the answer of the leader's draft, or else of a local rule. Gives it, if one matched. */
export const stageByRule = (entry: Entry, leader?: Entry): Chosen | undefined | false => {
  // After a failed send only a click answers: a rule could overrule a Deny, or run the tool twice.
  const answer =
    entry.status === 'pending' && !entry.error && !entry.mayHaveRun && ruleAnswerOf(entry, leader)
  if (answer) choose(entry, answer, leader)
  return answer
}

const deliver = async (batch: Batch, sent: Entry[]): Promise<void> => {
  for (const entry of sent) apply(entry, step.send)
  const answers = sent.map(answerOf)
  batch.owner.publish()
  let outcomes: Outcome[]
  try {
    const result: unknown = await batch.send(answers)
    // `fetch` resolves on an HTTP error too, and `send` may have passed its response on.
    if (isRecord(result) && result.ok === false) throw new Error(`HTTP ${result.status as number}`)
    outcomes = Array.isArray(result) ? result : []
    for (const outcome of outcomes) checkOneOf(outcome.status, FINAL_STATUSES)
  } catch (cause) {
    return applyAll(
      sent,
      step.fail(sent.length > 1 ? 'staged' : 'pending', messageOf(cause) || 'No reply'),
    )
  }
  for (const entry of batch.members) {
    const outcome = outcomes.find(({ approvalId }) => approvalId === entry.request.approvalId)
    if (sent.includes(entry)) apply(entry, step.reply(outcome))
    else if (outcome) apply(entry, step.settle(outcome))
  }
  const saved = sent.some(({ local, draft, won }) => local && draft && won)
  const released = saved ? batch.owner.entries().filter((entry) => stageByRule(entry)) : []
  applyAll([...sent, ...released])
}

/** Sends a batch if it is ready, and publishes. After a failure only a click sends it again. */
export const advance = async (batch: Batch, clicked?: boolean): Promise<void> => {
  // A rule may have been revoked since it staged an answer.
  for (const entry of having(batch, 'staged')) {
    const { rule, choice } = entry.answer!
    if (rule && !entry.leader && ruleAnswerOf(entry)?.choice !== choice) {
      apply(entry, step.undo)
    }
  }
  const staged = having(batch, 'staged')
  const waitingFor = having(batch, 'pending').length
  const failed = staged.find(({ error }) => error)
  if (waitingFor !== batch.waitingFor || failed !== batch.failed) staged.forEach(batch.owner.touch)
  batch.waitingFor = waitingFor
  batch.failed = failed
  if (!waitingFor && staged.length && (clicked || !failed)) await deliver(batch, staged)
  else batch.owner.publish()
}

/** Applies one step, if any, to several entries, then advances their batches. */
export const applyAll = (entries: Entry[], next?: Step): void => {
  if (next) for (const entry of entries) apply(entry, next)
  for (const batch of new Set(entries.map((entry) => entry.batch))) void advance(batch)
}
