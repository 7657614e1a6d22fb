import { MAX_TIMER_MS } from '../../core/values.ts'
import { logFailure } from '../errors.ts'
import { CLOSING, STOPPED } from '../ledger/verdicts.ts'
import type { RunKey, StoredApproval, Verdict } from '../stores/contract.ts'

/** A run with a call or a stream under way. */
export interface Abortable extends RunKey {
  id: number
  waits: Iterable<{ record?: StoredApproval }>
  abort(verdict: Verdict): void
}

/** The signal of a run with nothing under way. */
interface IdleSignal {
  key: RunKey
  abort(): void
  end(): void
}

const MAX_IDLE_SIGNALS = 1000
const MAX_STOPS = 1000

function runName({ user, session, scope }: RunKey): string {
  return JSON.stringify([user, session, scope])
}

function isSameRun(one: RunKey, other: RunKey): boolean {
  return one.scope === other.scope && one.session === other.session && one.user === other.user
}

/** Knows what a gate has under way, so that it can stop a run, and close without losing a write. */
export class Lifetime {
  closed = false
  runsOpened = 0
  /** How long an unused allow can last, and so a Stop must. One with no deadline lasts for retention. */
  longestAllowMs = 0
  readonly busy = new Set<Abortable>()
  /** The signals of the other runs, the longest idle first. */
  readonly #idleSignals = new Set<IdleSignal>()
  /** The run of each call that a `guard` holds, by the call's id. */
  readonly held = new Map<string, Abortable>()
  /** The ids of the calls whose tools are running. */
  readonly running = new Set<string>()
  /** The newest runs that were stopped. Here they stay so even if the store is down. */
  readonly #stops = new Set<string>()
  #calls = 0
  #onChange: (() => void) | undefined

  noteTimeout(ms: number | undefined): void {
    this.longestAllowMs = Math.max(this.longestAllowMs, ms ?? 0)
  }

  countCalls(change: 1 | -1): void {
    this.#calls += change
    this.#onChange?.()
  }

  /** Keeps the signal of an idle run within reach. That of a busy one is reached through its run. */
  trackSignal(signal: IdleSignal, isIdle: boolean): void {
    this.#idleSignals.delete(signal)
    if (isIdle) this.#idleSignals.add(signal)
    if (this.#idleSignals.size <= MAX_IDLE_SIGNALS) return
    const [oldest] = this.#idleSignals
    oldest!.end()
  }

  wasStopped(run: RunKey): boolean {
    return this.#stops.size > 0 && this.#stops.has(runName(run))
  }

  /** Ends a run wherever it is open in this process. Returns the calls that were waiting in it. */
  stop(key: RunKey): StoredApproval[] {
    this.#stops.add(runName(key))
    const [oldest] = this.#stops
    if (this.#stops.size > MAX_STOPS) this.#stops.delete(oldest!)
    const waiting: StoredApproval[] = []
    for (const run of this.busy) {
      if (!isSameRun(run, key)) continue
      for (const { record } of run.waits) if (record) waiting.push(record)
      run.abort(STOPPED)
    }
    for (const signal of this.#idleSignals) if (isSameRun(signal.key, key)) signal.abort()
    return waiting
  }

  /** Ends every run. A tool still running after `closeMs` keeps the store open, unawaited. */
  async close(release: () => Promise<void>, closeMs: number): Promise<void> {
    this.closed = true
    for (const run of this.busy) run.abort(CLOSING)
    for (const signal of this.#idleSignals) signal.abort()
    let isLate = false
    const giveUp = (): void => {
      isLate = true
      this.#onChange?.()
    }
    const timer = setTimeout(giveUp, Math.min(closeMs, MAX_TIMER_MS))
    await this.#until(() => this.#calls === (isLate ? this.running.size : 0))
    clearTimeout(timer)
    if (this.#calls === 0) return release()
    this.#until(() => this.#calls === 0)
      .then(release)
      .catch((error: unknown) => logFailure('the store did not close', error))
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
