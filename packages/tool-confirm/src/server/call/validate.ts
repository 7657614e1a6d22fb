import type { StandardSchemaV1 } from '@standard-schema/spec'
import { isRecord, messageOf, stableJson } from '../../core/values.ts'
import { type Limits, within } from '../limits.ts'
import type { ToolPolicy } from '../types.ts'

const REFUSED = 'validate refused them'

/** Whether a value is a Standard Schema. Those of ArkType are functions too. */
export function isStandardSchema(value: unknown): value is StandardSchemaV1 {
  const schema = value as Partial<StandardSchemaV1> | null | undefined
  return typeof schema?.['~standard']?.validate === 'function'
}

function issuesIn(value: unknown): readonly unknown[] {
  const issues = (value as { issues?: unknown } | null | undefined)?.issues
  return Array.isArray(issues) ? issues : []
}

function issueText(issue: unknown): string {
  if (!isRecord(issue)) return String(issue)
  const path: unknown[] = Array.isArray(issue.path) ? issue.path : []
  const where = path.map((step) => (isRecord(step) ? step.key : step)).join('.')
  const what = typeof issue.message === 'string' ? issue.message : REFUSED
  return where ? `${where}: ${what}` : what
}

function listIssues(holder: unknown): string {
  return issuesIn(holder).map(issueText).join('; ')
}

/** The `message` of a Zod error is JSON, so its issues come first. */
function errorText(error: unknown): string {
  return listIssues(error) || messageOf(error)
}

/** What the return value of a `validate` function objects to, if anything. */
function objectionIn(result: unknown, args: unknown): string | undefined {
  if (typeof result === 'string') return result || undefined
  if (result instanceof Error) return errorText(result)
  if (result === false || result === null) return REFUSED
  if (isRecord(result) && result.success === false) {
    return result.error ? errorText(result.error) : listIssues(result) || REFUSED
  }
  if (issuesIn(result).length === 0 || isEcho(result, args)) return undefined
  return listIssues(result) || REFUSED
}

/** `parse` returns the arguments, and a tool may have an argument named `issues`. */
function isEcho(result: unknown, args: unknown): boolean {
  return issuesIn(args).length > 0 && stableJson(issuesIn(result)) === stableJson(issuesIn(args))
}

/** Why a tool's `validate` refuses these arguments, or `undefined` if it takes them. */
export async function findObjection(
  validate: NonNullable<ToolPolicy['validate']>,
  json: string,
  limits: Limits,
): Promise<string | undefined> {
  const args: unknown = JSON.parse(json)
  try {
    if (isStandardSchema(validate)) {
      const result = await within(validate['~standard'].validate(args), limits, 'hookMs')
      return result.issues ? listIssues(result) || REFUSED : undefined
    }
    return objectionIn(await within(validate(args), limits, 'hookMs'), args)
  } catch (error) {
    return errorText(error)
  }
}
