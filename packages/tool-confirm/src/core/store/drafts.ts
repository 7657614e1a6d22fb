import type { Draft } from '../types.ts'
import { type Entry, type StoreContext, TOPICS } from './state.ts'

/** The draft of a call on which nothing has been typed. */
export const EMPTY_DRAFT: Draft = Object.freeze({ reason: '', editing: false })

/** What the person has typed on an entry's card. */
export function readDraft({ notifier }: StoreContext, entry: Entry): Draft {
  return notifier.getState().drafts.get(entry.key) ?? EMPTY_DRAFT
}

/** Replaces or drops an entry's draft. Listeners hear of it at the next `publish`. */
export function writeDraft({ notifier }: StoreContext, entry: Entry, draft?: Draft): void {
  const { drafts } = notifier.getState()
  if (drafts.get(entry.key) === draft) return
  if (draft) drafts.set(entry.key, draft)
  else drafts.delete(entry.key)
  notifier.mark({ topics: [TOPICS.draft(entry.key)], subject: undefined })
}

/** Whether the person has begun an answer of their own. */
export function isBegun({ reason, editing }: Draft): boolean {
  return editing || reason.trim() !== ''
}
