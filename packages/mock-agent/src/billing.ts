import type { GateOptions } from 'tool-confirm/server'

const TEXT = { type: 'string' }

/** Only the refund has titles, so the other two show what a card makes of bare names. */
export const billingDeclarations: GateOptions['declare'] = {
  refund_payment: {
    title: 'Refund a payment',
    inputSchema: {
      type: 'object',
      required: ['order_id', 'amount_cents', 'reason', 'items'],
      properties: {
        order_id: { type: 'string', title: 'Order' },
        amount_cents: {
          type: 'integer',
          title: 'Amount',
          description: 'In cents.',
          minimum: 1,
          maximum: 50_000,
        },
        reason: { enum: ['duplicate', 'damaged', 'goodwill'] },
        items: {
          type: 'array',
          items: {
            type: 'object',
            required: ['sku', 'quantity'],
            properties: { sku: TEXT, quantity: { type: 'integer', minimum: 1 } },
          },
        },
        notify_customer: { type: 'boolean' },
      },
    },
  },
  send_customer_email: {
    inputSchema: {
      type: 'object',
      required: ['to', 'subject', 'body'],
      properties: {
        to: { type: 'array', items: TEXT, minItems: 1 },
        cc: { type: 'array', items: TEXT },
        subject: TEXT,
        body: TEXT,
        send_at: { ...TEXT, format: 'date-time' },
      },
    },
  },
}

/** The billing desk's simulated tools. */
export const billingTools = {
  refund_payment: {
    run: ({ amount_cents: cents }: Record<string, unknown>): string =>
      `Refunded $${(Number(cents) / 100).toFixed(2)}.`,
  },
  send_customer_email: { run: (): string => 'The email is scheduled.' },
  cancel_event: { server: 'calendar', run: (): string => 'The event is cancelled.' },
}
