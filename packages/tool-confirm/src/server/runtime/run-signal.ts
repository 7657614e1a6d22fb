import type { RunKey } from '../stores/contract.ts'
import type { GateContext } from './context.ts'
import { backgroundTimer } from './timers.ts'

/** How long a run with nothing under way goes on listening for a Stop from another process. */
const IDLE_MS = 300_000

/**
 * A run's abort signal, and its watch for Stop. A run need never say that it is over, so this holds
 * nothing of it, and the host's signal holds neither.
 */
export class RunSignal {
  readonly key: RunKey
  readonly signal: AbortSignal
  readonly #context: GateContext
  #fire: (() => void) | undefined
  #unwatch: (() => void) | undefined
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(context: GateContext, key: RunKey, hostSignal: AbortSignal | undefined) {
    const controller = new AbortController()
    this.key = key
    this.signal = hostSignal ? AbortSignal.any([hostSignal, controller.signal]) : controller.signal
    this.#context = context
    // On Workers only the request that made a controller may abort it, and a promise leads there.
    void new Promise<void>((resolve) => (this.#fire = resolve)).then(() => controller.abort())
  }

  /** Listens for Stop while the run has something under way, and for a while after. */
  listen(isIdle: boolean): void {
    const { ledger, lifetime } = this.#context
    if (this.signal.aborted) return this.end()
    lifetime.trackSignal(this, isIdle)
    clearTimeout(this.#timer)
    if (isIdle) this.#timer = backgroundTimer(() => this.stopListening(), IDLE_MS)
    try {
      void ledger.use((store) => {
        this.#unwatch ??= store.watchRun(this.key, () => lifetime.stop(this.key))
      })
    } catch {
      // The store still refuses a stopped run's next call, and that aborts the signal.
    }
  }

  stopListening(): void {
    clearTimeout(this.#timer)
    this.#unwatch?.()
    this.#unwatch = undefined
  }

  /** Lets go of the gate and the store. */
  end(): void {
    this.stopListening()
    this.#context.lifetime.trackSignal(this, false)
  }

  abort(): void {
    this.end()
    this.#fire?.()
  }
}
