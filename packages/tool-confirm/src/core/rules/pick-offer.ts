// What a waiting call says about picks: how far one may go, and why a rule did not answer.
import type { Choice, DeclaredCall, PickOffer, Rule } from '../types.ts'
import { isRecord, parsed, stableJson } from '../values.ts'
import { COMMAND_NAMES, type Fields, fieldsIn, PATH_NAMES } from './call-arguments.ts'
import type { Grant } from './grants.ts'
import { allowsFor, findAllow } from './matcher.ts'
import { remembersAllow, type RuleSubject } from './matching.ts'
import { hostFrees, isBound, outsideLimits, pinnedUnder } from './picked.ts'
import { isForAMachine, withoutProse } from './prose.ts'
import { runsCode } from './read-pins.ts'
import { effectOf } from './tool-traits.ts'
import { suggests } from './vocabulary.ts'

/** A call that asks is compared with only so many of its tool's rules, the newest. */
export const RULES_COMPARED = 32

/** The most arguments that an offer names. */
const MAX_NAMES = 32

const SHELL_TOOL = /shell|\b(bash|pwsh|terminal|exec|eval|repl)\b/

/** The argument that a command's, a folder's or an origin's rule is about, by the kind of its part. */
function subjectsOf(kind: string): string[] {
  if (['read-only', 'cd', 'command', 'exact-command'].includes(kind)) return COMMAND_NAMES
  if (kind === 'folder' || kind === 'file') return PATH_NAMES
  return kind === 'origin' ? ['url'] : []
}

function differingNames(one: unknown, other: unknown): string[] {
  if (!isRecord(one) || !isRecord(other)) return []
  const textOf = (fields: Fields, name: string): string | undefined =>
    Object.hasOwn(fields, name) ? stableJson(fields[name]) : undefined
  const names = new Set([...Object.keys(one), ...Object.keys(other)])
  return [...names].filter((name) => textOf(one, name) !== textOf(other, name))
}

/** The arguments that keep a rule from covering a call. Empty where no argument can be named. */
function differences({ toolName, match }: Rule, grant: Grant): string[] {
  const { fields = {}, needs, reads } = grant
  const { picked } = match
  const { kind } = match.parts[0]!
  const pins = parsed(match.pinned)
  if (isRecord(picked)) {
    return [...outsideLimits(picked, fields), ...differingNames(pinnedUnder(picked, fields), pins)]
  }
  if (kind === 'exact-arguments') return differingNames(fields, pins)
  if (kind === 'new-text') {
    const names = differingNames(withoutProse(fields), pins)
    const hasLink = (name: string): boolean =>
      fieldsIn({ [name]: fields[name] }).some(isForAMachine)
    return names.length > 0 ? names : Object.keys(fields).filter(hasLink)
  }
  const subjects = subjectsOf(kind)
  if (!(toolName === '' ? reads : subjects.length > 0 || kind === needs[0]?.kind)) return []
  const names = differingNames(parsed(grant.match?.pinned), pins)
  return names.length > 0 ? names : subjects.filter((name) => name in fields)
}

/** The rule that came closest to answering a call: one that is used up, or else the least different. */
function nearestMiss(allows: Rule[], subject: RuleSubject, grant: Grant): PickOffer['missed'] {
  const newest = allows.slice(-RULES_COMPARED).reverse()
  // Such a call waits because the person keeps it from that rule, and no rule has missed it.
  if (findAllow(newest, subject, grant)) return undefined
  const usedUp = newest.find(
    (rule) => rule.times === 0 && findAllow([{ ...rule, times: 1 }], subject, grant),
  )
  if (usedUp) return { differs: [], reach: usedUp.match.picked, times: 0 }
  let nearest: PickOffer['missed']
  for (const rule of newest.filter(({ times }) => times !== 0)) {
    const differs = differences(rule, grant).slice(0, MAX_NAMES)
    if (differs.length > 0 && differs.length < (nearest?.differs.length ?? Infinity)) {
      nearest = { differs, reach: rule.match.picked, times: rule.times }
    }
    if (differs.length === 1) break
  }
  return nearest
}

function riskOf(call: Omit<DeclaredCall, 'args'>, { fields }: Grant): PickOffer['warns'] {
  if (suggests(call.toolName, SHELL_TOOL) || runsCode(call, fieldsIn(fields))) return 'shell'
  return effectOf(call) === 'destructive' ? 'destructive' : undefined
}

/** What a person may pick on a call with these choices, if anything. `rules` come oldest first. */
export function pickOffer(
  call: Omit<DeclaredCall, 'args'> & RuleSubject,
  choices: Choice[],
  grant: Grant,
  rules: readonly Rule[] = [],
): PickOffer | undefined {
  if (!choices.some(remembersAllow)) return undefined
  const offer: PickOffer = {}
  if (isBound(grant.hostReach)) {
    const names = Object.keys(grant.fields ?? {}).slice(0, MAX_NAMES)
    offer.only = names.filter((name) => hostFrees(call.toolName, grant, name))
  }
  const warns = riskOf(call, grant)
  if (warns) offer.warns = warns
  const missed = rules.length > 0 && nearestMiss(allowsFor(rules, call), call, grant)
  if (missed) offer.missed = missed
  return offer
}
