import { InputError } from '../errors.ts'
import { notRun } from '../ledger/messages.ts'
import { summaryOf } from '../ledger/summary.ts'
import type { GateContext } from '../runtime/context.ts'
import type { EditedArgs, StoredApproval } from '../stores/stored-approval.ts'
import { approversOf } from '../ledger/approvers.ts'
import { findBlock, patternFor } from './policy.ts'
import { consultReview } from './review.ts'
import { BLOCKS_ONLY } from './rule-tags.ts'
import { digestOf, snapshot } from '../ledger/snapshot.ts'
import { findObjection } from './validate.ts'

/** Throws on a misspelt edit. Ignored, it would run the very arguments that the person changed. */
export function checkEditName(answer: object, name: string): void {
  if (Object.keys(answer).some((key) => key !== name && /^\W*edited.?arg/i.test(key))) {
    throw new InputError(`Edited arguments go in a field named ${name}.`)
  }
}

function editRefused(why: string): InputError {
  return new InputError(`The edited arguments were refused. ${why}`)
}

/** Checks a person's arguments as a new call would be. Unchanged ones are no edit. */
export async function checkEdit(
  { settings, ledger }: GateContext,
  record: StoredApproval,
  editedArgs: unknown,
): Promise<EditedArgs | undefined> {
  const json = snapshot(editedArgs, settings.limits)
  const digest = await digestOf(json)
  if (digest === record.argsDigest) return undefined
  // The second person would be both the author of the call and its only check.
  if (approversOf(settings, record)) throw editRefused('A second person decides a call as it is.')
  const { validate } = settings.policyOf(record.toolName)
  if (!validate) {
    throw new InputError(
      `${record.toolName} takes no edited arguments: it has no validate function.`,
    )
  }
  const problem = await findObjection(validate, json, settings.limits)
  if (problem !== undefined) throw new InputError(`The edited arguments are not valid: ${problem}`)
  const { rules } = await ledger.rulesFor(record, BLOCKS_ONLY)
  const block = findBlock(settings, record, rules, patternFor(settings, record, json))
  if (block) throw new InputError(notRun(block).message)
  const review = await consultReview(settings, record, json)
  if (review?.effect === 'deny' || review?.failed) {
    throw editRefused(review.message ?? 'The review denied them.')
  }
  if (review?.approvers) throw editRefused("They would need a second person's approval.")
  return { json, digest, summary: summaryOf(settings, record, json) }
}
