import { SetMap } from '../../core/set-map.ts'
import { ABORTED, CLOSING, RETRACTED, STOPPED } from '../ledger/verdicts.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { RunOptions } from '../types.ts'
import type { GateContext } from './context.ts'
import type { Abortable } from './lifetime.ts'
import { Line } from './line.ts'
import { newId } from './new-id.ts'
import { RunSignal } from './run-signal.ts'

/** Something that waits, and can be told that its run has ended. */
export interface Interruptible {
  /** The pending record, if it waits for an answer. */
  record?: StoredApproval
  interrupt(verdict: Verdict): void
}

function denialKey({ server, toolName, argsDigest }: StoredApproval): string {
  return JSON.stringify([server, toolName, argsDigest])
}

/** What one run knows: who it is for, whether it has ended, and what was denied in it. */
export class RunState implements Abortable {
  readonly context: GateContext
  readonly id: number
  readonly user: string
  readonly session: string
  readonly scope: string
  readonly options: RunOptions
  readonly waits = new Set<Interruptible>()
  /** One for each step that can end out of order, so that parallel calls keep theirs. */
  readonly lines = { rules: new Line(), write: new Line() }
  #ending: Verdict | undefined
  #calls = 0
  #holds = 0
  #isOver = false
  #signal: RunSignal | undefined
  #denials: SetMap<string, string> | undefined
  #onIdle: (() => void) | undefined

  constructor(context: GateContext, options: RunOptions) {
    this.context = context
    this.id = ++context.lifetime.runsOpened
    this.user = options.user
    this.session = options.session
    this.scope = options.scope ?? newId()
    this.options = options
  }

  /** The verdict that a call gets because this run, or the call's own signal, has ended. */
  endingOf(callSignal?: AbortSignal): Verdict | undefined {
    const { lifetime } = this.context
    if (this.#ending) return this.#ending
    if (lifetime.wasStopped(this)) return STOPPED
    if (lifetime.closed) return CLOSING
    if (this.options.signal?.aborted) return ABORTED
    return callSignal?.aborted ? RETRACTED : undefined
  }

  get aborted(): boolean {
    return this.endingOf() !== undefined
  }

  /** Made on first use, because most runs never look at it. */
  get signal(): AbortSignal {
    if (!this.#signal) {
      const { user, session, scope } = this
      const hostSignal = this.options.signal
      const isEnded = this.aborted && !hostSignal?.aborted
      const source = isEnded ? AbortSignal.abort() : hostSignal
      this.#signal = new RunSignal(this.context, { user, session, scope }, source)
      this.#listen()
    }
    return this.#signal.signal
  }

  abort(verdict: Verdict = ABORTED): void {
    this.#ending ??= verdict
    this.options.signal?.removeEventListener('abort', this)
    this.#signal?.abort()
    for (const wait of this.waits) wait.interrupt(this.#ending)
  }

  /** Lets the run itself be the listener on the host's signal. */
  handleEvent(): void {
    this.abort()
  }

  /** From now on, the signal listens for Stop only while a call is under way. */
  end(): void {
    this.#isOver = true
    this.#listen()
  }

  /** A call or a stream begins. The host's signal is listened to only while one is under way. */
  hold(): void {
    if (this.#holds++ > 0) return
    this.context.lifetime.busy.add(this)
    if (!this.aborted) this.options.signal?.addEventListener('abort', this)
    this.#listen()
  }

  letGo(): void {
    if (--this.#holds > 0) return
    this.context.lifetime.busy.delete(this)
    this.options.signal?.removeEventListener('abort', this)
    this.#listen()
  }

  /** A call begins, which the gate will wait for before it closes. */
  enter(): void {
    this.context.lifetime.countCalls(1)
    this.#calls++
    this.hold()
  }

  leave(): void {
    this.context.lifetime.countCalls(-1)
    this.letGo()
    if (--this.#calls === 0) this.#onIdle?.()
  }

  /** Resolves once no call is under way. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#calls === 0) resolve()
      else this.#onIdle = resolve
    })
  }

  #listen(): void {
    if (!this.#signal) return
    const isIdle = this.#holds === 0
    if (this.aborted) this.#signal.abort()
    else if (isIdle && this.#isOver) this.#signal.end()
    else this.#signal.listen(isIdle)
  }

  /** How often the person denied this very call in this run. */
  denialsOf(record: StoredApproval): number {
    return this.#denials?.get(denialKey(record)).size ?? 0
  }

  /** Counts a record if the person denied it. Seeing it twice counts once. */
  noteVerdict(record: StoredApproval): void {
    if (record.verdict?.status !== 'denied' || record.verdict.by !== 'user') return
    this.#denials ??= new SetMap()
    this.#denials.add(denialKey(record), record.id)
  }
}
