import type { ConsumeResult, Gate } from 'tool-confirm/server'
import { type Execution, hasApprovers, tools } from './tools.ts'
import type { KeptTurn, LeftCall, Transcripts } from './transcripts.ts'
import { type CallResult, reportOf, textFrame } from './turn.ts'

type Left = Pick<KeptTurn, 'user' | 'session' | 'scope'> & Omit<LeftCall, 'success'>

/** What the model learns of a call, from this attempt at it or from an earlier one. */
function resultOf(consumed: ConsumeResult): CallResult | undefined {
  const result = consumed.status === 'already-ran' ? consumed.result : consumed
  if (result?.status === 'done') return { status: 'done', text: String(result.value) }
  if (result?.status === 'failed') return { status: 'failed', text: 'The tool failed.' }
  return result?.uncertain ? undefined : result && { status: result.status, text: result.message }
}

/**
 * Makes the job that runs what a second person has allowed, and ends the turns that waited for it.
 * It may be started at any time and any number of times, since the gate lets each call run once.
 */
export function createJob(
  gate: Gate,
  transcripts: Transcripts,
  onExecute: (execution: Omit<Execution, 'id' | 'at'>) => void,
): () => Promise<void> {
  function consume(call: Left): Promise<ConsumeResult> {
    const { user, session, scope, approvalId, toolName, server, args } = call
    const run = gate.openRun({ user, session, scope })
    return run.consume({ approvalId, toolName, server, args }, (allowed) => {
      onExecute({ session, toolName, server, args: allowed })
      return tools.get(toolName)!.run(allowed as Record<string, unknown>)
    })
  }

  async function finish(turn: KeptTurn): Promise<void> {
    const { user, session, scope } = turn
    const { success, ...call } = turn.leftCall!
    const { approvalId: approval_id, toolName: tool_name } = call
    const state = await gate.getApproval({ user, session, approvalId: approval_id })
    if (state?.status === 'pending' || (state?.outcome === 'started' && !state.unattended)) return
    const result = state && resultOf(await consume({ user, session, scope, ...call }))
    if (!state || state.unattended) {
      const doubt = textFrame('I cannot tell whether that ran. Please check before you ask again.')
      return transcripts.end(turn, [doubt])
    }
    if (!result) return
    const { status, by, approver, reason, why, decision, outcome } = state
    const withdrawn = outcome === 'withdrawn'
    transcripts.end(turn, [
      { type: 'tool_decision', approval_id, status, by, approver, reason, why, decision },
      {
        type: 'tool_end',
        approval_id,
        tool_name,
        status: result.status,
        result: result.text,
        withdrawn,
      },
      textFrame(reportOf(result, success)),
    ])
  }

  async function sweep(): Promise<void> {
    const { calls } = await gate.listAllowed({ limit: 100 })
    for (const call of calls) if (hasApprovers(call.toolName)) await consume(call)
    for (const turn of transcripts.waiting()) await finish(turn)
  }

  let last = Promise.resolve()
  return () => (last = last.then(sweep).catch((error) => console.warn('The job failed.', error)))
}
