import type { Draft } from '../types.ts'
import { type Entry, TOPICS } from './state.ts'

/** The draft of a call on which nothing has been typed. */
export const EMPTY_DRAFT: Draft = Object.freeze({ reason: '', editing: false })

/** Replaces an entry's draft. Listeners hear of it at the next `publish`. */
export function writeDraft(entry: Entry, draft: Draft): void {
  if (entry.draft === draft) return
  entry.draft = draft
  entry.context.notifier.mark({ topics: [TOPICS.draft(entry.key)], subject: undefined })
}

/** Whether the person has begun an answer of their own. */
export function isBegun({ reason, editing }: Draft): boolean {
  return editing || reason.trim() !== ''
}
