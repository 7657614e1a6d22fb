import type { Execution, Outcome } from '../types.ts'
import { withoutUndefined } from '../values.ts'

/** An execution only moves up this order, so that a late report never hides that a tool ran. */
const EXECUTION_ORDER: (Execution | undefined)[] = [
  undefined,
  'running',
  'not-run',
  'failed',
  'done',
]

/** Whether an outcome is the server's word, and not a guess. */
export function isConfirmed(outcome: Outcome | undefined): boolean {
  return outcome !== undefined && outcome.status !== 'unknown' && outcome.confirmed !== false
}

function rank({ execution }: Outcome): number {
  return EXECUTION_ORDER.indexOf(execution)
}

/** Two reports of one ending. The first stands, and the second fills its gaps and adds its news. */
export function mergeWords(first: Outcome, second: Outcome): Outcome {
  const rule = first.rule ?? second.rule
  const isRevoked = second.rule?.revoked && second.rule.id === rule?.id
  return {
    ...second,
    ...withoutUndefined(first),
    rule: rule && isRevoked ? { ...rule, revoked: true } : rule,
    choiceId: first.choiceId ?? second.choiceId,
    execution: (rank(second) > rank(first) ? second : first).execution,
  }
}

/** An outcome that stays true if nothing more is heard. Only an open stream vouches for "running". */
export function lasting(outcome: Outcome): Outcome {
  return outcome.execution === 'running' ? { ...outcome, execution: undefined } : outcome
}
