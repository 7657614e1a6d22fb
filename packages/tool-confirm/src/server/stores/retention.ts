import type { Rule } from '../../core/types.ts'
import type { StoredApproval } from './contract.ts'

/** One day in milliseconds. */
export const DAY_MS = 86_400_000

/** When a store may forget a record written now. One that waits with no deadline is never forgotten. */
export function keepUntil({ phase, expiresAt }: StoredApproval, retentionMs: number): number {
  if (phase === 'pending' && expiresAt === undefined) return Infinity
  return Math.max(expiresAt ?? 0, Date.now()) + retentionMs
}

/** When a rule lapses. A block never does, since a wider rule or a mode might then allow its tool. */
export function ruleKeepUntil({ effect, session, createdAt }: Rule, retentionMs: number): number {
  return effect === 'deny' || session === undefined ? Infinity : createdAt + retentionMs
}

/** The most rows of one table that a sweep deletes, so that no write pays for a backlog. */
export const SWEEP_ROWS = 100

const SWEEP_MS = 60_000

/** Says when to delete lapsed data. Sweeps ride on use, so that an idle store holds no timer. */
export class SweepSchedule {
  readonly #everyMs: number
  #sweptAt = -Infinity

  constructor(retentionMs: number) {
    this.#everyMs = Math.min(retentionMs, SWEEP_MS)
  }

  /** Whether the caller should sweep now. */
  take(now: number): boolean {
    if (now - this.#sweptAt < this.#everyMs) return false
    this.#sweptAt = now
    return true
  }

  /** The last sweep left some behind, so the next use goes on. */
  continueSoon(): void {
    this.#sweptAt = -Infinity
  }
}
