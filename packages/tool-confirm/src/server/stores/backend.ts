import { andThen, type Awaitable } from './awaitable.ts'
import { endsWait, type RuleEdit, ruleEditOf } from './change.ts'
import { decodeRows, type Row } from './codec.ts'
import type {
  Change,
  CommitResult,
  GateStore,
  InboxQuery,
  PendingFilter,
  RuleSet,
  RunKey,
  StoredInboxPage,
} from './contract.ts'
import { firstLiveAllow, inDecisionLists } from './listing.ts'
import { pageOf } from './positions.ts'
import { type RuleQuery, RuleReader } from './rule-reader.ts'
import { type Poller, Watchers } from './watchers.ts'

/** A record at its place in a list. */
export type ListedRow = Row & { position: string }

/** Some rules, and a revision that is no newer than they are. */
export type RuleRows = { revision: string; rows: Row[] }

/** The reads of `GateStore`, as a database answers them: with rows as they are stored. */
export interface Reads {
  get(user: string, id: string): Awaitable<Row[]>
  byId(id: string): Awaitable<Row[]>
  pending(user: string, dueBy: number | undefined, filter: PendingFilter): Awaitable<Row[]>
  rules(query: RuleQuery): Awaitable<RuleRows>
  /** The first `count` events, going back from the one whose row has the id `from`. */
  audit(user: string, count: number, from?: string): Awaitable<Row[]>
  /** The first `limit` records after the cursor in the lists that `roles` names. */
  listed(query: Required<InboxQuery>): Awaitable<ListedRow[]>
  /** The first `count` allowed calls after a position. */
  allowed(after: string, count: number): Awaitable<ListedRow[]>
}

type AsIs = Pick<GateStore, 'isStopped' | 'renewLease' | 'hasLease' | 'close'>

/** All that is particular to one database. */
interface Backend extends Reads, Poller, AsIs {
  /** Writes nothing after `deadline`, which is by `performance.now`. */
  commit(change: Change, edit: RuleEdit | undefined, deadline?: number): Awaitable<CommitResult>
  stopRun(run: RunKey, keepMs: number): Awaitable<unknown>
  /** Whether a timer dies with the request that began it, so that each watch must poll for itself. */
  isRequestBound?: boolean
}

/** One page of a list. It is read with one row more, to tell if another follows. */
function listPage(read: Awaitable<ListedRow[]>, limit: number): Awaitable<StoredInboxPage> {
  return andThen(read, (rows) => {
    const { page, ...more } = pageOf(rows, limit)
    return { approvals: decodeRows('approval', page), ...more }
  })
}

/** The store on a database: decodes and pages its rows, keeps its rules and wakes its watchers. */
export function storeOn(retentionMs: number, backend: Backend): GateStore {
  const watchers = new Watchers(backend)
  const watch: Watchers['watch'] = (key, wake) =>
    (backend.isRequestBound ? new Watchers(backend) : watchers).watch(key, wake)
  const readRules = (query: RuleQuery): Awaitable<RuleSet> =>
    andThen(backend.rules(query), ({ revision, rows }) => ({
      revision,
      rules: decodeRows('rule', rows),
    }))
  const rules = new RuleReader(readRules, retentionMs)

  const inbox: GateStore['inbox'] = ({ limit, cursor = '', ...lists }) =>
    listPage(backend.listed({ ...lists, cursor, limit: limit + 1 }), limit)

  return {
    commit(change, withinMs) {
      const { user, approval } = change
      const edit = ruleEditOf(change)
      // A little before the gate gives up, to tell it the cause.
      const deadline = withinMs === undefined ? undefined : performance.now() + withinMs * 0.9
      return andThen(backend.commit(change, edit, deadline), (result) => {
        if (result === 'ok' && edit) rules.edited(user, edit)
        if (result === 'ok' && endsWait(change))
          watchers.ended({ user, id: approval!.id }, approval)
        return result
      })
    },
    get: (user, id) => andThen(backend.get(user, id), (rows) => decodeRows('approval', rows)[0]),
    byId: (id) => andThen(backend.byId(id), (rows) => decodeRows('approval', rows)[0]),
    pending: (user, dueBy, filter = {}) =>
      andThen(backend.pending(user, dueBy, filter), (rows) => decodeRows('approval', rows)),
    rules: (user, session, toolName, id) => rules.read({ user, session, toolName, id }),
    audit: (user, limit, cursor) =>
      andThen(backend.audit(user, limit + 1, cursor || undefined), (rows) => ({
        events: decodeRows('audit event', rows.slice(0, limit)),
        ...(rows[limit] && { next: rows[limit].id }),
      })),
    inbox,
    decided: (query) => inbox(inDecisionLists(query)),
    allowed({ limit, cursor = '' }) {
      const start = firstLiveAllow()
      return listPage(backend.allowed(cursor > start ? cursor : start, limit + 1), limit)
    },
    watch: (user, id, wake) => watch({ user, id }, wake),
    watchRun: ({ user, session, scope }, wake) => watch({ user, session, scope }, wake),
    stopRun({ user, session, scope }, extraMs = 0) {
      const run = { user, session, scope }
      return andThen(backend.stopRun(run, retentionMs + extraMs), () => watchers.ended(run))
    },
    isStopped: (run) => backend.isStopped(run),
    renewLease: (gate, ms) => backend.renewLease(gate, ms),
    hasLease: (gate, since) => backend.hasLease(gate, since),
    close() {
      watchers.close()
      return backend.close()
    },
  }
}
