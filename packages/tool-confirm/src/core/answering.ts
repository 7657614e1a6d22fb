import type { Batch, Entry } from './entry.ts'
import type { RuleBook } from './local-rules.ts'
import type { RuleAnswers } from './rule-answers.ts'
import { type Chosen, type Event, isOpen, transition } from './transition.ts'
import type { Answer, Outcome } from './types.ts'
import { messageOf } from './values.ts'

/** What answering needs from the store around it. */
export interface AnsweringHost {
  book: RuleBook
  ruleAnswers: RuleAnswers
  entries: () => Entry[]
  /** Marks an entry as changed. */
  touch: (entry: Entry) => void
  /** Tells listeners about every marked entry. */
  publish: () => void
}

/** Moves entries through the state machine, and sends each batch once it is complete. */
export interface Answering {
  apply: (entry: Entry, event: Event) => void
  /** Stages a person's answer, and with a remembering choice the members that it matches. */
  choose: (entry: Entry, answer: Chosen) => void
  /** Stages the answer of a local rule, if one matches. Says whether it did. */
  applyRules: (entry: Entry) => boolean
  /** Sends a batch if it is ready, and publishes. After a failure only a click sends it again. */
  advance: (batch: Batch, clicked?: boolean) => Promise<void>
}

const having = ({ members }: Batch, status: string): Entry[] =>
  members.filter(({ state }) => state.status === status)

function answerOf({ request, state }: Entry): Answer {
  const { by: _by, rule: _rule, ...answer } = state.answer!
  return { approvalId: request.approvalId, ...answer }
}

/** Makes the answering half of a store. */
export function createAnswering(host: AnsweringHost): Answering {
  const { book, ruleAnswers, touch } = host

  function apply(entry: Entry, event: Event): void {
    const before = entry.state
    const after = transition(before, event)
    if (after === before) return
    entry.state = after
    touch(entry)
    const { draft } = entry
    if (draft && before.status === 'staged' && !['send', 'lose', 'refuse'].includes(event.type)) {
      for (const other of entry.batch.members) {
        if (other.leader === entry) apply(other, { type: 'undo' })
      }
    }
    if (isOpen(after.status)) return
    clearTimeout(entry.timer)
    for (const resolve of entry.onFinal.splice(0)) resolve()
    if (!draft || !entry.local || !after.won === !before.won) return
    if (after.won) book.save(draft)
    else book.revoke(draft.id)
  }

  function stageByRule(entry: Entry, leader?: Entry): boolean {
    const { status, answer: earlier } = entry.state
    if (status !== 'pending') return false
    const answer = ruleAnswers.answer(entry, leader ? [leader.draft!] : book.list())
    // A rule never turns a person's failed Deny into an allow.
    const overrules = entry.state.error && earlier?.choice.effect !== answer?.choice.effect
    if (!answer || overrules) return false
    apply(entry, { type: 'choose', answer })
    Object.assign(entry, { leader, draft: undefined })
    return true
  }

  const applyRules = (entry: Entry): boolean => entry.local && stageByRule(entry)

  function choose(entry: Entry, answer: Chosen): void {
    apply(entry, { type: 'choose', answer })
    entry.leader = undefined
    entry.draft = ruleAnswers.draft(entry, answer.choice)
    if (!entry.draft) return
    for (const other of entry.batch.members) {
      if (other.local === entry.local) stageByRule(other, entry)
    }
  }

  function dropRevokedAnswers(batch: Batch): void {
    for (const entry of having(batch, 'staged')) {
      const { by, choice } = entry.state.answer!
      if (by !== 'rule' || entry.leader) continue
      if (ruleAnswers.answer(entry, book.list())?.choice !== choice) apply(entry, { type: 'undo' })
    }
  }

  async function deliver(batch: Batch, sent: Entry[]): Promise<void> {
    for (const entry of sent) apply(entry, { type: 'send' })
    const answers = sent.map(answerOf)
    host.publish()
    let outcomes: Outcome[]
    try {
      const result = await batch.send(answers)
      outcomes = Array.isArray(result) ? result : []
    } catch (error) {
      const failure = { error: messageOf(error) || 'No reply', inBatch: sent.length > 1 }
      for (const entry of sent) apply(entry, { type: 'fail', ...failure })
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
    const released = saved ? host.entries().filter(applyRules) : []
    for (const next of new Set([batch, ...released.map((entry) => entry.batch)])) void advance(next)
  }

  async function advance(batch: Batch, clicked?: boolean): Promise<void> {
    dropRevokedAnswers(batch)
    const staged = having(batch, 'staged')
    const waitingFor = having(batch, 'pending').length
    if (waitingFor !== batch.waitingFor) staged.forEach(touch)
    batch.waitingFor = waitingFor
    const mayGo = clicked || !staged.some(({ state }) => state.error)
    if (waitingFor === 0 && staged.length > 0 && mayGo) await deliver(batch, staged)
    else host.publish()
  }

  return { apply, choose, applyRules, advance }
}
