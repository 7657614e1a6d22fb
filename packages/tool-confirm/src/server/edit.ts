import { isRecord, messageOf } from '../core/values.ts'
import type { Context } from './context.ts'
import { InputError, within } from './limits.ts'
import { consultReview, findBlock } from './policy.ts'
import { digestOf, snapshot } from './snapshot.ts'
import type { StoredApproval, Verdict } from './store.ts'
import { notRun } from './views.ts'

/** What a validator's return value objects to, if anything. */
function objection(result: unknown): string | undefined {
  if (typeof result === 'string' && result) return result
  if (result instanceof Error) return result.message
  // `safeParse` reports failure in its result, and must not pass for a function that returned.
  const failed =
    result === false || result === null || (isRecord(result) && result.success === false)
  return failed ? 'validate refused them' : undefined
}

/** Checks a person's arguments as a new call would be. Unchanged ones are no edit. */
export async function checkEdit(
  { settings, ledger }: Context,
  record: StoredApproval,
  editedArgs: unknown,
): Promise<Verdict['edit']> {
  const json = snapshot(editedArgs, settings.limits)
  const digest = await digestOf(json)
  if (digest === record.argsDigest) return undefined
  const { validate, mode } = settings.tools.get(record.toolName) ?? {}
  if (!validate) {
    throw new InputError(
      `${record.toolName} takes no edited arguments: it has no validate function.`,
    )
  }
  let problem: string | undefined
  try {
    problem = objection(await within(validate(JSON.parse(json)), settings.limits, 'hookMs'))
  } catch (error) {
    problem = messageOf(error)
  }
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
