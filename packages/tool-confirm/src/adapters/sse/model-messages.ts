import { type Claim, claimOf, WAITS_FOR_APPROVER } from '../../core/approval/claim.ts'
import type { ToolPart } from '../../core/tool-part.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Approval } from '../../core/types.ts'
import type { SseMessage } from './messages.ts'

const NO_RESULT = 'The call ended with no result.'
const NO_RESULT_UNSURE = `${NO_RESULT} It is not known whether the tool ran.`
const NO_RESULT_MAY_HAVE_RUN = `${NO_RESULT} The tool may have run.`

/** What the model is told in place of a result that never arrived. */
const STAND_INS: Record<Claim, string> = {
  waiting: NO_RESULT_UNSURE,
  'ended-here': NO_RESULT_UNSURE,
  'may-have-run': NO_RESULT_MAY_HAVE_RUN,
  allowed: NO_RESULT_MAY_HAVE_RUN,
  running: NO_RESULT_MAY_HAVE_RUN,
  'not-run': `${NO_RESULT} The tool did not run.`,
  done: 'The tool ran, but its result did not arrive.',
  failed: 'The tool ran and failed, but its error did not arrive.',
}

/** The arguments that ran, or else those that were asked for. */
function argumentsText(part: ToolPart, approval: Approval | undefined): string {
  if (approval?.editedArgs !== undefined) return JSON.stringify(approval.editedArgs)
  return part.exactArgs ?? JSON.stringify(part.args ?? {})
}

/** A message as OpenAI-style history. Every call gets a result, which those APIs insist on. */
export function toModelMessages(
  { id: scope, role, parts }: SseMessage,
  store: ConfirmationStore,
): object[] {
  return parts.flatMap((part): object[] => {
    if (part.type === 'text') return [{ role, content: part.text }]
    const { toolCallId: id, toolName: name, approvalId } = part
    const approval = approvalId ? store.get({ scope, approvalId }) : undefined
    const unasked = part.state === 'not-run' ? 'not-run' : 'may-have-run'
    const claim = approval ? claimOf(approval) : unasked
    const waits = claim === 'waiting' && approval?.approvers
    const { result = waits ? WAITS_FOR_APPROVER : STAND_INS[claim] } = part
    const call = {
      id,
      type: 'function',
      function: { name, arguments: argumentsText(part, approval) },
    }
    const content = typeof result === 'string' ? result : JSON.stringify(result)
    return [
      { role, content: '', tool_calls: [call] },
      { role: 'tool', tool_call_id: id, content },
    ]
  })
}

/** The body of the request that starts a turn. */
export function chatRequest(messages: object[], session: string, scope: string): object {
  return {
    messages,
    stream: true,
    session_id: session,
    scope,
    confirm_tool_calls: true,
    // Without a mode, Unsloth Studio asks only about the calls that it judges risky.
    permission_mode: 'ask',
  }
}
