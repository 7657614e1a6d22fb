// Rules whose reach a person picked: how they are made, and which calls they cover.
import type {
  Choice,
  Declaration,
  FreedArguments,
  PickedReach,
  Reach,
  Rule,
  RulePick,
} from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import { oneLine } from '../words/clip.ts'
import { declaredLabel } from '../words/fields.ts'
import { type Fields, fieldsIn, isEditorCall, MAX_TEXT, pickBy } from './call-arguments.ts'
import type { CoveredPart } from './covered-part.ts'
import { coversText } from './describe.ts'
import { type Grant, grantOf, pinnedJson } from './grants.ts'
import { isSameMatch, type Offered, ruleFor, type RuleSubject, wholeTool } from './matching.ts'
import { pickedPart } from './picked-part.ts'
import { reachesSecret } from './read-pins.ts'
import { traitsOf } from './tool-traits.ts'
import { namesUnit } from './units.ts'
import { attempt } from './unsure.ts'

/** The arguments that a pick frees, wholly or up to a limit. */
export function freedNames({ any = [], upTo = {} }: FreedArguments): string[] {
  return [...any, ...Object.keys(upTo)]
}

/** The arguments that a pick leaves pinned. */
export function pinnedUnder(reach: FreedArguments, fields: Fields): Fields {
  const freed = new Set(freedNames(reach))
  return pickBy(fields, (name) => !freed.has(name))
}

/** The arguments with a limit that are no number from 0 to it. */
export function outsideLimits({ upTo = {} }: FreedArguments, fields: Fields): string[] {
  return Object.keys(upTo).filter((name) => {
    const value = fields[name]
    return !(typeof value === 'number' && value >= 0 && value <= upTo[name]!)
  })
}

/** Whether a reach that the host has set keeps a person from picking any call. */
export function isBound(hostReach: Reach | undefined): boolean {
  return hostReach !== undefined && hostReach !== 'tool'
}

/** Whether the host's reach leaves an argument free, as `folder` does a file's content. */
export function hostFrees(toolName: string, grant: Grant, name: string): boolean {
  const { hostReach, fields, match } = grant
  if (!isBound(hostReach)) return true
  if (hostReach === 'exact') return false
  // An object is no command, path, URL or method, so only an argument that is ignored can take one.
  const args = { ...fields, [name]: { unlike: fields?.[name] ?? null } }
  const changed = grantOf({ toolName, args }, hostReach).match
  return !!match && !!changed && isSameMatch(match, changed)
}

function mayReadSecret({ needs }: Grant): boolean {
  return needs.some(({ secret }) => secret)
}

/** Whether a read names a secret in an argument that is free. One that is pinned, the person has seen. */
function freesSecret(toolName: string, reach: FreedArguments, grant: Grant): boolean {
  const { fields = {}, isRead } = grant
  const { fetches, readsSecrets } = traitsOf(toolName)
  const views = isEditorCall(toolName, fields) && fields.command === 'view'
  // Whoever frees an argument of `get_password` does mean secrets.
  if (readsSecrets || !(isRead || fetches || views)) return false
  return reachesSecret(toolName, fieldsIn(pickBy(fields, (name) => !!reach.any?.includes(name))))
}

/** The pinned arguments that say what a limit counts. A code is all that a log may keep of them. */
function unitsOf({ upTo = {}, pinned = [] }: CoveredPart, fields: Fields): CoveredPart['units'] {
  const isCode = (value: unknown): boolean =>
    typeof value === 'string' && /^[a-z]{1,12}$/i.test(value)
  const units = pinned.filter((name) => namesUnit(name) && isCode(fields[name]))
  if (units.length === 0 || Object.keys(upTo).length === 0) return undefined
  return Object.fromEntries(units.map((name) => [name, String(fields[name])]))
}

function offerFor(reach: PickedReach, toolName: string, grant: Grant): Offered | undefined {
  if (reach === 'tool') {
    const { match, covers } = wholeTool(toolName)
    return { match: { ...match, picked: reach }, covers }
  }
  const { fields } = grant
  const { any, upTo } = reach === 'exact' ? {} : reach
  const picked = { any: [...(any ?? [])].sort(), upTo: { ...upTo } }
  const pinned = fields && attempt(() => pinnedJson(pinnedUnder(picked, fields)))
  if (!pinned || pinned.length > MAX_TEXT) return undefined
  const part = pickedPart(picked, Object.keys(fields))
  const units = unitsOf(part, fields)
  if (units) part.units = units
  if (mayReadSecret(grant)) part.secret = true
  return { match: { parts: [part], pinned, picked }, covers: coversText([part]) }
}

/** A part with the titles that are declared for what it names, since a list of rules knows no tool. */
function withTitles(part: CoveredPart, declaration: Declaration | undefined): CoveredPart {
  if (!declaration || part.kind === 'reads') return part
  const title = oneLine(declaration.title)
  const names = [...(part.pinned ?? []), ...freedNames({ any: part.free, upTo: part.upTo })]
  const titles = names
    .map((name) => [name, declaredLabel(declaration, name)])
    .filter(([, label]) => label)
  return {
    ...part,
    ...(title && { title }),
    ...(titles.length > 0 && { titles: Object.fromEntries(titles) }),
  }
}

/**
 * The rule that a choice saves under a pick that has been checked. Without a `reach`, it covers what
 * `usual` does.
 */
export function pickedRule(
  choice: Choice,
  subject: RuleSubject & { declaration?: Declaration },
  grant: Grant,
  { reach, times }: RulePick,
  usual: Rule | undefined,
): Rule | undefined {
  const rule = reach ? ruleFor(choice, subject, offerFor(reach, subject.toolName, grant)) : usual
  if (!rule) return undefined
  const parts = rule.match.parts.map((part) => withTitles(part, subject.declaration))
  return { ...rule, match: { ...rule.match, parts }, ...(times && { times }) }
}

/** Whether a picked reach covers a call. A reach that the host has set since then still binds. */
export function pickCovers({ toolName, match }: Rule, grant: Grant): boolean {
  const { picked, pinned, parts } = match
  const { fields, hostReach } = grant
  if (!isRecord(picked)) return !isBound(hostReach)
  if (!fields || (mayReadSecret(grant) && !parts[0]!.secret)) return false
  return (
    outsideLimits(picked, fields).length === 0 &&
    stableJson(pinnedUnder(picked, fields)) === pinned &&
    !freesSecret(toolName, picked, grant) &&
    freedNames(picked).every((name) => hostFrees(toolName, grant, name))
  )
}
