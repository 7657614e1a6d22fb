import * as v from 'valibot'
import { isClosed } from '../core/approval/claim.ts'
import { isVerdict } from '../core/approval/status.ts'
import type { GateEndpoint } from './endpoint.ts'
import { isPassing, type RequestError } from './errors.ts'
import { readEnding } from './read-approval.ts'
import { createRulesReader } from './rules-reader.ts'
import { type Ended, getFromGate, outcomeFromDecision } from './schemas.ts'
import type { Watched } from './watch-gate.ts'

export { learnAfterStop } from './after-stop.ts'
export { answerError, isPassing } from './errors.ts'
export { submitAnswer } from './submit-answer.ts'

const ruleIdsSchema = v.object({ rules: v.array(v.object({ id: v.string() })) })

const pendingIdsSchema = v.object({ pending: v.array(v.object({ approval_id: v.string() })) })

/** Those of some approvals that have stopped waiting, or all of them where a backend has no list. */
async function notWaiting(gate: GateEndpoint, ids: string[]): Promise<string[]> {
  try {
    const { pending } = await getFromGate(gate, 'pending', pendingIdsSchema, { only: 'ids' })
    const waiting = new Set(pending.map(({ approval_id }) => approval_id))
    return ids.filter((id) => !waiting.has(id))
  } catch (error) {
    if (isPassing(error) || (error as RequestError).status === 401) throw error
    return ids
  }
}

/** Makes one round of questions to the gate. It resolves with whether there is more to learn. */
export function createCheck(watched: Watched): () => Promise<boolean> {
  const { store, endpoint, openIds, approvals, onOutcome, restore } = watched
  /** The approvals of which the gate has nothing more to say. */
  let done = new Set<string>()
  const readRules = createRulesReader(ruleIdsSchema)

  async function follow(gate: GateEndpoint, approvalId: string): Promise<void> {
    // A later check starts a set of its own, and may have stopped listening for this reply.
    const doneInRound = done
    const ended = await readEnding(gate, 'approvals', approvalId).catch((error: unknown): Ended => {
      // The list has just come from this URL, so a 404 in any words says that there is no record.
      if (!restore || (error as RequestError).status !== 404) throw error
      return { approval_id: approvalId, status: 'unknown' }
    })
    if (!ended || !endpoint()) return
    const outcome = outcomeFromDecision(ended)
    if (outcome.status === 'unknown' || isClosed(outcome)) doneInRound.add(approvalId)
    onOutcome(outcome)
  }

  async function markRevoked(gate: GateEndpoint): Promise<void> {
    // Read before the list, or a rule that is newer than the list would be marked too.
    const standing = approvals().filter(({ rule }) => rule && !rule.revoked)
    if (standing.length === 0) return
    const rules = await readRules(gate)
    const kept = new Set([...rules, ...store.rules.list()].map(({ id }) => id))
    for (const approval of endpoint() ? standing : []) {
      const { scope, approvalId, status, rule } = approval
      if (!rule || kept.has(rule.id) || !isVerdict(status) || !store.get(approval)) continue
      store.openRun({ scope }).settle({ approvalId, status, rule: { ...rule, revoked: true } })
    }
  }

  return async () => {
    const gate = endpoint()
    if (!gate) return false
    await restore?.(gate)
    if (!endpoint()) return false
    const ids = openIds()
    done = new Set(ids.filter((id) => done.has(id)))
    const open = ids.filter((id) => !done.has(id))
    // With `restore`, the list has just been read.
    const toAsk = restore || open.length < 2 ? open : await notWaiting(gate, open)
    await Promise.all([...toAsk.map((id) => follow(gate, id)), markRevoked(gate)])
    return restore !== undefined || openIds().some((id) => !done.has(id))
  }
}
