import { because } from '../../core/why.ts'
import { cancellation, denialFor, EXPIRED, RETRACTED } from '../ledger/verdicts.ts'
import { throughOutage } from '../runtime/outage.ts'
import { RENEW_MS } from '../runtime/presence.ts'
import type { Interruptible, RunState } from '../runtime/run-state.ts'
import type { Awaitable, RuleSet, StoredApproval, Verdict } from '../stores/contract.ts'
import { abandonLater, endPending } from './ending.ts'

const LOST = cancellation(because('The store lost its record.'))

/** One guarded call's wait for a verdict. */
export class Wait implements Interruptible {
  /** The pending record, while the wait lasts. */
  record: StoredApproval | undefined
  /** The rules that the call was admitted under. */
  rules: RuleSet | undefined
  /** Resolves with the record once it has a verdict. Never rejects. */
  readonly decided: Promise<StoredApproval>
  readonly run: RunState
  readonly signal: AbortSignal | undefined
  #prepared: StoredApproval | undefined
  #resolve!: (record: StoredApproval) => void
  #unwatch: (() => void) | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #woken = false

  constructor(run: RunState, signal: AbortSignal | undefined) {
    this.run = run
    this.signal = signal
    this.decided = new Promise((resolve) => (this.#resolve = resolve))
  }

  /** Starts listening before the record is stored, so that no answer can come too early. */
  prepare(record: StoredApproval): Awaitable<void> {
    if (this.#prepared) return
    const { ledger, presence, settings, waitingBytes } = this.run.context
    waitingBytes.add(record, settings.limits)
    this.#prepared = record
    void ledger.use((store) => {
      this.#unwatch = store.watch(record.user, record.id, (decided) => this.#wake(decided))
    })
    return presence.ensureLease()
  }

  /** Takes the record as it was stored, and waits if that has no verdict. */
  begin(record: StoredApproval): void {
    if (record.verdict) return this.#resolve(record)
    this.record = record
    this.run.waits.add(this)
    this.signal?.addEventListener('abort', this)
    this.#arm(record.expiresAt ?? Infinity)
    const ending = this.run.endingOf(this.signal)
    if (ending) this.interrupt(ending)
    else if (this.#woken) this.#wake()
  }

  interrupt(verdict: Verdict): void {
    if (this.record) void this.#settle(this.record, verdict)
  }

  /** Lets the wait itself be the listener on its call's signal. */
  handleEvent(): void {
    this.interrupt(this.run.endingOf() ?? RETRACTED)
  }

  /** Lets go of the timer and the watch. */
  release(): void {
    if (!this.#prepared) return
    this.record = undefined
    clearTimeout(this.#timer)
    this.run.waits.delete(this)
    this.signal?.removeEventListener('abort', this)
    this.#unwatch?.()
    this.run.context.waitingBytes.delete(this.#prepared)
  }

  // Each wait renews the lease with its own timer, because on Workers a timer ends with its request.
  #arm(expiresAt: number): void {
    const left = expiresAt - Date.now()
    if (left <= 0) return this.interrupt(EXPIRED)
    const tick = (): void => {
      this.run.context.presence.keepLease()
      this.#arm(expiresAt)
    }
    this.#timer = setTimeout(tick, Math.min(left, RENEW_MS))
  }

  #wake(decided?: StoredApproval): void {
    this.#woken = true
    if (!this.record) return
    if (decided?.verdict) this.#resolve(decided)
    else void this.#settle(this.record)
  }

  /** Ends the wait with the verdict that is stored, if there is one, or else with `verdict`. */
  async #settle(record: StoredApproval, verdict?: Verdict): Promise<void> {
    const { context } = this.run
    const read = (): Awaitable<StoredApproval | undefined> => context.ledger.get(record)
    let stored: StoredApproval | undefined
    try {
      if (verdict) stored = await endPending(context, record, verdict)
      else stored = await throughOutage(context.settings.limits, read, () => !!this.record)
      if (!verdict && stored?.phase === 'pending') return
    } catch (error) {
      if (!this.record) return
      // The wait ends without the store, which is told when it is back.
      verdict ??= denialFor(context.settings.mask('gate', error))
      abandonLater(context, record, verdict)
    }
    this.record = undefined
    this.#resolve(
      stored?.verdict ? stored : { ...record, phase: 'closed', verdict: verdict ?? LOST },
    )
  }
}
