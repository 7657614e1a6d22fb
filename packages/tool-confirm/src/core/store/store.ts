import { callKey } from '../approval/keys.ts'
import { checkOptions } from '../check-options.ts'
import { createRuleBook } from '../rules/local-rules.ts'
import type { RuleStorage } from '../rules/rule-storage.ts'
import { SetMap } from '../set-map.ts'
import type { ApprovalRef } from '../types.ts'
import { wordWhy } from '../why.ts'
import { changeDraft, decide, retry } from './answering.ts'
import { dispatchAll } from './batch.ts'
import { EMPTY_DRAFT, readDraft } from './drafts.ts'
import { findEntry, markChanged, viewOf } from './entry.ts'
import { createNotifier } from './notifier.ts'
import { createRunRecord, doubtStop } from './run.ts'
import { type StoreContext, type StoreState, TOPICS } from './state.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'

type MatcherSource = StoreContext['matcher']

const RUN_OPTIONS = { scope: 'string', session: 'string' } as const

function createContext(
  options: ConfirmationStoreOptions,
  matcher: MatcherSource,
  storage?: RuleStorage,
): StoreContext {
  const notifier = createNotifier<StoreState, ApprovalRef | undefined>({
    runs: new Map(),
    drafts: new Map(),
    awaitingRule: new SetMap(),
    awaitingMatcher: new Set(),
    heldBack: new Set(),
    autoAnswers: new Map(),
    rulePauses: new Set(),
    viewers: new Set(),
    askTests: new Set(),
    stopsInDoubt: new Set(),
  })
  const rulesChanged = { topics: [TOPICS.rules], subject: undefined }
  const ruleBook = createRuleBook(storage, () => notifier.mark(rulesChanged))
  return { options, notifier, ruleBook, matcher, deadlines: { entries: new Set() } }
}

/** Keeps a member in a set, until the returned function is called. */
function holdIn<Member>(set: Set<Member>, member: Member): () => void {
  set.add(member)
  return () => void set.delete(member)
}

/** Makes a store, whose matcher may be yet to load. */
export function createStore(
  options: ConfirmationStoreOptions,
  matcher: MatcherSource,
  storage?: RuleStorage,
): ConfirmationStore {
  const context = createContext(options, matcher, storage)
  const { notifier, ruleBook } = context
  const { runs, rulePauses, viewers, askTests, stopsInDoubt } = notifier.getState()

  function listenTo(topic: string, listener: () => void): () => void {
    return notifier.listen(topic, () => listener())
  }

  return {
    openRun(names) {
      const { scope, session } = names
      if (!runs.has(scope)) {
        checkOptions('openRun', names, RUN_OPTIONS, ['scope'])
        runs.set(scope, createRunRecord(context, scope, session))
      }
      return runs.get(scope)!.run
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
      error() {
        const why = ruleBook.errorWhy()
        return why && wordWhy(why)
      },
      errorWhy: ruleBook.errorWhy,
      revoke(id) {
        ruleBook.revoke(id)
        notifier.publish()
      },
      subscribe: (listener) => listenTo(TOPICS.rules, listener),
      pause: () => holdIn(rulePauses, {}),
    },
    stops: {
      isInDoubt: () => stopsInDoubt.size > 0,
      subscribe: (listener) => listenTo(TOPICS.stops, listener),
      doubt: (key, isInDoubt) => doubtStop(context, key, isInDoubt),
    },
    isReadOnly: () => viewers.size > 0,
    holdReadOnly: () => holdIn(viewers, {}),
    askEveryTime: (test) => holdIn(askTests, test),
  }
}
