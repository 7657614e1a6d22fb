import type { StandardSchemaV1 } from '@standard-schema/spec'
import { isRecord, isText, messageOf, stableJson } from '../../core/values.ts'
import { InputError, inputError } from '../errors.ts'
import { within } from '../limits.ts'
import type { Settings } from '../settings.ts'
import type { ToolPolicy } from '../types.ts'

/** Whether a value is a Standard Schema. Those of ArkType are functions too. */
export function isStandardSchema(value: unknown): value is StandardSchemaV1 {
  const schema = value as Partial<StandardSchemaV1> | null | undefined
  return typeof schema?.['~standard']?.validate === 'function'
}

function issuesIn(value: unknown): readonly unknown[] {
  const issues = (value as { issues?: unknown } | null | undefined)?.issues
  return Array.isArray(issues) ? issues : []
}

function fieldOf(issue: unknown): string {
  const path: unknown[] = isRecord(issue) && Array.isArray(issue.path) ? issue.path : []
  return path.map((step) => (isRecord(step) ? step.key : step)).join('.')
}

function issueText(issue: unknown): string {
  return [fieldOf(issue), messageOf(issue)].filter(isText).join(': ')
}

/** A refusal with the issues that `cause` holds, or else its text. A Zod error's own is JSON. */
export function objection(cause: unknown): InputError {
  const issues = issuesIn(cause)
  const hasText = isText(cause) || (isRecord(cause) && isText(cause.message))
  const detail = issues.map(issueText).join('; ') || (hasText && messageOf(cause))
  if (!detail) return inputError('validate refused them')
  const refusal = inputError('The edited arguments are not valid:', { detail })
  const field = fieldOf(issues[0])
  if (!field) return refusal
  // A card shows it at the field, which it need not name again.
  const values = { field, detail: detail.slice(`${field}: `.length) }
  return new InputError(refusal.message, 400, { ...refusal.why, values })
}

/** What the return value of a `validate` function objects to, if anything. */
function objectionIn(result: unknown, args: unknown): InputError | undefined {
  if (isRecord(result) && result.success === false) return objection(result.error ?? result)
  const hasIssues = issuesIn(result).length > 0 && !isEcho(result, args)
  const refuses = isText(result) || result instanceof Error || result === false || result === null
  return refuses || hasIssues ? objection(result) : undefined
}

/** `parse` returns the arguments, and a tool may have an argument named `issues`. */
function isEcho(result: unknown, args: unknown): boolean {
  return issuesIn(args).length > 0 && stableJson(issuesIn(result)) === stableJson(issuesIn(args))
}

/** Why a tool's `validate` refuses these arguments, or `undefined` if it takes them. */
export async function findObjection(
  validate: NonNullable<ToolPolicy['validate']>,
  json: string,
  { limits, mask }: Settings,
): Promise<InputError | undefined> {
  const args: unknown = JSON.parse(json)
  try {
    if (isStandardSchema(validate)) {
      const result = await within(validate['~standard'].validate(args), limits, 'hookMs')
      return result.issues && objection(result)
    }
    return objectionIn(await within(validate(args), limits, 'hookMs'), args)
  } catch (error) {
    // A schema's issues are written for the person. Any other thrown text may not be.
    if (issuesIn(error).length > 0) return objection(error)
    const { message, why } = mask('validate', error)
    return new InputError(message, 400, why)
  }
}
