import type { UIMessage } from 'ai'
import { createGate, type Gate } from 'tool-confirm/server'

/** A real app takes the user from its own sign-in. */
export const USER = 'local'

/** One chat's history, and the emails that its tool has sent. */
export interface Saved {
  messages: UIMessage[]
  outbox: { to: string; subject: string }[]
}

// Next.js loads a module once for each bundle, and pages and routes must see the same state.
const shared = globalThis as { example?: { gate: Gate; chats: Map<string, Saved> } }

/** The gate and the chats, both in memory. A real app passes `store` to the one and saves the other. */
export const { gate, chats } = (shared.example ??= {
  gate: createGate({ editable: true }),
  chats: new Map<string, Saved>(),
})
