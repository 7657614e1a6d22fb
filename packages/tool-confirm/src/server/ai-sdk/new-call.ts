import { because } from '../../core/why.ts'
import type { ApprovalState } from '../types.ts'
import { declarationOf } from './declaration.ts'
import { OVERTAKEN } from './earlier-turns.ts'
import { denialIn, type Stance } from './host-policy.ts'
import { type Call, refused, type Ticket, type Turn } from './turn.ts'

/** No card can show a call inside a tool, outside the SDK's steps, or without the transform. */
export type Unseen = 'nested' | 'indirect' | 'unheard'

const NESTED = because(
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.',
)

const UNHEARD =
  'withGate: a call needs approval, but the options went where experimental_transform is ignored, so no card could answer it. Give them to streamText, or use gatedAgent in place of ToolLoopAgent.'

async function request(turn: Turn, call: Call, stance: Stance): Promise<ApprovalState> {
  const { toolName, toolCallId, input: args } = call
  const { run, tools, history, isOvertaken } = turn
  const cause = isOvertaken ? OVERTAKEN : denialIn(stance)
  if (cause) return refused(cause)
  const ask = stance.type === 'user-approval'
  const message = ask ? stance.reason : undefined
  const found = await declarationOf(tools[toolName]!)
  return run.request({ toolName, toolCallId, args, ask, message, found, turn: history.turns })
}

/** Puts a new call before the gate. One that would wait where no card can show is ended at once. */
export async function admitCall(
  turn: Turn,
  call: Call,
  stance: Stance,
  unseen?: Unseen,
): Promise<Ticket> {
  const { gate, who, tools, traits } = turn
  let state = await request(turn, call, stance)
  if (state.status === 'pending' && unseen) {
    const { approvalId } = state
    await gate.cancel({ ...who, approvalId, why: unseen === 'nested' ? NESTED : undefined })
    if (unseen === 'unheard') throw new TypeError(UNHEARD)
    if (unseen === 'indirect') {
      throw new Error(
        `${call.toolName} did not run. It needs approval, so it must be called directly.`,
      )
    }
    state = refused(NESTED, approvalId)
  }
  const dynamic = tools[call.toolName]!.type === 'dynamic' || undefined
  const canRestate = state.accepts?.editedArgs || !traits.keepsSignature
  return { call: { ...call, approved: true, dynamic, canRestate }, state }
}
