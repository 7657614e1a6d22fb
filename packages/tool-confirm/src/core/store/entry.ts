import type { RuleBook } from '../rules/local-rules.ts'
import type { Grant } from '../rules/grants.ts'
import type { ConfirmationStoreOptions } from './store-api.ts'
import { isOpen, type State } from '../approval/status.ts'
import type { Approval, Outcome, Rule, Send } from '../types.ts'

/** The store, as its entries see it. */
export interface Owner extends ConfirmationStoreOptions, RuleBook {
  entries: () => Entry[]
  /** Marks an entry as changed. */
  touch: (entry: Entry) => void
  /** Tells listeners about the entries that have changed. */
  publish: () => void
}

/** Approvals that are answered together. */
export interface Batch {
  owner: Owner
  members: Entry[]
  send: Send
  /** How many members are still pending. */
  waitingFor?: number
  /** The first staged member that has an error. */
  failed?: Entry
}

/** The store's record of one approval. */
export interface Entry extends State {
  request: Omit<Approval, 'status'>
  batch: Batch
  /** The keys under which cards find it. */
  keys: string[]
  /** The request brought no choices, so the store keeps its rules. */
  local: boolean
  /** What its remembering allow covers, if the store can tell. */
  grant: Grant | undefined
  /** The rule that the chosen answer saves if it wins. */
  draft?: Rule
  /** The batch member whose remembering choice staged this one. */
  leader?: Entry
  onFinal: (() => void)[]
  view?: Approval
}

/** A click is reported only while it is on its way, or once it has won. */
const progressOf = (entry: Entry): Partial<Approval> => {
  const { request, batch, local, draft, status, answer, won, word, error, lost } = entry
  if (isOpen(status)) {
    return {
      ...(status !== 'pending' && answer),
      ...(status === 'staged' && {
        waitingFor: batch.waitingFor,
        showsRetry: batch.failed === entry,
      }),
      error,
      lost,
    }
  }
  const mine: Partial<Approval> = won ? answer! : {}
  const saved = won && local ? draft && { id: draft.id, covers: draft.covers } : undefined
  const { choiceId, by, reason, rule, editedArgs = mine.editedArgs } = word ?? {}
  return {
    choice: mine.choice ?? request.choices.find(({ id }) => id === choiceId),
    by: mine.by ?? by,
    reason: reason ?? mine.reason,
    rule: rule ?? mine.rule ?? saved,
    editedArgs,
  }
}

/** An entry as users see it: the same object until the entry is touched. */
export const viewOf = (entry: Entry): Approval =>
  (entry.view ??= { ...entry.request, ...progressOf(entry), status: entry.status })

/** How an entry ended. */
export const outcomeOf = (entry: Entry): Outcome => {
  const { approvalId, status, by, reason, rule, editedArgs } = viewOf(entry)
  return { approvalId, status: status as Outcome['status'], by, reason, rule, editedArgs }
}
