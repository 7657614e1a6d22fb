import type { GateOptions } from 'tool-confirm/server'

const SERVER = 'shop'

const READS = { readOnlyHint: true }

/** What the shop's tools are, as its MCP server would list them. */
export const deskDeclarations: GateOptions['declare'] = {
  get_ticket: { title: 'Open a ticket', annotations: READS },
  order_history: { title: 'Look up orders', annotations: READS },
  delivery_status: { title: 'Track a delivery', annotations: READS },
  refund_order: {
    title: 'Refund an order',
    inputSchema: {
      type: 'object',
      required: ['order_id', 'amount_cents', 'method'],
      properties: {
        order_id: { type: 'string', title: 'Order' },
        amount_cents: { type: 'integer', title: 'Amount', minimum: 1 },
        method: { enum: ['card', 'voucher'], title: 'Paid back to' },
      },
    },
  },
  notify_team: { title: 'Notify a colleague' },
}

/** Mail to colleagues needs no approval, and the press gets none. */
export const deskPolicy: GateOptions['tools'] = {
  notify_team: { allow: [{ to: '*@shop.example' }], deny: [{ to: '*@press.example' }] },
}

/** The shop's simulated tools. */
export const deskTools = {
  get_ticket: { server: SERVER, run: () => 'Five parcels arrived late or damaged.' },
  order_history: { server: SERVER, run: () => 'Orders A-1041 to A-1045, all paid by card.' },
  delivery_status: { server: SERVER, run: () => 'Delivered four days late.' },
  refund_order: { server: SERVER, run: () => 'Refunded.' },
  notify_team: { server: SERVER, run: () => 'Sent.' },
}
