import { createStore } from 'zustand/vanilla'
import { createAnswering } from './answering.ts'
import { type Entry, viewOf } from './entry.ts'
import { createKeyedListeners, keyOf } from './keyed-listeners.ts'
import { createRuleBook } from './local-rules.ts'
import { createRuleAnswers } from './rule-answers.ts'
import { standardChoices } from './rules.ts'
import { createRun, type RunRecord } from './run.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'
import type { Approval, ApprovalRequest, CallRef, Choice } from './types.ts'

interface StoreState {
  /** Changed in place: copying it would make each decision cost more as the chat grows. */
  runs: Map<string, RunRecord>
  changed?: Entry['request']
}

/** Makes a store. Use one for each provider, never one for a whole module. */
export function createConfirmationStore(options: ConfirmationStoreOptions = {}): ConfirmationStore {
  const state = createStore<StoreState>(() => ({ runs: new Map() }))
  const { runs } = state.getState()
  const listeners = createKeyedListeners()
  const book = createRuleBook(options)
  const ruleAnswers = createRuleAnswers(options)
  const touched = new Set<Entry>()
  let publishing = false

  state.subscribe(({ changed }) => listeners.notify(changed!))

  function touch(entry: Entry): void {
    entry.view = undefined
    touched.add(entry)
  }

  // A listener may act on the store; what it changes joins the queue that is being emptied.
  function publish(): void {
    if (publishing) return
    publishing = true
    try {
      for (const entry of touched) {
        touched.delete(entry)
        state.setState({ changed: entry.request })
      }
    } finally {
      publishing = false
    }
  }

  function entries(scope?: string): Entry[] {
    const records = scope === undefined ? [...runs.values()] : [runs.get(scope)]
    return records.flatMap((record) => [...(record?.byId.values() ?? [])])
  }

  function find(ref: CallRef): Entry | undefined {
    const record = runs.get(ref.scope)
    return ref.approvalId ? record?.byId.get(ref.approvalId) : record?.byLabel.get(keyOf(ref))
  }

  function localChoices(request: ApprovalRequest, session: string | undefined): Choice[] {
    const named = !!request.toolName
    const can = { session: named && !!session, always: named && book.isDurable() }
    return standardChoices(request.toolName, ruleAnswers.grant(request), can)
  }

  const view = (entry: Entry): Approval => (entry.view ??= viewOf(entry))
  const answering = createAnswering({ book, ruleAnswers, entries, touch, publish })
  const { apply, choose, advance } = answering
  const runHost = { ...answering, localChoices, touch }

  return {
    openRun({ scope, session }) {
      if (!runs.has(scope)) runs.set(scope, createRun(scope, session, runHost))
      return runs.get(scope)!.run
    },
    async decide(ref, choiceId, { reason, editedArgs } = {}) {
      const entry = find(ref)
      if (entry?.state.status !== 'pending' && entry?.state.status !== 'staged') return
      const { choices, accepts } = entry.request
      const choice = choices.find(({ id }) => id === choiceId)
      const edited = editedArgs !== undefined
      if (!choice || (edited && !accepts?.editedArgs)) {
        const what = choice ? 'edited arguments' : `the choice "${choiceId}"`
        apply(entry, { type: 'refuse', error: `This request does not take ${what}.` })
        return publish()
      }
      choose(entry, {
        choice,
        by: 'user',
        ...(reason?.trim() && accepts?.reason !== false && { reason: reason.trim() }),
        ...(edited && choice.effect === 'allow' && { editedArgs }),
      })
      await advance(entry.batch, true)
    },
    undo(ref) {
      const entry = find(ref)
      if (!entry) return
      apply(entry, { type: 'undo' })
      void advance(entry.batch)
    },
    async retry(ref) {
      const entry = find(ref)
      if (!entry?.state.error) return
      const { status, answer } = entry.state
      if (status === 'pending' && answer) apply(entry, { type: 'choose', answer })
      await advance(entry.batch, true)
    },
    get(ref) {
      const entry = find(ref)
      return entry && view(entry)
    },
    list: (scope) => entries(scope).map(view),
    subscribe: listeners.subscribe,
    watch: (listener) =>
      state.subscribe(({ changed }) =>
        listener({ scope: changed!.scope, approvalId: changed!.approvalId }),
      ),
    dropScope(scope) {
      runs.get(scope)?.run.close('cancelled')
      entries(scope).forEach(touch)
      runs.delete(scope)
      publish()
    },
    rules: { list: book.list, revoke: book.revoke, subscribe: book.subscribe, error: book.error },
  }
}
