import { type Limits, pastLimit } from '../limits.ts'
import type { StoredApproval } from '../stores/contract.ts'

/** Bounds each user's share of this process's memory: the arguments of their guarded calls that wait. */
export class WaitingBytes {
  readonly #byUser = new Map<string, number>()

  /** Counts a call, or throws if it does not fit beside the others. */
  add({ user, args = '' }: StoredApproval, limits: Limits): void {
    const others = this.#byUser.get(user) ?? 0
    const bytes = others + args.length
    if (others > 0 && bytes > limits.pendingBytesPerUser) {
      const code = 'The calls that are waiting are too large together:'
      throw pastLimit(code, limits, 'pendingBytesPerUser')
    }
    this.#byUser.set(user, bytes)
  }

  delete({ user, args = '' }: StoredApproval): void {
    const bytes = this.#byUser.get(user)! - args.length
    if (bytes > 0) this.#byUser.set(user, bytes)
    else this.#byUser.delete(user)
  }
}
