// The one matcher, for the gate and the browser. Pages load it on demand.
import type { Rule } from '../types.ts'
import { isSamePart, type Need } from './covered-part.ts'
import { coversText } from './describe.ts'
import type { Grant } from './grants.ts'
import { applies, hasPart, type RuleSubject } from './matching.ts'
import { pickCovers } from './picked.ts'
import { suggests } from './vocabulary.ts'

function covers({ match }: Rule, need: Need): boolean {
  return match.parts.some((part) => {
    if (part.kind === 'folder' && need.kind === 'folder') return need.text!.startsWith(part.text!)
    return isSamePart(part, need) || (!!need.wider && isSamePart(part, need.wider))
  })
}

/** Whether a rule covers a call as a whole, whatever its parts are. */
function coversCall(rule: Rule, grant: Grant): boolean {
  const { match } = rule
  if (match.picked) return pickCovers(rule, grant)
  const { hostReach, names, exact, line, reads, match: own } = grant
  const { parts, pinned, except, verbatim } = match
  if (reads && hasPart(match, reads)) return own!.pinned === '{}' || own!.pinned === pinned
  const { kind, text } = parts[0]!
  if (kind === 'exact-arguments') return pinned === exact
  if (verbatim) return kind === 'exact-command' && text === line && pinned === own?.pinned
  if (kind !== 'tool') return false
  if (hostReach || !except || !names) return hostReach === 'tool'
  const leftOut = new RegExp(except, 'u')
  return !names.some((name) => suggests(name, leftOut))
}

/** The allows that are about a call's tool, or about the declared reads of its server. */
export function allowsFor(rules: readonly Rule[], subject: RuleSubject): Rule[] {
  return rules.filter((rule) => {
    if (rule.effect !== 'allow') return false
    if (rule.toolName !== '') return applies(rule, subject)
    const isForReads = rule.match.parts.every(({ kind }) => kind === 'reads' || kind === 'read')
    return isForReads && applies(rule, { ...subject, toolName: '' })
  })
}

function takesLine({ match: { verbatim, lines } }: Rule, { line }: Grant): boolean {
  return !verbatim && (!lines || (line !== undefined && new RegExp(lines, 'u').test(line)))
}

/**
 * Several rules can cover a line between them. The newest is then the one that is named, since broad
 * ones, such as for read-only commands, are saved early.
 */
function coveringRule(allows: Rule[], grant: Grant): Rule | undefined {
  const { needs, match } = grant
  const useful = allows.filter(
    (rule) =>
      !rule.match.picked &&
      rule.match.pinned === match?.pinned &&
      needs.some((need) => covers(rule, need)) &&
      takesLine(rule, grant),
  )
  const isCovered = match && needs.every((need) => useful.some((rule) => covers(rule, need)))
  if (!isCovered) return allows.find((rule) => coversCall(rule, grant))
  const whole = useful.find((rule) => needs.every((need) => covers(rule, need)))
  return whole ?? useful.sort((a, b) => a.createdAt - b.createdAt).at(-1)
}

/** The remembered allow for a call, if any. A rule with a count answers only where no other does. */
export function findAllow(
  rules: readonly Rule[],
  subject: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined {
  const allows = allowsFor(rules, subject)
  if (!grant || allows.length === 0) return undefined
  const uncounted = allows.filter(({ times }) => times === undefined)
  return (
    coveringRule(uncounted, grant) ??
    allows.find((rule) => rule.times && coveringRule([...uncounted, rule], grant))
  )
}

/**
 * The rules that saved a part of a revoked one along with something else, each without that part.
 * A rule that has nothing else was chosen for its own sake, and stays.
 */
export function narrowedBy(revoked: Rule, rules: readonly Rule[]): Rule[] {
  return rules.flatMap((rule) => {
    const overlaps = applies(rule, revoked) || applies(revoked, rule)
    if (!overlaps) return []
    const hasSamePins = rule.match.pinned === revoked.match.pinned
    // A server's reads are covered whatever else a rule pins.
    const parts = rule.match.parts.filter(
      (part) => !((hasSamePins || part.kind === 'reads') && hasPart(revoked.match, part)),
    )
    if (parts.length === 0 || parts.length === rule.match.parts.length) return []
    return { ...rule, match: { ...rule.match, parts }, covers: coversText(parts) }
  })
}
