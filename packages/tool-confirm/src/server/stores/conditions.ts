import type { Change, CommitResult } from './contract.ts'

/** What a store looks up in order to judge a change, with the user's writes locked out. */
export interface Facts {
  /** The phase of the stored record with the approval's id, or `''` if there is none. */
  phase(): string
  /** How many of the runs in `unlessStopped` were stopped. */
  stopped(): number
  /** The revision of the user's rules. */
  revision(): string
  /** How many of the user's approvals are pending. */
  pending(): number
}

/** One thing that must hold. It is plain data, so that a script in a database can check it too. */
export type Condition = { otherwise: Exclude<CommitResult, 'ok'> } & (
  { fact: 'phase' | 'revision'; equals: string } | { fact: 'stopped' | 'pending'; below: number }
)

/** The conditions of a change, in the order in which they are checked. */
export function conditionsOf(change: Change): Condition[] {
  const { approval, from = '', unlessStopped, revision, maxPending = Infinity } = change
  const conditions: Condition[] = []
  if (approval) conditions.push({ fact: 'phase', equals: from, otherwise: 'conflict' })
  if (approval && unlessStopped?.length) {
    conditions.push({ fact: 'stopped', below: 1, otherwise: 'conflict' })
  }
  if (revision !== undefined) {
    conditions.push({ fact: 'revision', equals: revision, otherwise: 'rules-changed' })
  }
  if (maxPending < Infinity) {
    conditions.push({ fact: 'pending', below: maxPending, otherwise: 'full' })
  }
  return conditions
}

/** `ok` if a change may be written, or else the result for the first condition that fails. */
export function checkConditions(change: Change, facts: Facts): CommitResult {
  const failed = conditionsOf(change).find((condition) =>
    'equals' in condition
      ? facts[condition.fact]() !== condition.equals
      : facts[condition.fact]() >= condition.below,
  )
  return failed?.otherwise ?? 'ok'
}
