import type { Describe } from 'tool-confirm'

const REFUND = { order_id: {}, amount_cents: { currency: 'USD', divideBy: 100 } }

/** The shop counts money in cents, and its cards and rules show dollars. */
export const describe: Describe = ({ toolName }) =>
  toolName.startsWith('refund_') ? { fields: REFUND } : undefined
