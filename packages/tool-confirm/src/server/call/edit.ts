import { because } from '../../core/why.ts'
import { editSchemaOf } from '../declarations/declared-call.ts'
import { schemaObjection } from '../declarations/schema-objection.ts'
import { InputError, inputError } from '../errors.ts'
import { approversOf } from '../ledger/approvers.ts'
import { notRun } from '../ledger/messages.ts'
import { digestOf, snapshot } from '../ledger/snapshot.ts'
import { summaryOf } from '../ledger/summary.ts'
import type { GateContext } from '../runtime/context.ts'
import type { EditedArgs, StoredApproval } from '../stores/stored-approval.ts'
import { findBlock, patternFor } from './policy.ts'
import { consultReview } from './review.ts'
import { findObjection } from './validate.ts'

/** Checks a person's arguments as a new call would be. Unchanged ones are no edit. */
export async function checkEdit(
  { settings, ledger }: GateContext,
  record: StoredApproval,
  editedArgs: unknown,
): Promise<EditedArgs | undefined> {
  const json = snapshot(editedArgs, settings.limits)
  const digest = digestOf(json)
  if (digest === record.argsDigest) return undefined
  // The second person would be both the author of the call and its only check.
  if (approversOf(settings, record)) throw inputError('A second person decides a call as it is.')
  const { validate, editable } = settings.policyOf(record.toolName)
  const schema = editSchemaOf(settings, record)
  if (editable === false || !(validate ?? schema)) {
    const cause =
      editable === false
        ? 'its editable is false'
        : 'it has no validate function, and is not editable with a usable schema'
    const message = `${record.toolName} takes no edited arguments: ${cause}.`
    throw new InputError(message, 400, because('This call cannot be edited.'))
  }
  const objection =
    (schema && (await schemaObjection(schema, json))) ||
    (validate && (await findObjection(validate, json, settings)))
  if (objection) throw objection
  const { rules } = await ledger.rules(record)
  const block = findBlock(settings, record, rules, patternFor(settings, record, json))
  if (block) throw new InputError(notRun(block).message, 400, notRun(block).why)
  const review = await consultReview(settings, record, json).catch(({ message, why }) => {
    throw new InputError(message, 400, why)
  })
  if (review?.effect === 'deny') {
    if (!review.message) throw inputError('The review denied them.')
    throw inputError('The edited arguments were refused.', { detail: review.message })
  }
  if (review?.approvers) throw inputError("They would need a second person's approval.")
  return { json, digest, summary: summaryOf(settings, record, json) }
}
