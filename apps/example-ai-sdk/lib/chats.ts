import type { UIMessage } from 'ai'

/** One chat's history, what its tools have done, and its calls for a second person. */
export interface Saved {
  messages: UIMessage[]
  outbox: { to: string; subject: string }[]
  approvalIds: string[]
}

// Next.js loads a module once for each bundle, and pages and routes must see the same state.
const shared = globalThis as { exampleChats?: Map<string, Saved> }

/** Every chat, in memory. A real app saves them. */
export const chats: Map<string, Saved> = (shared.exampleChats ??= new Map())
