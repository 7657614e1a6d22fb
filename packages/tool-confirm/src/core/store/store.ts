import { callKey } from '../approval/keys.ts'
import { checkOptions } from '../check-options.ts'
import type { RuleBook } from '../rules/local-rules.ts'
import type { ApprovalRef, CallRef } from '../types.ts'
import { wordWhy } from '../why.ts'
import { changeDraft, decide, retry } from './answering.ts'
import { dispatchAll } from './batch.ts'
import { EMPTY_DRAFT } from './drafts.ts'
import { markChanged, viewOf } from './entry.ts'
import { createNotifier } from './notifier.ts'
import { createRunRecord, doubtStop } from './run.ts'
import { type Entry, RULES_CHANGED, type RunRecord, type StoreContext, TOPICS } from './state.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from './store-api.ts'

const RUN_OPTIONS = { scope: 'string', session: 'string' } as const

/** Keeps a member in a set, until the returned function is called. */
function holdIn<Member>(set: Set<Member>, member: Member): () => void {
  set.add(member)
  return () => void set.delete(member)
}

/** Makes a store, whose matcher may be yet to load. */
export function createStore(
  options: ConfirmationStoreOptions,
  matcher: StoreContext['matcher'],
  ruleBook: RuleBook,
  declared: StoreContext['declared'],
): ConfirmationStore {
  const notifier = createNotifier<Map<string, RunRecord>, ApprovalRef | undefined>(new Map())
  const runs = notifier.getState()
  const context: StoreContext = {
    options,
    declared,
    notifier,
    ruleBook,
    matcher,
    open: new Set(),
    awaitingMatcher: new Set(),
    autoAnswers: new Map(),
    rulePauses: new Set(),
    viewers: new Set(),
    askTests: new Set(),
    stopsInDoubt: new Set(),
    mountedChats: new Map(),
  }

  /** Acts on the entry that a card names, if it has been asked about. */
  function withEntry<Result>(ref: CallRef, act: (entry: Entry) => Result): Result | undefined {
    const entry = runs.get(ref.scope)?.byKey.get(callKey(ref))
    return entry && act(entry)
  }

  function listenTo(topic: string, listener: () => void): () => void {
    return notifier.listen(topic, () => listener())
  }

  function countChat(session: string, change: number): void {
    context.mountedChats.set(session, (context.mountedChats.get(session) ?? 0) + change)
    notifier.tell(TOPICS.chats('shown'), undefined)
  }

  return {
    openRun(names) {
      const { scope, session } = names
      if (!runs.has(scope)) {
        checkOptions('openRun', names, RUN_OPTIONS, ['scope'])
        runs.set(scope, createRunRecord(context, scope, session ?? undefined))
      }
      return runs.get(scope)!.run
    },
    async decide(ref, choiceId, details = {}) {
      await withEntry(ref, (entry) => decide(entry, choiceId, details))
    },
    undo: (ref) => withEntry(ref, (entry) => dispatchAll([entry], { type: 'undone' })),
    retry: async (ref) => await withEntry(ref, retry),
    get: (ref) => withEntry(ref, viewOf),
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
      record.entries.forEach(markChanged)
      notifier.publish()
    },
    drafts: {
      get: (ref) => withEntry(ref, ({ draft }) => draft) ?? EMPTY_DRAFT,
      set: (ref, change) => withEntry(ref, (entry) => changeDraft(entry, change)),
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
        const rules = ruleBook.list()
        const revoked = rules.find((rule) => rule.id === id)
        // Before the matcher there are only blocks, which share no parts.
        ruleBook.revoke(id, revoked && matcher.loaded?.narrowedBy(revoked, rules))
        matcher.loaded?.renewPicks(context.open)
        notifier.mark(RULES_CHANGED)
        notifier.publish()
      },
      subscribe: (listener) => listenTo(TOPICS.rules, listener),
      pause: () => holdIn(context.rulePauses, {}),
    },
    stops: {
      isInDoubt: () => context.stopsInDoubt.size > 0,
      subscribe: (listener) => listenTo(TOPICS.stops, listener),
      doubt: (key, isInDoubt) => doubtStop(context, key, isInDoubt),
    },
    chats: {
      hold(session) {
        countChat(session, 1)
        return () => countChat(session, -1)
      },
      isAway: (session) => context.mountedChats.get(session) === 0,
      noteTurn: () => notifier.tell(TOPICS.chats('turn'), undefined),
      subscribe: (event, listener) => listenTo(TOPICS.chats(event), listener),
    },
    isCutOff: (scope) => runs.get(scope)?.isCutOff() ?? false,
    watchRun: (scope, listener) => listenTo(TOPICS.run(scope), listener),
    isReadOnly: () => context.viewers.size > 0,
    holdReadOnly: () => holdIn(context.viewers, {}),
    askEveryTime: (test) => holdIn(context.askTests, test),
  }
}
