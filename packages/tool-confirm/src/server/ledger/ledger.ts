import { withoutArguments } from '../../core/rules/describe.ts'
import type { Choice, Rule } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import { forDecidedCard } from '../declarations/for-cards.ts'
import { logFailure } from '../errors.ts'
import { within } from '../limits.ts'
import type { Settings } from '../settings.ts'
import { andThen } from '../stores/awaitable.ts'
import { runsOf } from '../stores/change.ts'
import type {
  Awaitable,
  Change,
  CommitResult,
  GateStore,
  RuleSet,
  RunKey,
  StoredApproval,
  Verdict,
} from '../stores/contract.ts'
import type { ApprovalKey } from '../types.ts'
import { auditEvent, decidedEvent, revokedEvent } from './audit.ts'
import { currentRecord, currentRules } from './older-data.ts'
import { signReceipt } from './receipt.ts'
import { type NarrowedRules, narrowRules, type Sought } from './rule-tags.ts'
import { recapOf } from './summary.ts'
import { askedCall } from './views.ts'

/** The rule changes, and the condition on rules, that go with a decision. */
export type RuleChange = Pick<Change, 'addRule' | 'dropRules' | 'revision'>

/** A write that conflicted with the Stop of these runs. */
export interface Stop {
  stopped: RunKey[]
}

/** What came of a write. */
export type WriteResult = CommitResult | Stop

/** Whether a write conflicted with Stop. */
export function isStop(result: WriteResult): result is Stop {
  return typeof result === 'object'
}

/** Calls one of the host's hooks, whose failure is logged and changes nothing. */
async function callHook(name: string, hook: () => unknown): Promise<void> {
  try {
    await hook()
  } catch (error) {
    logFailure(`${name} failed`, error)
  }
}

/** A choice of a decided call. What an allow would have covered may quote the arguments. */
function decidedChoice(choice: Choice): Choice {
  const mayQuote = choice.effect === 'allow' && choice.covers !== undefined
  return mayQuote ? { ...choice, ...withoutArguments(choice.parts) } : choice
}

/** A record as it is kept once its call is over. */
export function closedCopy(record: StoredApproval): StoredApproval {
  return { ...record, phase: 'closed', expiresAt: undefined, args: undefined }
}

/** Moves approvals from phase to phase, each move one commit with its audit events. */
export class Ledger {
  readonly #store: GateStore
  readonly #settings: Settings

  constructor(store: GateStore, settings: Settings) {
    this.#store = store
    this.#settings = settings
  }

  /** Uses the store under its time limit. Whatever goes wrong becomes a `StoreError`. */
  use<T>(operation: (store: GateStore) => Awaitable<T>): Awaitable<T> {
    try {
      const result = within(operation(this.#store), this.#settings.limits, 'storeMs')
      return result instanceof Promise ? result.catch(this.#storeFailed) : result
    } catch (error) {
      return this.#storeFailed(error)
    }
  }

  readonly #storeFailed = (error: unknown): never => {
    throw this.#settings.mask('store', error)
  }

  /** A record as it is stored now. */
  get({ user, id }: Pick<StoredApproval, 'user' | 'id'>): Awaitable<StoredApproval | undefined> {
    const stored = this.use((store) => store.get(user, id))
    return andThen(stored, currentRecord)
  }

  /** The same, if it is this user's and this session's. */
  find({ user, session, approvalId }: ApprovalKey): Awaitable<StoredApproval | undefined> {
    const { nameLength } = this.#settings.limits
    const names = [user, session, approvalId]
    if (!names.every((name) => isText(name) && name.length <= nameLength)) return undefined
    return andThen(this.get({ user, id: approvalId }), (record) =>
      record?.user === user && record.session === session ? record : undefined,
    )
  }

  isStopped({ user, session, scope }: RunKey): Awaitable<boolean> {
    return this.use((store) => store.isStopped({ user, session, scope }))
  }

  /** Every read of rules goes through here. */
  rules(user: string, session?: string, toolName?: string, id?: string): Awaitable<RuleSet> {
    const stored = this.use((store) => store.rules(user, session, toolName, id))
    return andThen(stored, currentRules)
  }

  /** The rules that could bear on a call. With `tags`, allows that share none may be left out. */
  rulesFor({ user, session, toolName }: StoredApproval, sought: Sought): Awaitable<NarrowedRules> {
    return andThen(this.rules(user, session, toolName), (rules) => narrowRules(rules, sought))
  }

  /** The record as it will be stored with a verdict. */
  judged(record: StoredApproval, verdict: Verdict): Awaitable<StoredApproval> {
    const allowed = verdict.status === 'allowed'
    const next: StoredApproval = {
      ...record,
      phase: allowed ? 'allowed' : 'closed',
      expiresAt: allowed && record.timeoutMs ? Date.now() + record.timeoutMs : undefined,
      message: undefined,
      facts: undefined,
      tags: undefined,
      picks: undefined,
      declaration: record.declaration && forDecidedCard(record.declaration),
      editSchema: undefined,
      args: allowed ? record.args : undefined,
      choices: record.choices.map(decidedChoice),
      verdict,
    }
    if (record.approvers) {
      // A call that nobody looked at ended at its deadline.
      next.decidedAt = Math.min(Date.now(), record.expiresAt ?? Infinity)
      next.recap = recapOf(this.#settings, record)
    }
    const { signingKey, policyVersion, mask } = this.#settings
    if (!signingKey) return next
    return signReceipt(next, verdict, signingKey, policyVersion).then(
      (receipt) => ({ ...next, verdict: { ...verdict, receipt } }),
      (error) => Promise.reject(mask('signingKey', error)),
    )
  }

  /** Stores a new record, pending or already decided. `room` is how many may wait with it. */
  create(approval: StoredApproval, rules?: RuleChange, room?: number): Awaitable<WriteResult> {
    const { user, scope, phase, verdict } = approval
    const events = [auditEvent(approval, 'requested')]
    if (verdict) events.push(decidedEvent(approval, verdict))
    const maxPending = verdict ? undefined : room
    const unlessStopped = phase === 'closed' ? undefined : [scope]
    return this.#commit({ user, approval, unlessStopped, maxPending, events, ...rules })
  }

  /** Stores what `judged` made of a pending record, unless another decision came first. */
  decide(approval: StoredApproval, rules?: RuleChange): Awaitable<WriteResult> {
    const { user, scope, phase, verdict } = approval
    const events = verdict && [decidedEvent(approval, verdict)]
    const unlessStopped = phase === 'allowed' ? [scope] : undefined
    return this.#commit({ user, approval, from: 'pending', unlessStopped, events, ...rules })
  }

  /**
   * Uses an allow up in a gate's run. Only the caller that gets `ok` may run the tool. For
   * a record that this caller has already started, it checks the conditions again.
   */
  start(
    record: StoredApproval,
    rules: RuleChange,
    { gate, scope }: { gate: string; scope: string },
  ): Awaitable<WriteResult> {
    const { user, phase: from } = record
    const runner = { gate, since: Date.now() }
    const approval: StoredApproval = { ...record, phase: 'started', args: undefined, runner }
    const unlessStopped = scope === record.scope ? [scope] : [record.scope, scope]
    const events = from === 'started' ? [] : [auditEvent(record, 'execution_started')]
    return this.#commit({ user, approval, from, unlessStopped, events, ...rules })
  }

  /** Stores a started call's closed copy, with its outcome. */
  finish(approval: StoredApproval): Awaitable<WriteResult> {
    const events = [auditEvent(approval, 'execution_finished')]
    return this.#commit({ user: approval.user, approval, from: 'started', events })
  }

  /** Closes an allowed call that will not run. Its first verdict stays on record. */
  withdraw(record: StoredApproval, withdrawn: Verdict): Awaitable<WriteResult> {
    const approval = { ...closedCopy(record), withdrawn }
    const events = [decidedEvent(approval, withdrawn)]
    return this.#commit({ user: record.user, approval, from: record.phase, events })
  }

  /** Drops a rule, unless the user's rules have changed since they were read. */
  revoke(user: string, rule: Rule, revision: string): Awaitable<WriteResult> {
    return this.#commit({ user, dropRules: [rule], revision, events: [revokedEvent(user, rule)] })
  }

  #commit(change: Change): Awaitable<WriteResult> {
    const written = this.use((store) => store.commit(change, this.#settings.limits.storeMs))
    return andThen<CommitResult, WriteResult>(written, (result) => {
      if (result === 'ok') this.#tellHooks(change)
      return result === 'conflict' ? this.#explainConflict(change) : result
    })
  }

  async #explainConflict(change: Change): Promise<WriteResult> {
    const stopped: RunKey[] = []
    for (const run of runsOf(change)) if (await this.isStopped(run)) stopped.push(run)
    return stopped.length > 0 ? { stopped } : 'conflict'
  }

  #tellHooks({ approval, events = [] }: Change): void {
    const { onAudit, onAsk } = this.#settings
    if (onAudit) {
      for (const event of events) void callHook('onAudit', () => onAudit(structuredClone(event)))
    }
    if (onAsk && approval?.phase === 'pending') {
      void callHook('onAsk', () => onAsk(askedCall(approval)))
    }
  }
}
