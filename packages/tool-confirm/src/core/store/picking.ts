// What a store offers to pick on a call, and which remembering allows it takes.
import type { Chosen } from '../approval/events.ts'
import type { Question } from '../approval/view.ts'
import { pickProblem } from '../rules/check-pick.ts'
import type { Grant } from '../rules/grants.ts'
import { isSameMatch, remembersAllow } from '../rules/matching.ts'
import { pickOffer } from '../rules/pick-offer.ts'
import type { PickOffer } from '../types.ts'
import { stableJson } from '../values.ts'
import { because, type Why } from '../why.ts'
import { markChanged } from './entry.ts'
import { ruleMadeBy } from './rule-answers.ts'
import type { Entry, StoreContext } from './state.ts'

/** What a person may pick on a call whose rules the store keeps. */
export function localPicks(
  { options, ruleBook }: StoreContext,
  call: Omit<Question, 'scope'>,
  grant: Grant | undefined,
): PickOffer | undefined {
  return grant && pickOffer({ ...call, user: options.user }, call.choices, grant, ruleBook.list())
}

/** Works out again which rule comes closest to each waiting call, once the store's rules have changed. */
export function renewPicks(entries: Iterable<Entry>): void {
  for (const entry of entries) {
    const { context, question, grant, isLocal, progress } = entry
    if (!isLocal || progress.status !== 'pending') continue
    const picks = localPicks(context, question, grant)
    if (stableJson(picks) === stableJson(question.picks)) continue
    entry.question = { ...question, picks }
    markChanged(entry)
  }
}

/** Why the rule of a remembering allow cannot be saved, if so. What the page cannot check is left to its server. */
export function whyNotRemembered(entry: Entry, answer: Chosen): Why | undefined {
  const { context, question, grant, isLocal } = entry
  const { choice, reach, editedArgs } = answer
  if (!grant || !question.picks) return undefined
  const why = pickProblem(answer, choice, question.picks, grant.fields)
  // Only a picked reach is sure to be the same here as on a server.
  if (why || !remembersAllow(choice) || !(isLocal || reach)) return why
  const rule = ruleMadeBy(entry, answer)
  if (!rule && !isLocal) return undefined
  if (rule && editedArgs === undefined) return undefined
  // A rule must not be about values that the person has just replaced.
  const hostDeclared = !!grant.reads
  const edited = context.matcher.loaded!.grantOf({ ...question, hostDeclared, args: editedArgs })
  const ofEdit = ruleMadeBy({ ...entry, grant: edited }, answer)
  if (rule && ofEdit && isSameMatch(rule.match, ofEdit.match)) return undefined
  return because('This call cannot be remembered. Use allow_once.')
}
