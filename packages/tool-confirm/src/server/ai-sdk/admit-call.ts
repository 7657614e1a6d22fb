import { because } from '../../core/why.ts'
import type { ApprovalState } from '../types.ts'
import { declarationOf } from './declaration.ts'
import { denialOf, own, type Stance } from './host-policy.ts'
import { type Call, refused, type Turn } from './ticket.ts'
import { OVERTAKEN } from './turns.ts'

const NESTED = because(
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.',
)

const UNHEARD =
  'withGate: a call needs approval, but the options went where experimental_transform is ignored, so no card could answer it. Give them to streamText, or use gatedAgent in place of ToolLoopAgent.'

/** Puts a new call before the gate. One that would wait where no card can show is ended at once. */
export async function admitCall(
  { gate, run, who, tools, number: turn, isOvertaken }: Turn,
  { toolName, toolCallId, input: args }: Call,
  stance: Stance,
  place: { isNested: boolean; isHeard: boolean },
): Promise<ApprovalState> {
  if (isOvertaken) return refused(crypto.randomUUID(), OVERTAKEN)
  if (stance.type === 'denied') return refused(crypto.randomUUID(), denialOf(stance))
  const ask = stance.type === 'user-approval'
  const message = ask ? stance.reason : undefined
  const found = await declarationOf(own(tools, toolName))
  const state = await run.request({ toolName, toolCallId, args, ask, message, found, turn })
  if (state.status !== 'pending' || (place.isHeard && !place.isNested)) return state
  await gate.cancel({
    user: who.user,
    session: who.session,
    approvalId: state.approvalId,
    why: place.isNested ? NESTED : undefined,
  })
  if (place.isNested) return refused(state.approvalId, NESTED)
  throw new TypeError(UNHEARD)
}
