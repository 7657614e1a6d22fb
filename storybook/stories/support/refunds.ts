import { createMockBackend } from 'mock-agent'
import { APPROVER } from 'mock-agent/users'
import type { Gate } from 'tool-confirm/server'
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
