import { narrowedBy } from '../../core/rules/matcher.ts'
import type { Rule } from '../../core/types.ts'
import { revokedEvent } from '../ledger/audit.ts'
import { digestOf } from '../ledger/snapshot.ts'
import type { GateContext } from '../runtime/context.ts'

/** A rule can lapse with no new revision, so a tag is checked against the rules after this long. */
const TRUST_MS = 60_000

/** The reply to `GET rules`. Its `tag` is the next request's `known`. An empty list needs none. */
type RulesReply = { tag?: string } & ({ rules: Rule[] } | { unchanged: true })

/** A user's rules, unless they are still those that the tag `known` was given with. */
export async function readChangedRules(
  { ledger }: GateContext,
  user: string,
  known = '',
): Promise<RulesReply> {
  const [checkedAt, knownRevision, knownRules] = known.split('.')
  const revisionTag = (revision: string): string => digestOf(JSON.stringify([user, revision]))
  if (Math.abs(Date.now() - Number(checkedAt)) < TRUST_MS) {
    // No rule has an empty id, so this reads only the revision.
    const { revision } = await ledger.rules({ user, ruleId: '' })
    if (knownRevision === revisionTag(revision)) return { unchanged: true, tag: known }
  }
  const { rules, revision } = await ledger.rules({ user })
  if (rules.length === 0) return { rules }
  const rulesTag = digestOf(JSON.stringify(rules))
  const tag = [Date.now(), revisionTag(revision), rulesTag].join('.')
  return rulesTag === knownRules ? { unchanged: true, tag } : { rules, tag }
}

/** Drops a rule. Resolves with whether the user had it. */
export async function revokeRule(
  { ledger }: GateContext,
  user: string,
  ruleId: string,
): Promise<boolean> {
  const findIn = (rules: Rule[]): Rule | undefined => rules.find(({ id }) => id === ruleId)
  const revoked = findIn((await ledger.rules({ user, ruleId })).rules)
  if (!revoked) return false
  const { session, toolName } = revoked
  // First its parts go out of the other rules that saved them too, one rule at a time.
  let mayBeShared = true
  while (mayBeShared) {
    mayBeShared = await ledger.changeRules({ user, session, toolName }, (rules) => {
      const [addRule] = narrowedBy(revoked, rules)
      return addRule && { addRule }
    })
  }
  return ledger.changeRules({ user, ruleId }, (rules) => {
    const rule = findIn(rules)
    return rule && { dropRules: [rule], events: [revokedEvent(user, rule)] }
  })
}
