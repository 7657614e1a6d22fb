import { createStore } from 'zustand/vanilla'
import { advance, apply, applyAll, choose } from './batch.ts'
import { type Entry, type Owner, viewOf } from './entry.ts'
import { addUnder, keyOf } from '../approval/keys.ts'
import { createRuleBook } from '../rules/local-rules.ts'
import { createRun, type RunRecord } from './run.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'
import { isAnswerable } from '../approval/status.ts'
import * as step from '../approval/status.ts'
import type { ApprovalRef, CallRef } from '../types.ts'
import { isolated } from '../values.ts'

/** Makes a store. Use one for each provider, never one for a whole module. */
export const createConfirmationStore = (
  options: ConfirmationStoreOptions = {},
): ConfirmationStore => {
  // Changed in place: copying it would make each decision cost more as the chat grows.
  const runs = new Map<string, RunRecord>()
  const lastChange = createStore(() => ({}) as ApprovalRef)
  // By call, so that a change reaches only those concerned.
  const listeners = new Map<string, Set<() => void>>()
  const touched = new Set<Entry>()
  let publishing = false

  const touch = (entry: Entry): void => {
    entry.view = undefined
    touched.add(entry)
  }

  // A listener may act on the store; what it changes joins the queue that is being emptied.
  const publish = (): void => {
    if (publishing) return
    publishing = true
    try {
      for (const entry of touched) {
        touched.delete(entry)
        for (const key of entry.keys) for (const listener of listeners.get(key) ?? []) listener()
        const { scope, approvalId } = entry.request
        lastChange.setState({ scope, approvalId })
      }
    } finally {
      publishing = false
    }
  }

  const entries = (scope?: string): Entry[] =>
    (scope === undefined ? [...runs.values()] : [runs.get(scope)]).flatMap((record) => [
      ...new Set(record?.calls.values()),
    ])
  const find = (ref: CallRef): Entry | undefined => runs.get(ref.scope)?.calls.get(keyOf(ref))
  const owner: Owner = { ...options, ...createRuleBook(options), entries, touch, publish }

  return {
    openRun({ scope, session }) {
      if (!runs.has(scope)) runs.set(scope, createRun(scope, session, owner))
      return runs.get(scope)!.run
    },
    async decide(ref, choiceId, { reason, editedArgs } = {}) {
      const entry = find(ref)
      if (!entry || !isAnswerable(entry.status)) return
      const { choices, accepts } = entry.request
      const choice = choices.find(({ id }) => id === choiceId)
      const edited = editedArgs !== undefined
      if (!choice || (edited && !accepts?.editedArgs)) {
        const what = choice ? 'edited arguments' : `the choice "${choiceId}"`
        return applyAll([entry], step.refuse(`This call does not take ${what}.`))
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
      if (entry) applyAll([entry], step.undo)
    },
    async retry(ref) {
      const entry = find(ref)
      if (!entry?.error) return
      if (entry.status === 'pending' && entry.answer) apply(entry, step.stage(entry.answer))
      await advance(entry.batch, true)
    },
    get(ref) {
      const entry = find(ref)
      return entry && viewOf(entry)
    },
    list: (scope) => entries(scope).map(viewOf),
    subscribe: (ref, listener) => addUnder(listeners, keyOf(ref), isolated(listener)),
    watch: (listener) => lastChange.subscribe(isolated(listener)),
    dropScope(scope) {
      runs.get(scope)?.run.close('cancelled')
      entries(scope).forEach(touch)
      runs.delete(scope)
      publish()
    },
    rules: owner.rules,
  }
}
