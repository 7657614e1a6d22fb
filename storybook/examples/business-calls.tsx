'use client'
import { type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  type Describe,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import type { ApprovalRequest } from 'tool-confirm/core'
import 'tool-confirm/styles.css'

const LETTER = `Dear Ms Okafor,

Thank you for your patience while we looked into your account. We found that the March invoice was charged twice, and we are sorry for the trouble. The second charge goes back to your card within five working days, and you need not do anything.

We will also waive the $4,800 set-up fee.`

const CALLS: Omit<ApprovalRequest, 'approvalId'>[] = [
  {
    toolName: 'send_customer_email',
    args: {
      to: ['okafor@client.example', 'billing@client.example'],
      subject: 'Your March invoice',
      body: LETTER,
      send_at: '2027-01-04T08:00:00Z',
    },
  },
  {
    toolName: 'refund_payment',
    args: {
      order_id: 'A-1042',
      amount_cents: 4800,
      reason: 'duplicate',
      items: [
        { sku: 'PRO-1', qty: 1 },
        { sku: 'SEAT', qty: 3 },
      ],
    },
    declaration: {
      title: 'Refund a payment',
      inputSchema: {
        type: 'object',
        required: ['order_id', 'amount_cents', 'items'],
        properties: {
          order_id: { type: 'string', title: 'Order' },
          amount_cents: { type: 'integer', description: 'In cents.' },
          reason: { enum: ['duplicate', 'damaged', 'goodwill'] },
          items: {
            type: 'array',
            items: {
              properties: { sku: {}, qty: { title: 'Quantity' } },
              required: ['sku', 'qty'],
            },
          },
          notify_customer: { type: 'boolean' },
        },
      },
    },
  },
  {
    toolName: 'book_flight',
    args: {
      origin: 'JFK',
      destination: 'SEA',
      cabin: 'economy',
      flights: [
        { flight_number: 'HA136', date: '2027-05-20' },
        { flight_number: 'HA39', date: '2027-05-27' },
      ],
      passenger: { first_name: 'Mia', last_name: 'Li' },
      baggage_kg: 23,
      insurance: false,
    },
  },
  {
    toolName: 'cancel_event',
    server: 'calendar',
    args: {
      event: 'Quarterly review',
      starts_at: '2027-02-11T14:30:00+01:00',
      notify_attendees: true,
    },
  },
  {
    toolName: 'createTicket',
    server: 'helpdesk',
    args: {
      title: 'Invoices are charged twice',
      description: 'Three customers were charged twice in March.\nAll of them pay by card.',
      priority: 'high',
      labels: ['billing', 'regression'],
      assignee: null,
    },
  },
  {
    toolName: 'execute_sql',
    args: {
      database: 'billing_prod',
      query: "UPDATE invoices\nSET status = 'void'\nWHERE id = 10417 AND status = 'open';",
    },
    declaration: { title: 'Change the database', annotations: { destructiveHint: true } },
  },
]

// Only money and units need a word from the app.
const describe: Describe = ({ toolName }) => {
  if (toolName === 'book_flight')
    return {
      fields: {
        origin: { label: 'From' },
        destination: { label: 'To' },
        baggage_kg: { label: 'Baggage', unit: 'kg' },
      },
    }
  if (toolName !== 'refund_payment') return undefined
  return {
    fields: { order_id: {}, amount_cents: { label: 'Amount', currency: 'USD', divideBy: 100 } },
  }
}

// In your chat, an adapter such as useChatApprovals makes the store and fills it.
function storeWithCalls(): ConfirmationStore {
  const store = createConfirmationStore()
  const run = store.openRun({ scope: 'turn', session: 'chat' })
  for (const call of CALLS) {
    const accepts = { reason: true, editedArgs: true }
    void run.ask([{ ...call, approvalId: call.toolName, accepts }], async () => {})
  }
  return store
}

interface ExampleProps extends ToolConfirmationProviderProps {
  /** Your own, if you wrap the kit's. */
  Provider?: typeof ToolConfirmationProvider
}

export default function Example({
  Provider = ToolConfirmationProvider,
  ...settings
}: ExampleProps): ReactElement {
  const [store] = useState(storeWithCalls)
  return (
    <Provider store={store} describe={describe} variant="card" {...settings}>
      <div style={{ display: 'grid', gap: 8 }}>
        {CALLS.map(({ toolName }) => (
          <ToolConfirmationControls key={toolName} scope="turn" approvalId={toolName} />
        ))}
      </div>
    </Provider>
  )
}
