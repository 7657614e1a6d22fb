import { createGate, type Gate } from 'tool-confirm/server'
import { chats } from './chats.ts'
import { finishTurn } from './turn.ts'

/** A real app takes the person and their roles from its own sign-in. */
export const USER = 'local'
export const APPROVER: { user: string; roles: string[] } = {
  user: 'finance-lead',
  roles: ['finance'],
}

const shared = globalThis as { exampleGate?: Gate }

/** In memory. A real app passes `store`. */
export const gate: Gate = (shared.exampleGate ??= createGate({
  tools: { refund: { approvers: APPROVER.roles } },
  editable: true,
  // A real app sends the link by mail or Slack.
  onAsk({ session, approvalId, approvers }) {
    if (approvers) chats.get(session)?.approvalIds.push(approvalId)
  },
  // A real app hands this to its job runner, as docs/guides/second-person.md shows.
  async onAudit({ type, approver, user, session }) {
    if (type === 'decided' && approver) await finishTurn(gate, { user, session })
  },
}))
