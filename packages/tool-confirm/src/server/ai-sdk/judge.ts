import type { ApprovalKey, ApprovalState } from '../types.ts'
import type { PostedAnswer, Judge } from './history.ts'
import { denialOf, type Stance } from './host-policy.ts'
import { type Call, refused, type Turn } from './ticket.ts'

const NO_RECORD = 'The server has no record of this approval.'

const AFTER_ALLOW = {
  unused: 'The call was allowed, but the turn ended first, so the tool did not run.',
  started: 'This call was allowed and started. Its outcome is not known.',
  done: 'This call was allowed and already ran. Its result did not reach this chat.',
  failed: 'This call was allowed, and already ran and failed.',
}

/** The SDK's own yes or no decides. The note only picks among the choices that agree with it. */
function postedDecision({ response, note }: PostedAnswer): string {
  const effect = response.approved === true ? 'allow' : 'deny'
  const chosen = note?.answer
  return typeof chosen === 'string' && chosen.startsWith(`${effect}_`) ? chosen : `${effect}_once`
}

/** Settles the answers in a posted history with the gate. */
export function createJudge(
  { gate, run, user, session }: Turn,
  isGated: Judge['isGated'],
  stanceOn: (call: Call) => Promise<Stance>,
): Judge {
  const approvalKeyOf = ({ response }: PostedAnswer): ApprovalKey => ({
    user,
    session,
    approvalId: response.approvalId,
  })

  // A run lasts one request, so it must be shown a denial to count it towards "asked before".
  async function count({ call }: PostedAnswer, state: ApprovalState | undefined): Promise<void> {
    if (state?.status !== 'denied') return
    const { toolName, input: args } = call
    await run.consume({ approvalId: state.approvalId, toolName, args }, () => {})
  }

  // A rule saved in another chat may have allowed the call since. It must not run because of a Deny.
  async function lookUp(claim: PostedAnswer): Promise<ApprovalState | undefined> {
    const key = approvalKeyOf(claim)
    const state = await gate.getApproval(key)
    if (claim.response.approved || state?.status !== 'allowed' || state.by !== 'rule') return state
    const stopped = gate.openRun({ user, session, signal: AbortSignal.abort() })
    const { toolName, input: args } = claim.call
    await stopped.consume({ approvalId: key.approvalId, toolName, args }, () => {})
    return gate.getApproval(key)
  }

  async function decide(claim: PostedAnswer): Promise<ApprovalState> {
    const { call, note, response } = claim
    const key = approvalKeyOf(claim)
    const { approvalId } = key
    const { error } = await (note?.answer === null
      ? gate.cancel(key)
      : gate.resolve({
          ...key,
          decision: postedDecision(claim),
          reason: response.reason,
          call: { toolName: call.toolName, args: call.input },
        }))
    const state = await lookUp(claim)
    if (!state) {
      const message = `${NO_RECORD} The tool did not run now. Whether it ran earlier is not known.`
      return { approvalId, status: 'cancelled', choices: [], reason: NO_RECORD, message }
    }
    if (state.status === 'pending') return refused(approvalId, error ?? 'It was not answered.')
    if (state.outcome === 'withdrawn') {
      return { approvalId, status: 'cancelled', by: 'policy', choices: [], message: state.message }
    }
    await count(claim, state)
    if (state.status !== 'allowed' || state.outcome || error) return state
    const stance = await stanceOn(call)
    return stance.type === 'denied' ? refused(approvalId, denialOf(stance)) : state
  }

  async function close(claim: PostedAnswer): Promise<string | undefined> {
    await gate.cancel(approvalKeyOf(claim))
    const state = await lookUp(claim)
    if (!state || state.message || state.outcome === 'withdrawn') return state?.message
    return AFTER_ALLOW[state.outcome ?? 'unused']
  }

  const recall = async (claim: PostedAnswer): Promise<void> =>
    count(claim, await gate.getApproval(approvalKeyOf(claim)))

  return { isGated, decide, close, recall }
}
