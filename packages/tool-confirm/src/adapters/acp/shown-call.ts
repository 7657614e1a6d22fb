import type { ToolCall } from '../../core/types.ts'
import { describePermission } from './describe-permission.ts'
import type { AcpToolCall } from './protocol.ts'
import { trackCalls } from './tool-calls.ts'

/** The name and arguments that an approval would have, for the card of a call that never asks. */
export function shownCall(toolCall: AcpToolCall): Pick<ToolCall, 'toolName' | 'args'> {
  const known = trackCalls()('', toolCall, 'tool_call')
  const { toolName, args } = describePermission({ sessionId: '', options: [], toolCall }, known)
  return { toolName, args }
}
