// What the picker's form holds, and the answer that this comes to.
import { pickedPart } from '../../core/rules/picked-part.ts'
import type { Approval, Choice, FreedArguments, PickedReach } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import type { Field } from '../../core/words/fields.ts'
import { scaleOf, tidy } from '../editor/notation.ts'

/** A waiting call, its Always allow, and its arguments. */
export interface Subject {
  approval: Approval
  usual: Choice
  args: object
  rows: Field[]
}

/** Which calls a rule is for: those of Always allow, those that fit the rows, or all. */
export type Calls = 'usual' | 'arguments' | 'tool'

/** What one argument must be. `limit` is as typed, in the unit that the card shows. */
export interface Condition {
  is: 'same' | 'any' | 'upTo'
  limit: string
}

/** All that the person has chosen. `times` is 0 for no count. */
export interface Form {
  calls: Calls
  conditions: ReadonlyMap<string, Condition>
  choiceId: string
  times: number
}

/** What a form comes to. Without a `reach`, it is that of Always allow. */
type Picked = Pick<Choice, 'parts'> & { reach?: PickedReach }

/** A typed limit in the argument's own unit, if it is one. */
export function limitOf(field: Field, { limit }: Condition): number | undefined {
  const scale = scaleOf(field.hint)
  const value = tidy(Number.parseFloat(limit) * scale, scale)
  return value >= 0 && value <= Number.MAX_SAFE_INTEGER ? Math.abs(value) : undefined
}

/** Whether the host lets an argument be freed. */
export function isFreeable({ picks }: Approval, { key }: Field): boolean {
  return picks?.only?.includes(key) ?? true
}

/** Whether an argument can be held to a limit. */
export function takesLimit({ value }: Field): boolean {
  return typeof value === 'number' && value >= 0
}

/** The arguments that Always allow frees, where the rows can say all that it covers. */
function usuallyFree({ usual, rows }: Subject): string[] | undefined {
  const { kind, free = [] } = usual.parts?.[0] ?? {}
  const hasRows = free.every((name) => rows.some(({ key }) => key === name))
  return hasRows && (kind === 'exact-arguments' || kind === 'new-text') ? free : undefined
}

/** The kinds of reach that differ for this call, and that the host lets a person pick. */
export function callsOffered(subject: Subject): Calls[] {
  const { approval, usual, rows } = subject
  const hasRows = rows.some((row) => isFreeable(approval, row))
  const offered: Calls[] = !hasRows || !usuallyFree(subject) ? ['usual'] : []
  if (hasRows) offered.push('arguments')
  if (!approval.picks?.only && usual.parts?.[0]?.kind !== 'tool') offered.push('tool')
  return offered
}

function firstCondition(field: Field, { any, upTo = {} }: FreedArguments): Condition {
  const hasLimit = takesLimit(field) && Object.hasOwn(upTo, field.key)
  const limit = hasLimit ? upTo[field.key]! : takesLimit(field) ? Number(field.value) : 0
  const scale = scaleOf(field.hint)
  const is = hasLimit ? 'upTo' : any?.includes(field.key) ? 'any' : 'same'
  return { is, limit: `${tidy(limit / scale, scale)}` }
}

/** The form as it opens: the staged pick, else the rule that came close, else what Always allow does. */
export function firstForm(subject: Subject): Form {
  const { approval, usual, rows } = subject
  const isStaged = !!(approval.reach ?? approval.times)
  const { reach, times } = (isStaged ? approval : approval.picks?.missed) ?? {}
  const offered = callsOffered(subject)
  const wanted = reach === 'tool' ? 'tool' : reach ? 'arguments' : 'usual'
  const freed = isRecord(reach) ? reach : { any: reach === 'exact' ? [] : usuallyFree(subject) }
  const conditionOf = (row: Field): Condition =>
    firstCondition(row, isFreeable(approval, row) ? freed : {})
  return {
    calls: offered.includes(wanted) ? wanted : offered[0]!,
    conditions: new Map(rows.map((row) => [row.key, conditionOf(row)])),
    choiceId: (isStaged && approval.choice?.id) || usual.id,
    // A rule that had a count is never renewed without one by an oversight.
    times: times === 0 ? 1 : (times ?? 0),
  }
}

/** The reach of a form, or nothing while one of its limits is no number. */
export function pickOf({ calls, conditions }: Form, subject: Subject): Picked | undefined {
  const { approval, usual, rows } = subject
  if (calls === 'usual') return { parts: usual.parts }
  if (calls === 'tool') return { reach: 'tool', parts: [{ kind: 'tool', text: approval.toolName }] }
  const rowsThatAre = (is: Condition['is']): Field[] =>
    rows.filter(({ key }) => conditions.get(key)!.is === is)
  const any = rowsThatAre('any').map(({ key }) => key)
  const limits = rowsThatAre('upTo').map((row) => [row.key, limitOf(row, conditions.get(row.key)!)])
  if (limits.some(([, limit]) => limit === undefined)) return undefined
  // Always allow keeps links out of free text, so rows that were left alone must not widen it.
  const free = usuallyFree(subject)
  const isUsual = free?.length === any.length && free.every((name) => any.includes(name))
  if (isUsual && limits.length === 0) return { parts: usual.parts }
  const freed = { any, upTo: Object.fromEntries(limits) }
  const parts = [pickedPart(freed, Object.keys(subject.args))]
  return { reach: any.length + limits.length > 0 ? freed : 'exact', parts }
}

/** The arguments of this very call that are above the limits which the form gives them. */
export function rowsAboveLimit({ calls, conditions }: Form, { rows }: Subject): Field[] {
  return rows.filter((row) => {
    const condition = conditions.get(row.key)!
    const hasLimit = calls === 'arguments' && condition.is === 'upTo'
    return hasLimit && Number(row.value) > (limitOf(row, condition) ?? Infinity)
  })
}
