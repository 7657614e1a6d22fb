import { callAndReport, type Scenario } from '../turn.ts'

const LETTER = `Dear Ms Okafor,

Your March invoice was charged twice, and we are sorry for the trouble. The second charge goes back to your card within five working days.

We will also waive the $4,800 set-up fee.`

/** A refund, a letter and a cancellation, as a person who is no developer would meet them. */
export const doubleCharge: Scenario = {
  id: 'double-charge',
  title: 'A refund and a letter',
  prompt: 'Ms Okafor was charged twice. Put it right.',
  async play(turn) {
    await turn.say('First the refund. Nothing runs until you allow it, and you can edit it before.')
    const items = [
      { sku: 'PRO-1', quantity: 1 },
      { sku: 'SEAT', quantity: 3 },
    ]
    const refund = { order_id: 'A-1042', amount_cents: 4800, reason: 'duplicate', items }
    await callAndReport(turn, { tool: 'refund_payment', args: refund }, 'Now I’ll write to her.')
    const mail = {
      to: ['okafor@client.example', 'billing@client.example'],
      subject: 'Your March invoice',
      body: LETTER,
      send_at: '2027-01-04T08:00:00Z',
    }
    await callAndReport(
      turn,
      { tool: 'send_customer_email', args: mail },
      'The call about the invoice is no longer needed.',
    )
    const call = { event: 'Invoice call', starts_at: '2027-01-05T14:30:00Z', notify_guests: true }
    await callAndReport(turn, { tool: 'cancel_event', args: call }, 'That settles it.')
  },
}
