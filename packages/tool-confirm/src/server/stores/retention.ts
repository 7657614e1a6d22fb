import type { StoredApproval } from './contract.ts'

/** One day in milliseconds. */
export const DAY_MS = 86_400_000

/** Throws unless a store's `retentionMs` is usable. */
export function checkRetention(retentionMs: number): void {
  if (!Number.isSafeInteger(retentionMs) || retentionMs <= 0) {
    throw new TypeError('retentionMs must be a positive whole number of milliseconds.')
  }
}

/** When a store may forget a record written now. One that waits with no deadline is never forgotten. */
export function keepUntil({ phase, expiresAt }: StoredApproval, retentionMs: number): number {
  if (phase === 'pending' && expiresAt === undefined) return Infinity
  return Math.max(expiresAt ?? 0, Date.now()) + retentionMs
}
