import { callKey } from '../approval/keys.ts'
import { createRuleBook } from '../rules/local-rules.ts'
import { SetMap } from '../set-map.ts'
import type { ApprovalRef } from '../types.ts'
import { changeDraft, decide, retry } from './answering.ts'
import { dispatchAll } from './batch.ts'
import { EMPTY_DRAFT, readDraft } from './drafts.ts'
import { findEntry, markChanged, viewOf } from './entry.ts'
import { createNotifier } from './notifier.ts'
import { createRunRecord } from './run.ts'
import { type StoreContext, type StoreState, TOPICS } from './state.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'

function createContext(options: ConfirmationStoreOptions): StoreContext {
  const { maxAutoAnswers = 0 } = options
  if (typeof maxAutoAnswers !== 'number' || !(maxAutoAnswers >= 0)) {
    throw new TypeError('createConfirmationStore: maxAutoAnswers must be a number, 0 or more.')
  }
  const notifier = createNotifier<StoreState, ApprovalRef | undefined>({
    runs: new Map(),
    drafts: new Map(),
    awaitingRule: new SetMap(),
    heldBack: new Set(),
    autoAnswers: new Map(),
    rulePauses: new Set(),
  })
  const rulesChanged = { topics: [TOPICS.rules], subject: undefined }
  const ruleBook = createRuleBook(options, () => notifier.mark(rulesChanged))
  return { options, notifier, ruleBook, deadlines: { entries: new Set() } }
}

/** Makes a store. Use one for each provider, never one for a whole module. */
export function createConfirmationStore(options: ConfirmationStoreOptions = {}): ConfirmationStore {
  const context = createContext(options)
  const { notifier, ruleBook } = context
  const { runs, rulePauses } = notifier.getState()

  function listenTo(topic: string, listener: () => void): () => void {
    return notifier.listen(topic, () => listener())
  }

  return {
    openRun({ scope, session }) {
      const record = runs.get(scope) ?? createRunRecord(context, scope, session)
      runs.set(scope, record)
      return record.run
    },
    async decide(ref, choiceId, details = {}) {
      const entry = findEntry(context, ref)
      if (entry) await decide(context, entry, choiceId, details)
    },
    undo(ref) {
      const entry = findEntry(context, ref)
      if (entry) dispatchAll(context, [entry], { type: 'undone' })
    },
    async retry(ref) {
      const entry = findEntry(context, ref)
      if (entry) await retry(context, entry)
    },
    get(ref) {
      const entry = findEntry(context, ref)
      return entry && viewOf(entry)
    },
    list(scope) {
      const records = scope === undefined ? [...runs.values()] : [runs.get(scope)]
      return records.flatMap((record) => record?.entries.map(viewOf) ?? [])
    },
    subscribe: (ref, listener) => listenTo(callKey(ref), listener),
    watch: (listener) => notifier.listen(TOPICS.everyCall, (ref) => ref && listener(ref)),
    dropScope(scope) {
      const record = runs.get(scope)
      if (!record) return
      record.run.close('cancelled')
      runs.delete(scope)
      for (const entry of record.entries) markChanged(context, entry)
      notifier.publish()
    },
    drafts: {
      get(ref) {
        const entry = findEntry(context, ref)
        return entry ? readDraft(context, entry) : EMPTY_DRAFT
      },
      set(ref, change) {
        const entry = findEntry(context, ref)
        if (entry) changeDraft(context, entry, change)
      },
      subscribe: (ref, listener) => listenTo(TOPICS.draft(callKey(ref)), listener),
    },
    rules: {
      list: ruleBook.list,
      error: ruleBook.error,
      revoke(id) {
        ruleBook.revoke(id)
        notifier.publish()
      },
      subscribe: (listener) => listenTo(TOPICS.rules, listener),
      pause() {
        const pause = {}
        rulePauses.add(pause)
        return () => void rulePauses.delete(pause)
      },
    },
  }
}
