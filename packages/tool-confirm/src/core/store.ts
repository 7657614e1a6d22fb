import { createStore } from 'zustand/vanilla'
import { advance, apply, choose } from './answering.ts'
import { type Entry, type Owner, touch, viewOf } from './entry.ts'
import { addUnder, keyOf } from './keys.ts'
import { createRuleBook } from './local-rules.ts'
import { createRun, type RunRecord } from './run.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'
import type { Approval, ApprovalRef, CallRef } from './types.ts'

const view = (entry: Entry): Approval => (entry.view ??= viewOf(entry))

/** Makes a store. Use one for each provider, never one for a whole module. */
export function createConfirmationStore(options: ConfirmationStoreOptions = {}): ConfirmationStore {
  // Changed in place: copying it would make each decision cost more as the chat grows.
  const runs = new Map<string, RunRecord>()
  const lastChange = createStore<ApprovalRef>(() => ({ scope: '', approvalId: '' }))
  // By call, so that a change reaches only those concerned.
  const listeners = new Map<string, (() => void)[]>()
  const rules = createRuleBook(options)
  const touched = new Set<Entry>()
  let publishing = false

  // A listener may act on the store; what it changes joins the queue that is being emptied.
  function publish(): void {
    if (publishing) return
    publishing = true
    try {
      for (const entry of touched) {
        touched.delete(entry)
        const { scope, approvalId, toolCallId, occurrence } = entry.request
        for (const ref of [
          { scope, approvalId },
          { scope, toolCallId, occurrence },
        ]) {
          for (const listener of listeners.get(keyOf(ref)) ?? []) listener()
        }
        lastChange.setState({ scope, approvalId })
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

  const owner: Owner = { ...options, rules, entries, touched, publish }

  return {
    openRun({ scope, session }) {
      if (!runs.has(scope)) runs.set(scope, createRun(scope, session, owner))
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
        return advance(entry.batch)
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
    subscribe: (ref, listener) => addUnder(listeners, keyOf(ref), listener),
    watch: (listener) => lastChange.subscribe((ref) => listener(ref)),
    dropScope(scope) {
      runs.get(scope)?.run.close('cancelled')
      entries(scope).forEach(touch)
      runs.delete(scope)
      publish()
    },
    rules: {
      list: rules.list,
      revoke: rules.revoke,
      subscribe: rules.subscribe,
      error: rules.error,
    },
  }
}
