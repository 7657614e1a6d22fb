import type { Lifetime } from './lifetime.ts'
import { newId } from './new-id.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { RunOptions } from '../types.ts'

/** Something that waits, and can be told that its run has ended. */
export interface Interruptible {
  interrupt(): void
}

function denialKey({ server, toolName, argsDigest }: StoredApproval): string {
  return JSON.stringify([server, toolName, argsDigest])
}

/** What one run knows: who it is for, whether it has ended, and what was denied in it. */
export class RunState {
  readonly id: number
  readonly scope: string
  readonly options: RunOptions
  readonly waits = new Set<Interruptible>()
  readonly #lifetime: Lifetime
  #aborted = false
  #calls = 0
  #controller: AbortController | undefined
  #denials: Map<string, Set<string>> | undefined
  #lastInLine: Promise<unknown> | undefined
  #onIdle: (() => void) | undefined

  constructor(lifetime: Lifetime, options: RunOptions) {
    this.id = lifetime.nextRunId()
    this.scope = options.scope ?? newId()
    this.options = options
    this.#lifetime = lifetime
  }

  get aborted(): boolean {
    return this.#aborted || this.#lifetime.closed || this.options.signal?.aborted === true
  }

  /** Made on first use, because most runs never look at it. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = this.#lifetime.createController()
      if (this.aborted) this.#controller.abort(this.options.signal?.reason)
      else this.options.signal?.addEventListener('abort', this)
    }
    return this.#controller.signal
  }

  abort(): void {
    this.#aborted = true
    this.options.signal?.removeEventListener('abort', this)
    for (const wait of this.waits) wait.interrupt()
    this.#controller?.abort(this.options.signal?.reason)
  }

  /** Lets the run itself be the listener on the host's signal. */
  handleEvent(): void {
    this.abort()
  }

  /** A call begins. The host's signal is listened to only while one is under way. */
  enter(): void {
    this.#lifetime.countCalls(1)
    if (this.#calls++ > 0) return
    this.#lifetime.busy.add(this)
    if (!this.aborted) this.options.signal?.addEventListener('abort', this)
  }

  leave(): void {
    this.#lifetime.countCalls(-1)
    if (--this.#calls > 0) return
    this.#lifetime.busy.delete(this)
    if (!this.#controller) this.options.signal?.removeEventListener('abort', this)
    this.#onIdle?.()
  }

  /** Resolves once no call is under way. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#calls === 0) resolve()
      else this.#onIdle = resolve
    })
  }

  /** Settles after the work that was put in line before it, so parallel calls keep their order. */
  inLine<T>(work: Promise<T>): Promise<T> {
    const settled = work.catch(() => {})
    const turn = this.#lastInLine?.then(() => settled) ?? settled
    this.#lastInLine = turn
    return turn.then(() => work)
  }

  /** How often the person denied this very call in this run. */
  denialsOf(record: StoredApproval): number {
    return this.#denials?.get(denialKey(record))?.size ?? 0
  }

  /** Counts a record if the person denied it. Seeing it twice counts once. */
  noteVerdict(record: StoredApproval): void {
    if (record.verdict?.status !== 'denied' || record.verdict.by !== 'user') return
    this.#denials ??= new Map()
    const key = denialKey(record)
    this.#denials.set(key, (this.#denials.get(key) ?? new Set<string>()).add(record.id))
  }
}
