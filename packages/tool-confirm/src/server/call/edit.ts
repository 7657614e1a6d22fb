import type { GateContext } from '../runtime/context.ts'
import { InputError } from '../errors.ts'
import { consultReview, findBlock } from './policy.ts'
import { digestOf, snapshot } from './snapshot.ts'
import type { EditedArgs, StoredApproval } from '../stores/stored-approval.ts'
import { findObjection } from './validate.ts'
import { notRun } from '../ledger/views.ts'

/** Throws on a misspelt edit. Ignored, it would run the very arguments that the person changed. */
export function checkEditName(answer: object, name: string): void {
  if (Object.keys(answer).some((key) => key !== name && /^\W*edited.?arg/i.test(key))) {
    throw new InputError(`Edited arguments go in a field named ${name}.`)
  }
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
  const { validate, mode } = settings.tools.get(record.toolName) ?? {}
  if (!validate) {
    throw new InputError(
      `${record.toolName} takes no edited arguments: it has no validate function.`,
    )
  }
  const problem = await findObjection(validate, json, settings.limits)
  if (problem !== undefined) throw new InputError(`The edited arguments are not valid: ${problem}`)
  const { rules } = await ledger.use((store) => store.rules(record.user, record.session))
  const block = findBlock(record, mode, rules)
  if (block) throw new InputError(notRun(block).message)
  const review = await consultReview(settings, record, json)
  if (review?.effect === 'deny' || review?.failed) {
    const why = review.message ?? 'The review denied them.'
    throw new InputError(`The edited arguments were refused. ${why}`)
  }
  return { json, digest }
}
