import type { Choice } from '../../core/types.ts'

/** Allow this call. A request that lists its choices gets no local rules. */
export const ALLOW_ONCE: Choice = { id: 'allow_once', effect: 'allow' }

/** Deny this call. */
export const DENY_ONCE: Choice = { id: 'deny_once', effect: 'deny' }
