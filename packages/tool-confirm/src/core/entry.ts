import { isOpen, type State } from './transition.ts'
import type { Approval, Outcome, Rule, Send } from './types.ts'

/** Approvals that are answered together. */
export interface Batch {
  members: Entry[]
  send: Send
  /** How many members are still pending. */
  waitingFor?: number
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
  timer?: ReturnType<typeof setTimeout>
  onFinal: (() => void)[]
  view?: Approval
}

/** An entry as users see it. A click is reported only while it is on its way, or once it has won. */
export function viewOf({ request, state, batch, local, draft }: Entry): Approval {
  const { status, answer, won, word, error, lost } = state
  if (isOpen(status)) {
    const waitingFor = status === 'staged' ? batch.waitingFor : undefined
    return { ...request, ...(status !== 'pending' && answer), status, error, lost, waitingFor }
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
