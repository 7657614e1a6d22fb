import type { Change, RunKey } from './contract.ts'

/** Whether a change stores a new approval that waits. */
export function beginsWait({ approval, from }: Change): boolean {
  return approval?.phase === 'pending' && from !== 'pending'
}

/** Whether a change takes an approval out of `pending`. */
export function endsWait({ approval, from }: Change): boolean {
  return from === 'pending' && approval !== undefined && approval.phase !== 'pending'
}

/** Whether a change adds or drops a rule. */
export function changesRules({ addRule, dropRules = [] }: Change): boolean {
  return addRule !== undefined || dropRules.length > 0
}

/** The runs whose Stop keeps a change from being written. */
export function runsOf({ user, approval, unlessStopped = [] }: Change): RunKey[] {
  return approval ? unlessStopped.map((scope) => ({ user, session: approval.session, scope })) : []
}
