import type { RuleBook } from './local-rules.ts'
import type { ConfirmationStoreOptions } from './store-api.ts'
import { isOpen, type State } from './transition.ts'
import type { Approval, Outcome, Rule, Send } from './types.ts'

/** The store, as its batches see it. */
export interface Owner extends ConfirmationStoreOptions {
  rules: RuleBook
  entries: () => Entry[]
  /** The entries that have changed since listeners were last told. */
  touched: Set<Entry>
  /** Tells listeners about them. */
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
export interface Entry {
  request: Omit<Approval, 'status'>
  state: State
  batch: Batch
  /** The request brought no choices, so the store keeps its rules. */
  local: boolean
  /** The rule that the chosen answer saves if it wins. */
  draft?: Rule
  /** The batch member whose remembering choice staged this one. */
  leader?: Entry
  onFinal: (() => void)[]
  view?: Approval
}

/** Marks an entry as changed. */
export function touch(entry: Entry): void {
  entry.view = undefined
  entry.batch.owner.touched.add(entry)
}

/** An entry as users see it. A click is reported only while it is on its way, or once it has won. */
export function viewOf(entry: Entry): Approval {
  const { request, state, batch, local, draft } = entry
  const { status, answer, won, word, error, lost } = state
  if (isOpen(status)) {
    return {
      ...request,
      ...(status !== 'pending' && answer),
      ...(status === 'staged' && {
        waitingFor: batch.waitingFor,
        showsRetry: batch.failed === entry,
      }),
      status,
      error,
      lost,
    }
  }
  const mine = won ? answer : undefined
  const saved = mine && local && draft ? { id: draft.id, covers: draft.covers } : undefined
  return {
    ...request,
    status,
    choice: mine?.choice ?? request.choices.find(({ id }) => id === word?.choiceId),
    by: mine?.by ?? word?.by,
    reason: word?.reason ?? mine?.reason,
    rule: word?.rule ?? mine?.rule ?? saved,
    editedArgs: word?.editedArgs === undefined ? mine?.editedArgs : word.editedArgs,
  }
}

/** How an entry ended, without the fields that it has no value for. */
export function outcomeOf(entry: Entry): Outcome {
  const { approvalId, status, by, reason, rule, editedArgs } = viewOf(entry)
  const fields = Object.entries({ approvalId, status, by, reason, rule, editedArgs })
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as unknown as Outcome
}
