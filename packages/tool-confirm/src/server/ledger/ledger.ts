import { withoutArguments } from '../../core/rules/describe.ts'
import type { Choice } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { STOPPED } from './verdicts.ts'
import { logFailure, StoreError } from '../errors.ts'
import { within } from '../limits.ts'
import type { Settings } from '../settings.ts'
import { andThen } from '../stores/awaitable.ts'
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
import { auditEvent, decidedEvent } from './audit.ts'
import { signReceipt } from './receipt.ts'
import { narrowRules } from './rule-tags.ts'
import { askedCall } from './views.ts'

/** The rule changes, and the condition on rules, that go with a decision. */
export type RuleChange = Pick<Change, 'addRule' | 'dropRules' | 'revision'>

/** What came of a write. `stopped` is a conflict with Stop. */
export type WriteResult = CommitResult | 'stopped'

function storeFailed(error: unknown): never {
  throw new StoreError(`The approval store failed: ${messageOf(error)}`, { cause: error })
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
  readonly #onStopped: (run: RunKey) => void

  /** `onStopped` is told of a Stop that a write runs into. */
  constructor(store: GateStore, settings: Settings, onStopped: (run: RunKey) => void) {
    this.#onStopped = onStopped
    this.#store = store
    this.#settings = settings
  }

  /** Whether the store has one of the methods that came after the first release. */
  has(method: 'stopRun' | 'inbox'): boolean {
    return typeof this.#store[method] === 'function'
  }

  /** Uses the store under its time limit. Whatever goes wrong becomes a `StoreError`. */
  use<T>(operation: (store: GateStore) => Awaitable<T>): Awaitable<T> {
    try {
      const result = within(operation(this.#store), this.#settings.limits, 'storeMs')
      return result instanceof Promise ? result.catch(storeFailed) : result
    } catch (error) {
      return storeFailed(error)
    }
  }

  /** The rules that could bear on a call. With `tags`, allows that share none may be left out. */
  rulesFor({ user, session, toolName }: StoredApproval, tags?: number[]): Awaitable<RuleSet> {
    const found = this.use((store) => store.rules(user, session, toolName))
    return andThen(found, (rules) => narrowRules(rules, tags))
  }

  /** The record as it will be stored with a verdict. */
  judged(record: StoredApproval, verdict: Verdict): Awaitable<StoredApproval> {
    const allowed = verdict.status === 'allowed'
    const next: StoredApproval = {
      ...record,
      phase: allowed ? 'allowed' : 'closed',
      expiresAt: allowed && record.timeoutMs ? Date.now() + record.timeoutMs : undefined,
      message: undefined,
      tags: undefined,
      args: allowed ? record.args : undefined,
      choices: record.choices.map(decidedChoice),
      verdict,
    }
    const { signingKey, policyVersion } = this.#settings
    if (!signingKey) return next
    return signReceipt(next, verdict, signingKey, policyVersion).then((receipt) => ({
      ...next,
      verdict: { ...verdict, receipt },
    }))
  }

  /** Stores a new record, pending or already decided. `room` is how many may wait with it. */
  async create(approval: StoredApproval, revision?: string, room?: number): Promise<WriteResult> {
    const { user, scope, phase, verdict } = approval
    const { onAsk } = this.#settings
    const events = [auditEvent(approval, 'requested')]
    if (verdict) events.push(decidedEvent(approval, verdict))
    const maxPending = verdict ? undefined : room
    const unlessStopped = phase === 'closed' ? undefined : [scope]
    const change = { user, approval, unlessStopped, revision, maxPending, events }
    const result = await this.#commit(change)
    if (result === 'ok' && !verdict && onAsk) {
      void callHook('onAsk', () => onAsk(askedCall(approval)))
    }
    return result
  }

  /** Decides a pending record. Resolves with nothing if another decision, or Stop, came first. */
  async decide(
    record: StoredApproval,
    verdict: Verdict,
    rules?: RuleChange,
  ): Promise<StoredApproval | undefined> {
    const { user, scope } = record
    const approval = await this.judged(record, verdict)
    const events = [decidedEvent(approval, approval.verdict ?? verdict)]
    const unlessStopped = verdict.status === 'allowed' ? [scope] : undefined
    const change: Change = { user, approval, from: 'pending', unlessStopped, events, ...rules }
    const result = await this.#commit(change)
    if (result === 'stopped') await this.decide(record, STOPPED)
    return result === 'ok' ? approval : undefined
  }

  /**
   * Uses an allow up in a gate's run. Only the caller that gets `ok` may run the tool. For
   * a record that this caller has already started, it checks the conditions again.
   */
  start(
    record: StoredApproval,
    revision: string,
    { gate, scope }: { gate: string; scope: string },
  ): Promise<WriteResult> {
    const { user, phase: from } = record
    const runner = { gate, since: Date.now() }
    const approval: StoredApproval = { ...record, phase: 'started', args: undefined, runner }
    const unlessStopped = scope === record.scope ? [scope] : [record.scope, scope]
    const events = from === 'started' ? [] : [auditEvent(record, 'execution_started')]
    return this.#commit({ user, approval, from, unlessStopped, revision, events })
  }

  /** Stores a started call's closed copy, with its outcome. */
  finish(approval: StoredApproval): Promise<WriteResult> {
    const events = [auditEvent(approval, 'execution_finished')]
    return this.#commit({ user: approval.user, approval, from: 'started', events })
  }

  /** Closes an allowed call that will not run. Its first verdict stays on record. */
  withdraw(record: StoredApproval, withdrawn: Verdict): Promise<WriteResult> {
    const approval = { ...closedCopy(record), withdrawn }
    const events = [decidedEvent(approval, withdrawn)]
    return this.#commit({ user: record.user, approval, from: record.phase, events })
  }

  /** Whether one of the runs that a change depends on was stopped. */
  async #meetsStop({ user, approval, unlessStopped = [] }: Change): Promise<boolean> {
    if (!approval) return false
    let found = false
    for (const scope of unlessStopped) {
      const run = { user, session: approval.session, scope }
      if (!(await this.use((store) => store.isStopped?.(run)))) continue
      this.#onStopped(run)
      found = true
    }
    return found
  }

  async #commit(change: Change): Promise<WriteResult> {
    const { limits, onAudit } = this.#settings
    const result = await this.use((store) => store.commit(change, limits.storeMs))
    if (result === 'conflict' && (await this.#meetsStop(change))) return 'stopped'
    if (result === 'ok' && onAudit) {
      for (const event of change.events ?? []) {
        void callHook('onAudit', () => onAudit(structuredClone(event)))
      }
    }
    return result
  }
}
