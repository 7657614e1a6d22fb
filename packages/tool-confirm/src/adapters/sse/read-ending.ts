import type { ToolPart } from '../../core/protocol/tool-part.ts'
import type { FinalStatus } from '../../core/types.ts'
import type { Call } from './calls.ts'

/** Unsloth Studio ends a call with this text for a denial, a timeout and a cancellation alike. */
const STUDIO_REFUSAL = /^\s*The\s+user\s+declined\s+to\s+run\s+this\s+tool/i

/** What a `tool_end` frame says about the card and about the approval. */
export interface Ending {
  state: ToolPart['state']
  status?: FinalStatus
}

/** Reads a `tool_end` frame. Without a `status` in it, goes by its text and by what was posted. */
export function readEnding(
  { part, posts }: Call,
  { status, result, withdrawn }: { status?: string; result?: unknown; withdrawn?: boolean },
): Ending {
  if (status === 'done' || status === 'failed') return { state: status, status: 'allowed' }
  if (withdrawn) return { state: 'not-run', status: 'allowed' }
  if (status === 'denied' || status === 'expired' || status === 'cancelled') {
    return { state: 'not-run', status }
  }
  if (!posts) return { state: part.state === 'preparing' && !result ? 'not-run' : 'done' }
  // A tool can print the refusal too, so the text alone never outweighs an allow.
  if (posts.taken) return { state: posts.taken === 'allow' ? 'done' : 'not-run' }
  if (typeof result !== 'string' || !STUDIO_REFUSAL.test(result)) {
    return { state: 'done', status: 'allowed' }
  }
  if (posts.unsure.has('allow')) return { state: 'interrupted', status: 'unknown' }
  return { state: 'not-run', status: posts.unsure.has('deny') ? 'denied' : 'expired' }
}
