import { advance } from './batch.ts'
import { markChanged } from './entry.ts'
import { offerFor } from './offers.ts'
import { stageArrivals } from './staging.ts'
import type { StoreContext } from './state.ts'

/** Gives the calls that came before the matcher what they would have been offered with it. */
export function completeOffers(context: StoreContext): void {
  const late = [...context.awaitingMatcher]
  for (const entry of late) {
    const { question, isLocal } = entry
    const request = isLocal ? { ...question, choices: undefined } : question
    const { grant, ...offer } = offerFor(context, request, question.session)
    entry.grant = grant
    entry.question = { ...question, ...offer }
    markChanged(entry)
  }
  context.awaitingMatcher.clear()
  // A read that needs no question could not be told from other calls until now.
  const batches = context.options.reads === 'allow' ? late.map((entry) => entry.batch) : []
  for (const batch of new Set(batches)) {
    stageArrivals(context, batch.members[0]!.question.session, batch.members)
    void advance(batch)
  }
  context.notifier.publish()
}
