import type { CallRef } from '../types.ts'

/** One string for a call. JSON keeps the parts apart, whatever characters they hold. */
export function callKey({ scope, approvalId, toolCallId, occurrence }: CallRef): string {
  return JSON.stringify(approvalId ? [scope, approvalId] : [scope, toolCallId, occurrence ?? 0])
}
