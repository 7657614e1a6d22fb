import type { Rule } from '../../core/types.ts'
import { currentRule } from './codec.ts'
import type { Change, CommitResult, RunKey } from './contract.ts'

/** Whether a change stores a new approval that waits. */
export function beginsWait({ approval, from }: Change): boolean {
  return approval?.phase === 'pending' && from !== 'pending'
}

/** Whether a change takes an approval out of `pending`. */
export function endsWait({ approval, from }: Change): boolean {
  return from === 'pending' && approval !== undefined && approval.phase !== 'pending'
}

/** The runs whose Stop keeps a change from being written. */
export function runsOf({ user, approval, unlessStopped = [] }: Change): RunKey[] {
  return approval ? unlessStopped.map((scope) => ({ user, session: approval.session, scope })) : []
}

/** What a change does to its user's rules. */
export interface RuleEdit {
  /** The ids to remove first, that of `add` among them. */
  drop: string[]
  add?: Rule
  /** Tells this edit from every other. */
  stamp: string
}

/** What a change does to rules, if anything. Throws if it would add a damaged one. */
export function ruleEditOf({ addRule, dropRules = [] }: Change): RuleEdit | undefined {
  if (!addRule && dropRules.length === 0) return undefined
  const add = addRule && currentRule(addRule)
  const drop = [...dropRules, ...(add ? [add] : [])].map(({ id }) => id)
  return { drop, add, stamp: crypto.randomUUID() }
}

/** The length of a stamp. */
export const STAMP_LENGTH = 36

/**
 * The revision after an edit: the stamp before it, and its own. So a writer can work out the new
 * revision from the one that it knew, and is wrong only if another edit came between.
 */
export function nextRevision(revision: string, { stamp }: RuleEdit): string {
  return revision.slice(-STAMP_LENGTH) + stamp
}

/** What a store looks up in order to judge a change, with the user's writes locked out. */
export interface Facts {
  phase(id: string): string | undefined
  isStopped(run: RunKey): boolean
  revision(user: string): string
  pending(user: string): number
}

/** `ok` if a change may be written, or else the result for the first condition that fails. */
export function checkConditions(change: Change, facts: Facts): CommitResult {
  const { user, approval, from, revision, maxPending } = change
  if (approval && facts.phase(approval.id) !== from) return 'conflict'
  if (runsOf(change).some((run) => facts.isStopped(run))) return 'conflict'
  if (revision !== undefined && facts.revision(user) !== revision) return 'rules-changed'
  return maxPending !== undefined && facts.pending(user) >= maxPending ? 'full' : 'ok'
}
