import { createMockBackend } from 'mock-agent'
import { APPROVER } from 'mock-agent/users'
import { createGate, type Gate } from 'tool-confirm/server'
import type { Server } from './servers.ts'

const ASKER = { user: 'support-agent', session: 'chat' }
const roles = ['finance']
let oldest: { gate: Gate; approvalId: string } | undefined

/** A real gate at which some refunds wait, and to which the reader is signed in for finance. */
export function gateWithRefunds(count: number): () => Promise<Server> {
  return async () => {
    const { gate, fetch } = createMockBackend({ authenticate: () => ({ user: APPROVER, roles }) })
    const run = gate.openRun(ASKER)
    for (let number = 1; number <= count; number++) {
      const args = { order: `A-${1000 + number}`, amount: `${number * 49}.00 EUR` }
      const { approvalId } = await run.request({ toolName: 'refund', args })
      if (number === 1) oldest = { gate, approvalId }
      // Calls of one millisecond have no order in the inbox.
      await new Promise((resolve) => setTimeout(resolve, 2))
    }
    return fetch
  }
}

/** Another approver denies the oldest refund of the latest gate. */
export async function decideElsewhere(): Promise<void> {
  const actor = { user: 'controller', roles }
  await oldest?.gate.resolve({
    ...ASKER,
    approvalId: oldest.approvalId,
    decision: 'deny_once',
    actor,
  })
  // As when the tab is shown again, the inbox reads its list without waiting for the next poll.
  dispatchEvent(new Event('visibilitychange'))
}

/** What has become of a refund before the story begins. */
export type Fate =
  | 'waits'
  | 'own'
  | 'not-yet'
  | 'ran'
  | 'failed'
  | 'may-have-run'
  | 'denied'
  | 'withdrawn'
  | 'expired'

/** The id by which a story links to its first refund, whose real one is random. */
export const LINKED_ID = 'id-from-the-link'

async function addRefund(gate: Gate, fate: Fate, number: number): Promise<string> {
  const asker = fate === 'own' ? { ...ASKER, user: APPROVER } : ASKER
  const run = gate.openRun({ ...asker, timeoutMs: fate === 'expired' ? 1 : undefined })
  const args = { order: `A-${1000 + number}`, amount: `${number * 49}.00 EUR` }
  const call = { toolName: 'refund', args }
  const actor = { user: APPROVER, roles }
  // An agent that runs its tools itself may never say how one ended.
  const permit = fate === 'may-have-run' ? run.authorize(call) : undefined
  const requested = permit ? undefined : await run.request(call)
  await new Promise((resolve) => setTimeout(resolve, 2))
  let approvalId = requested?.approvalId
  while (!approvalId) {
    await new Promise((resolve) => setTimeout(resolve, 2))
    const { calls } = await gate.inbox(actor)
    approvalId = calls.find(({ requested: isRequested }) => !isRequested)?.approval_id
  }
  const key = { ...asker, approvalId }
  if (fate === 'expired') await gate.getApproval(key)
  else if (fate === 'withdrawn') await gate.resolve({ ...key, decision: 'deny' })
  else if (fate === 'denied') {
    await gate.resolve({ ...key, actor, decision: 'deny', reason: 'Refunded last week.' })
  } else if (fate !== 'waits' && fate !== 'own')
    await gate.resolve({ ...key, actor, decision: 'allow' })
  if (fate === 'ran') await run.consume({ approvalId, ...call }, () => 'Refunded')
  if (fate === 'failed')
    await run.consume({ approvalId, ...call }, () =>
      Promise.reject(new Error('A simulated failure')),
    )
  await permit
  return approvalId
}

/** A real gate with a refund for each fate, to which the reader is signed in for finance. */
export function gateWithFates(...fates: Fate[]): () => Promise<Server> {
  return async () => {
    const gate = createGate({ tools: { refund: { approvers: roles } }, summarize: true })
    const handle = gate.handler({ authenticate: () => ({ user: APPROVER, roles }) })
    const ids: string[] = []
    for (const fate of fates) ids.push(await addRefund(gate, fate, ids.length + 1))
    return (request) => {
      const isLink = request.url.endsWith(LINKED_ID) && ids[0]
      return handle(isLink ? new Request(request.url.replace(LINKED_ID, ids[0]!)) : request)
    }
  }
}
