import * as v from 'valibot'
import { lasting } from '../core/approval/word.ts'
import type { ApprovalRequest } from '../core/types.ts'
import type { GateEndpoint } from './endpoint.ts'
import { isPassing } from './errors.ts'
import { readEnding, repliedEnding } from './read-approval.ts'
import { getFromGate, maybe, outcomeFromDecision } from './schemas.ts'
import type { Heard, StopListener, StopTarget } from './stop-run.ts'

const eventSchema = v.object({
  type: v.string(),
  at: v.number(),
  approvalId: v.string(),
  session: v.string(),
  scope: v.string(),
  toolName: v.string(),
  server: maybe(v.string()),
  summary: maybe(v.string()),
})

const logSchema = v.object({ events: v.array(eventSchema), next: maybe(v.string()) })

type LogEvent = v.InferOutput<typeof eventSchema>

/** A server of the host's own may lack a route. Only a fault that can pass is worth another try. */
function unlessPassing(error: unknown): undefined {
  if (isPassing(error)) throw error
}

/** The audit log, newest first, as far back as a time on this page's clock. */
async function readLogSince(endpoint: GateEndpoint, since: number): Promise<LogEvent[]> {
  const events: LogEvent[] = []
  let cursor: string | undefined
  for (;;) {
    const page = await getFromGate(endpoint, 'audit', logSchema, { cursor })
    events.push(...page.events)
    cursor = page.next
    if (!cursor || page.events.length === 0) return events
    // The two clocks may differ, so only spans of time are compared.
    if (events[0]!.at - events.at(-1)!.at > Date.now() - since) return events
  }
}

async function readUnseen(endpoint: GateEndpoint, target: StopTarget): Promise<ApprovalRequest[]> {
  const { scope, session, approvalIds, seenIds = [], since = Date.now() } = target
  const seen = new Set([...approvalIds, ...seenIds])
  const started = (await readLogSince(endpoint, since))
    .filter((event) => event.type === 'execution_started' && !seen.has(event.approvalId))
    .filter((event) => event.scope === scope && event.session === session)
  return Promise.all(
    started.reverse().map(async ({ approvalId, toolName, server, summary }) => {
      const ended = await readEnding(endpoint, 'approvals', approvalId, { session_id: session })
      const outcome = ended ? lasting(outcomeFromDecision(ended)) : ({ status: 'unknown' } as const)
      // The gate keeps no arguments of a call that has ended.
      const args = undefined
      return { approvalId, toolName, server, args, message: summary, choices: [], outcome }
    }),
  )
}

/** Once a server has heard a Stop: reports how the calls ended, and those that the page never saw. */
export async function learnAfterStop(
  endpoint: GateEndpoint,
  target: StopTarget,
  { cancelled, replies }: Heard,
  { onOutcome, onUnseen }: StopListener,
): Promise<void> {
  const query = { session_id: target.session }
  async function learnEnding(approvalId: string): Promise<void> {
    const reply = replies?.get(approvalId)
    const ended = reply
      ? repliedEnding(reply, approvalId)
      : await readEnding(endpoint, 'approvals', approvalId, query).catch(unlessPassing)
    if (ended) onOutcome(lasting(outcomeFromDecision(ended)))
  }

  await Promise.all(target.approvalIds.filter((id) => !cancelled.includes(id)).map(learnEnding))
  if (replies || !onUnseen) return
  const unseen = await readUnseen(endpoint, target).catch(unlessPassing)
  if (unseen) await onUnseen(unseen)
}
