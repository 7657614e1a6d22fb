import { withoutArguments } from '../../core/rules/describe.ts'
import type { Choice, Rule } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import { forDecidedCard } from '../declarations/for-cards.ts'
import { inputError, logFailure } from '../errors.ts'
import { within } from '../limits.ts'
import type { Settings } from '../settings.ts'
import { andThen, type Awaitable } from '../stores/awaitable.ts'
import { runsOf } from '../stores/change.ts'
import type { Change, CommitResult, GateStore, RuleSet, RunKey } from '../stores/contract.ts'
import type { Phase, StoredApproval, Verdict } from '../stores/stored-approval.ts'
import type { ApprovalKey } from '../types.ts'
import { eventsOf } from './audit.ts'
import { currentRecord, currentRules } from './older-data.ts'
import { signReceipt } from './receipt.ts'
import { recapOf } from './summary.ts'
import { KEPT_CHANGING, MAX_ATTEMPTS } from './verdicts.ts'
import { askedCall } from './views.ts'

/** The conditions of a record's write, and the changes of rules that go with it. */
export type Terms = Omit<Change, 'user' | 'approval' | 'from' | 'events'>

/** What came of a write. `stopped` is a conflict with the Stop of a run. */
export type WriteResult = CommitResult | 'stopped'

/** Which of a user's rules to read. A record stands for those of its chat and its tool. */
type RulesOf = { user: string; session?: string; toolName?: string; ruleId?: string }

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
  if (choice.effect !== 'allow' || choice.covers === undefined) return choice
  const { covers, parts } = withoutArguments(choice.parts)
  return covers === choice.covers ? choice : { ...choice, covers, parts }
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

  /** `onStopped` hears of each run whose Stop a write has run into. */
  constructor(store: GateStore, settings: Settings, onStopped: (run: RunKey) => void) {
    this.#store = store
    this.#settings = settings
    this.#onStopped = onStopped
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
  rules({ user, session, toolName, ruleId }: RulesOf): Awaitable<RuleSet> {
    const stored = this.use((store) => store.rules(user, session, toolName, ruleId))
    return andThen(stored, currentRules)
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

  /**
   * Writes a record that is stored in the phase `from`, or that is new. Only the first writer gets
   * `ok`, and after its run's Stop a record can only be closed.
   */
  move(
    from: Phase | undefined,
    approval: StoredApproval,
    terms: Terms = {},
  ): Awaitable<WriteResult> {
    const { revision, maxPending, addRule, dropRules } = terms
    const { user, scope, phase } = approval
    const unlessStopped = phase === 'closed' ? undefined : (terms.unlessStopped ?? [scope])
    const events = eventsOf(approval, from)
    return this.#commit({
      user,
      approval,
      from,
      unlessStopped,
      revision,
      maxPending,
      events,
      addRule,
      dropRules,
    })
  }

  /** Makes the change that `plan` finds for some rules as they are now. Resolves with whether it found one. */
  async changeRules(
    of: RulesOf,
    plan: (rules: Rule[]) => Pick<Change, 'addRule' | 'dropRules' | 'events'> | undefined,
  ): Promise<boolean> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { rules, revision } = await this.rules(of)
      const change = plan(rules)
      if (!change) return false
      // The revision keeps this from bringing back a rule that was revoked meanwhile.
      if ((await this.#commit({ ...change, user: of.user, revision })) === 'ok') return true
    }
    throw inputError(KEPT_CHANGING, undefined, 503)
  }

  #commit(change: Change): Awaitable<WriteResult> {
    const written = this.use((store) => store.commit(change, this.#settings.limits.storeMs))
    return andThen(written, (result) => {
      if (result === 'ok') this.#tellHooks(change)
      return result === 'conflict' ? this.#explainConflict(change) : result
    })
  }

  async #explainConflict(change: Change): Promise<WriteResult> {
    const stopped: RunKey[] = []
    for (const run of runsOf(change)) if (await this.isStopped(run)) stopped.push(run)
    stopped.forEach(this.#onStopped)
    return stopped.length > 0 ? 'stopped' : 'conflict'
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
