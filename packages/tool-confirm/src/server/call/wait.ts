import { messageOf } from '../../core/values.ts'
import type { GateContext } from '../runtime/context.ts'
import { MAX_TIMER_MS } from '../limits.ts'
import { endPending, reload } from '../ledger/lookup.ts'
import { ABORTED, EXPIRED, policyDenial } from './policy.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { Awaitable, StoredApproval, Verdict } from '../stores/contract.ts'

const LOST: Verdict = { status: 'cancelled', by: 'policy', reason: 'The store lost its record.' }

/** One guarded call's wait for a verdict. */
export class Wait {
  readonly #context: GateContext
  readonly #run: RunState
  #id: string | undefined
  #record: StoredApproval | undefined
  #resolve: ((record: StoredApproval) => void) | undefined
  #unwatch: (() => void) | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #woken = false

  constructor(context: GateContext, run: RunState) {
    this.#context = context
    this.#run = run
  }

  /** Starts listening before the record is stored, so that no answer can come too early. */
  prepare({ user, id }: StoredApproval): Awaitable<void> {
    if (this.#id) return
    this.#id = id
    void this.#context.ledger.use((store) => {
      this.#unwatch = store.watch(user, id, (decided) => this.#wake(decided))
    })
    return this.#context.presence.enter(id)
  }

  /** Resolves with the record once it has a verdict. Never rejects. */
  until(record: StoredApproval): Promise<StoredApproval> {
    this.#record = record
    const decided = new Promise<StoredApproval>((resolve) => (this.#resolve = resolve))
    this.#run.waits.add(this)
    this.#arm(record.expiresAt)
    if (this.#run.aborted) this.interrupt()
    else if (this.#woken) this.#wake()
    return decided
  }

  interrupt(verdict: Verdict = ABORTED): void {
    if (this.#record) void this.#settle(this.#record, verdict)
  }

  /** Lets go of the timer, the watch and the lease. */
  release(): void {
    this.#record = undefined
    clearTimeout(this.#timer)
    this.#run.waits.delete(this)
    this.#unwatch?.()
    this.#unwatch = undefined
    if (this.#id) this.#context.presence.leave(this.#id)
  }

  #arm(expiresAt: number | undefined): void {
    if (expiresAt === undefined) return
    const left = expiresAt - Date.now()
    if (left <= 0) this.interrupt(EXPIRED)
    else this.#timer = setTimeout(() => this.#arm(expiresAt), Math.min(left, MAX_TIMER_MS))
  }

  #wake(decided?: StoredApproval): void {
    this.#woken = true
    if (decided?.verdict && this.#resolve) this.#resolve(decided)
    else if (this.#record) void this.#settle(this.#record)
  }

  /** Ends the wait with `verdict` unless another came first or, without one, with what is stored. */
  async #settle(record: StoredApproval, verdict?: Verdict): Promise<void> {
    let ended: StoredApproval | undefined
    let fallback = verdict ?? LOST
    try {
      ended = await (verdict
        ? endPending(this.#context, record, verdict)
        : reload(this.#context, record))
      if (!verdict && ended?.phase === 'pending') return
    } catch (error) {
      fallback = verdict ?? policyDenial(messageOf(error))
    }
    this.#resolve?.(ended?.verdict ? ended : { ...record, phase: 'closed', verdict: fallback })
  }
}
