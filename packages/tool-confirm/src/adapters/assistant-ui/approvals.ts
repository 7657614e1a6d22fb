import type { ToolCallMessagePart } from '@assistant-ui/react'
import type { ApprovalRequest, Choice, Outcome } from '../../core/types.ts'
import { DENY_ONCE } from '../shared/once-choices.ts'

/** A tool call that asks for permission. */
export type Asking = ToolCallMessagePart & Required<Pick<ToolCallMessagePart, 'approval'>>

/** Whether a part asks for permission. Any other `display` is a question, and the host's to draw. */
export function isAsking(part: { type: string; approval?: Asking['approval'] }): part is Asking {
  return !!part.approval && (part.approval.display ?? 'decision') === 'decision'
}

/** How the host says that the approval ended, if it has. */
export function hostOutcome({
  approval,
  result,
  isError,
  isPreliminary,
  responseDeliveryStatus,
}: Asking): Outcome | undefined {
  // The runtime still holds the answer, so no server has taken it.
  if (responseDeliveryStatus === 'queued') return undefined
  const { id: approvalId, approved, resolution, reason, optionId, isAutomatic } = approval!
  const ending = {
    approvalId,
    reason,
    choiceId: optionId,
    by: isAutomatic ? 'policy' : undefined,
  } as const
  const hasResult = result !== undefined && !isPreliminary
  if (approved === false) return { ...ending, status: 'denied' }
  if (approved)
    return {
      ...ending,
      status: 'allowed',
      ...(hasResult && { execution: isError ? 'failed' : 'done' }),
    }
  if (resolution) return { ...ending, status: resolution }
  return result === undefined ? undefined : { ...ending, status: 'unknown', confirmed: false }
}

/** The store's request for a part. A custom kind of option does not say whether it allows, so it is left out. */
export function requestFromThreadPart(part: Asking): ApprovalRequest {
  const { id: approvalId, prompt, options } = part.approval!
  const choices = options?.flatMap(({ id, kind, label, grants, description }): Choice | [] => {
    const [, effect, span] = /^(allow|reject)-(once|always)$/.exec(kind) ?? []
    if (!effect) return []
    const remember = span === 'always' ? span : undefined
    return {
      id,
      label,
      remember,
      effect: effect === 'allow' ? effect : 'deny',
      covers: grants?.join(', ') ?? description,
    }
  })
  if (choices?.every(({ effect, remember }) => effect === 'allow' || remember))
    choices.push(DENY_ONCE)
  const confirms = options?.flatMap(({ confirm }) => confirm || []) ?? []
  const warnings = confirms.flatMap((one) => (one === true ? [] : [one.title, one.description]))
  const { toolCallId, toolName, args, mcp } = part
  return {
    approvalId,
    toolCallId,
    toolName,
    server: mcp?.app?.serverId,
    args,
    message: [prompt, ...warnings].filter(Boolean).join('\n') || undefined,
    deliberate: confirms.length > 0,
    choices: options?.length ? choices : undefined,
    accepts: { reason: true },
    outcome: hostOutcome(part),
  }
}
