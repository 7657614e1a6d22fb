// What a rule's count means for the answers of a batch.
import { findChoice } from '../approval/choices.ts'
import type { Chosen } from '../approval/events.ts'
import { findAllow } from '../rules/matcher.ts'
import { takeUse } from '../rules/take-use.ts'
import type { Rule } from '../types.ts'
import { dispatch } from './entry.ts'
import { renewPicks } from './picking.ts'
import { nameRule, subjectOf } from './rule-answers.ts'
import { type Batch, type Entry, RULES_CHANGED } from './state.ts'

function owesUse({ progress: { status, answer }, leader, countedBy }: Entry): boolean {
  const rule = answer?.rule
  return status === 'staged' && rule?.times !== undefined && !leader && countedBy !== rule.id
}

/** Takes a use of the rule that has staged a call or, if others were first, of the next that covers it. */
async function takeAnyUse(entry: Entry, id: string): Promise<Rule | undefined> {
  const { ruleBook } = entry.context
  let untried = ruleBook.list()
  let rule = untried.find((one) => one.id === id)
  while (rule?.times !== undefined) {
    const times = await takeUse(ruleBook, rule.id)
    if (times !== undefined) return { ...rule, times }
    untried = untried.filter((one) => one !== rule)
    rule = findAllow(untried, subjectOf(entry), entry.grant)
  }
  return undefined
}

async function countEach(batch: Batch): Promise<void> {
  const { context } = batch
  // A log that is being replayed ends its calls within this task, and they must use nothing up.
  await new Promise((resolve) => setTimeout(resolve))
  for (const entry of batch.members) {
    if (!owesUse(entry)) continue
    const answer = entry.progress.answer!
    const rule = await takeAnyUse(entry, answer.rule!.id)
    context.notifier.mark(RULES_CHANGED)
    if (entry.progress.answer !== answer) continue
    if (rule) {
      entry.countedBy = rule.id
      dispatch(entry, { type: 'chosen', answer: { ...answer, rule: nameRule(rule) } })
    } else {
      dispatch(entry, { type: 'undone' })
      renewPicks([entry])
    }
    if (rule?.times === 0) renewPicks(context.open)
  }
  batch.counting = undefined
}

/** Takes a use for each answer that a counted rule has staged, if any lacks one. Without it, a call asks. */
export function countUses(batch: Batch): Promise<void> | undefined {
  if (batch.members.some(owesUse)) batch.counting ??= countEach(batch)
  return batch.counting
}

/** An answer as it leaves. The calls that follow it in its batch are the first of its count. */
export function lessFollowers(entry: Entry): Chosen {
  const { progress, batch, newRule, question, isLocal } = entry
  const answer = progress.answer!
  if (!answer.times) return answer
  const follows = (one: Entry): boolean => one.leader === entry && one.progress.status === 'sending'
  const times = answer.times - batch.members.filter(follows).length
  if (newRule) newRule.times = times
  if (isLocal) return answer
  if (times > 0) return { ...answer, times }
  return { choice: findChoice(question.choices, 'allow')!, editedArgs: answer.editedArgs }
}
