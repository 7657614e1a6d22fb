import * as v from 'valibot'

/** The values of `Reach`. */
export const reachSchema = v.picklist(['tool', 'exact', 'command', 'folder', 'origin'])

/** A time or a size. */
export const positive = v.pipe(v.number(), v.gtValue(0))

/** A list of approvers' roles. An empty one would leave a call that nobody can allow. */
export const rolesSchema = v.pipe(
  v.array(v.pipe(v.string(), v.nonEmpty('Expected a role name')), 'Expected a list of roles'),
  v.nonEmpty('Expected at least one role'),
)

/** Names the first key of some options that is neither `known` nor `ignored`, if there is one. */
export function findUnknown(
  options: object,
  known: string[],
  ignored?: ReadonlySet<string>,
): string | undefined {
  const unknown = Object.keys(options).find((name) => !known.includes(name) && !ignored?.has(name))
  return unknown && `${unknown} is not a known name. Use ${known.join(', ')}`
}

/** The first thing wrong with a value, with the path to it, or `undefined` if it fits. */
export function findIssue(schema: v.GenericSchema, value: unknown): string | undefined {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0]
  if (!issue) return undefined
  const path = v.getDotPath(issue)
  if (!path) return issue.message
  if (issue.expected === 'never') return `${path} is not a known name`
  return issue.input === undefined ? `${path} is missing` : `${path}: ${issue.message}`
}

/** Throws on a mistake in the options of the function `where`, and names it. */
export function checkShape(where: string, schema: v.GenericSchema, options: unknown): void {
  const issue = findIssue(schema, options)
  if (issue) throw new TypeError(`${where}: ${issue}.`)
}
