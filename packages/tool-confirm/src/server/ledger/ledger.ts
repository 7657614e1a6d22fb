import { messageOf } from '../../core/values.ts'
import type { AuditEvent } from '../../core/protocol/wire.ts'
import { auditEvent, decidedEvent } from './audit.ts'
import { logFailure, StoreError } from '../errors.ts'
import { within } from '../limits.ts'
import type { Settings } from '../options.ts'
import { signReceipt } from './receipt.ts'
import type {
  Awaitable,
  Change,
  CommitResult,
  GateStore,
  StoredApproval,
  Verdict,
} from '../stores/contract.ts'

/** The rule changes, and the condition on rules, that go with a decision. */
export type RuleChange = Pick<Change, 'addRule' | 'dropRules' | 'revision'>

function storeFailed(error: unknown): never {
  throw new StoreError(`The approval store failed: ${messageOf(error)}`, { cause: error })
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
      return result instanceof Promise ? result.catch(storeFailed) : result
    } catch (error) {
      return storeFailed(error)
    }
  }

  /** The record as it will be stored with a verdict. */
  async judged(record: StoredApproval, verdict: Verdict): Promise<StoredApproval> {
    const allowed = verdict.status === 'allowed'
    const next: StoredApproval = {
      ...record,
      phase: allowed ? 'allowed' : 'closed',
      expiresAt: allowed && record.timeoutMs ? Date.now() + record.timeoutMs : undefined,
      args: allowed ? record.args : undefined,
      verdict,
    }
    const { signingKey, policyVersion } = this.#settings
    if (signingKey) {
      const receipt = await signReceipt(next, verdict, signingKey, policyVersion)
      next.verdict = { ...verdict, receipt }
    }
    return next
  }

  /** Stores a new record, pending or already decided. */
  create(approval: StoredApproval, revision?: string): Promise<CommitResult> {
    const { user, verdict } = approval
    const events = [auditEvent(approval, 'requested')]
    if (verdict) events.push(decidedEvent(approval, verdict))
    const maxPending = verdict ? undefined : this.#settings.limits.pendingPerUser
    return this.#commit({ user, approval, revision, maxPending, events })
  }

  /** Decides a pending record. Resolves with nothing if another decision came first. */
  async decide(
    record: StoredApproval,
    verdict: Verdict,
    rules?: RuleChange,
  ): Promise<StoredApproval | undefined> {
    const approval = await this.judged(record, verdict)
    const events = [decidedEvent(approval, approval.verdict ?? verdict)]
    const change: Change = { user: record.user, approval, from: 'pending', events, ...rules }
    return (await this.#commit(change)) === 'ok' ? approval : undefined
  }

  /** Uses an allow up. Only the caller that gets `ok` may run the tool. */
  start(record: StoredApproval, revision: string): Promise<CommitResult> {
    const approval: StoredApproval = { ...record, phase: 'started', args: undefined }
    const events = [auditEvent(record, 'execution_started')]
    return this.#commit({ user: record.user, approval, from: 'allowed', revision, events })
  }

  /** Records how a started call ended. */
  async finish(record: StoredApproval, outcome: 'done' | 'failed', result?: string): Promise<void> {
    const approval = { ...closedCopy(record), outcome, result }
    const events = [auditEvent(approval, 'execution_finished')]
    const written = await this.#commit({ user: record.user, approval, from: 'started', events })
    if (written !== 'ok') throw new Error('The store no longer has its record.')
  }

  /** Closes an allowed call that will not run. Its first verdict stays on record. */
  withdraw(record: StoredApproval, withdrawn: Verdict): Promise<CommitResult> {
    const approval = { ...closedCopy(record), withdrawn }
    const events = [decidedEvent(approval, withdrawn)]
    return this.#commit({ user: record.user, approval, from: record.phase, events })
  }

  async #commit(change: Change): Promise<CommitResult> {
    const result = await this.use((store) => store.commit(change))
    if (result === 'ok' && this.#settings.onAudit) {
      for (const event of change.events ?? []) void this.#tell(event)
    }
    return result
  }

  async #tell(event: AuditEvent): Promise<void> {
    try {
      await this.#settings.onAudit?.(structuredClone(event))
    } catch (error) {
      logFailure('onAudit failed', error)
    }
  }
}

function closedCopy(record: StoredApproval): StoredApproval {
  return { ...record, phase: 'closed', expiresAt: undefined, args: undefined }
}
