import type { End } from '../../client/schemas.ts'
import type { ToolPart } from '../../core/tool-part.ts'
import type { Outcome } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import type { Call } from './calls.ts'

/** Unsloth Studio ends a denied call with this text, and older releases a timed-out one too. */
const STUDIO_REFUSAL = /^\s*The\s+user\s+declined\s+to\s+run\s+this\s+tool/i

/** Wording changes between releases, so this only ever withholds a claim. It never makes one. */
const SOUNDS_UNRUN = /^[^\n]{0,120}\b(?:not\s+(?:been\s+)?(?:run|executed)|skipped)\b/i

/** What a `tool_end` frame says about the card and about the approval. */
export interface Ending {
  state: ToolPart['state']
  outcome?: Pick<Outcome, 'status' | 'execution'>
}

const RAN: Ending = { state: 'done', outcome: { status: 'allowed', execution: 'done' } }
const IN_DOUBT: Ending = { state: 'interrupted', outcome: { status: 'unknown' } }

/** Whether a result could be a server's excuse for a call that it did not run. */
export function soundsUnrun(result: unknown): boolean {
  return isText(result) && (STUDIO_REFUSAL.test(result) || SOUNDS_UNRUN.test(result))
}

/** The ending of a frame that names it, as the gate's all do. */
export function statedEnding({ status, withdrawn }: End): Ending | undefined {
  if (status === 'done' || status === 'failed') {
    return { state: status, outcome: { status: 'allowed', execution: status } }
  }
  if (withdrawn) return { state: 'not-run', outcome: { status: 'allowed', execution: 'not-run' } }
  if (status === 'denied' || status === 'expired' || status === 'cancelled') {
    return { state: 'not-run', outcome: { status } }
  }
  return undefined
}

function unaskedState(call: Call, result: unknown): ToolPart['state'] {
  if (call.part.state === 'preparing' && !result) return 'not-run'
  if (!call.mayBeSkipped || call.part.output !== undefined) return 'done'
  return call.isKnownToRun && !soundsUnrun(result) ? 'done' : 'interrupted'
}

/** The ending of a frame that does not name it, from what was posted and what was seen. */
export function inferredEnding(call: Call, { result }: End): Ending {
  const { posts, isKnownToRun, decided } = call
  if (decided && decided !== 'allowed') return { state: 'not-run' }
  if (!posts) return { state: unaskedState(call, result) }
  if (isKnownToRun) return RAN
  if (posts.taken === 'deny') return { state: 'not-run' }
  // A tool can print the refusal too, so the text alone never outweighs an allow.
  if (posts.taken || decided) return soundsUnrun(result) ? { state: 'done' } : RAN
  if (!isText(result) || !STUDIO_REFUSAL.test(result) || posts.unsure.has('allow')) return IN_DOUBT
  return { state: 'not-run', outcome: { status: posts.unsure.has('deny') ? 'denied' : 'expired' } }
}
