import { isRecord, messageOf } from '../core/values.ts'
import type { Context } from './context.ts'
import { InputError, within } from './limits.ts'
import { consultReview, findBlock } from './policy.ts'
import { digestOf, snapshot } from './snapshot.ts'
import type { StoredApproval, Verdict } from './store.ts'
import { notRun } from './views.ts'

/** Throws on a misspelt edit. Ignored, it would run the very arguments that the person changed. */
export function checkEditName(answer: object, name: string): void {
  if (Object.keys(answer).some((key) => key !== name && /^\W*edited.?arg/i.test(key))) {
    throw new InputError(`Edited arguments go in a field named ${name}.`)
  }
}

/** A validation error in words. The `message` of a Zod error is JSON, so its issues are read. */
function describe(error: unknown): string {
  const issues: unknown = isRecord(error) && error.issues
  if (!Array.isArray(issues) || !issues.every(isRecord) || !issues.length) return messageOf(error)
  const lines = issues.map(({ path, message }) => {
    const keys = Array.isArray(path) ? path.map((step) => (isRecord(step) ? step.key : step)) : []
    return `${keys.length ? `${keys.join('.')}: ` : ''}${String(message)}`
  })
  return lines.join('; ')
}

/** What a validator's return value objects to, if anything. */
function objection(result: unknown): string | undefined {
  if (typeof result === 'string' && result) return result
  if (result instanceof Error) return describe(result)
  // `safeParse` reports failure in its result, and must not pass for a function that returned.
  const failed =
    result === false || result === null || (isRecord(result) && result.success === false)
  if (!failed) return undefined
  return isRecord(result) && result.error ? describe(result.error) : 'validate refused them'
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
    problem = describe(error)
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
