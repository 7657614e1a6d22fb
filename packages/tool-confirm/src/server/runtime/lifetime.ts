/** Knows what a gate has under way, so that it can close without losing a write. */
export class Lifetime {
  closed = false
  /** Runs with a call under way. */
  readonly busy = new Set<{ abort(): void }>()
  #runs = 0
  #calls = 0
  #executing = 0
  #onChange: (() => void) | undefined

  // A run has no end of its own, so the gate holds its signal weakly.
  readonly #signals = new Set<WeakRef<AbortSignal>>()
  readonly #controllers = new WeakMap<AbortSignal, AbortController>()
  readonly #collected = new FinalizationRegistry<WeakRef<AbortSignal>>((ref) => {
    this.#signals.delete(ref)
  })

  nextRunId(): number {
    return ++this.#runs
  }

  /** A controller that aborts when the gate closes. */
  createController(): AbortController {
    const controller = new AbortController()
    const ref = new WeakRef(controller.signal)
    this.#signals.add(ref)
    this.#controllers.set(controller.signal, controller)
    this.#collected.register(controller.signal, ref)
    return controller
  }

  countCalls(change: 1 | -1): void {
    this.#calls += change
    this.#onChange?.()
  }

  countExecuting(change: 1 | -1): void {
    this.#executing += change
    this.#onChange?.()
  }

  /** Ends every run. A tool that is running keeps the store open for its outcome, unawaited. */
  async close(release: () => Promise<void>, onLateError: (error: unknown) => void): Promise<void> {
    this.closed = true
    for (const run of this.busy) run.abort()
    for (const ref of this.#signals) {
      const signal = ref.deref()
      if (signal) this.#controllers.get(signal)?.abort()
    }
    await this.#until(() => this.#calls === this.#executing)
    if (this.#calls === 0) return release()
    this.#until(() => this.#calls === 0)
      .then(release)
      .catch(onLateError)
  }

  #until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#onChange = () => {
        if (holds()) resolve()
      }
      this.#onChange()
    })
  }
}
