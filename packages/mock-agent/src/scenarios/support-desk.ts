import { type Call, callAndReport, type Scenario } from '../turn.ts'

function refund(order_id: string, amount_cents: number): Call {
  return { tool: 'refund_order', args: { order_id, amount_cents, method: 'card' } }
}

function note(to: string): Call {
  return { tool: 'notify_team', args: { to, body: 'Five late parcels have been dealt with.' } }
}

/** Declared reads, a picked reach with a count, a call that differs, and the host's patterns. */
export const supportDesk: Scenario = {
  id: 'support-desk',
  title: 'A support desk',
  prompt: 'Work through the ticket about the late parcels.',
  async play(turn) {
    await turn.say('First I’ll read up. One Always allow covers all of the shop’s reads.')
    await turn.call({ tool: 'get_ticket', args: { ticket_id: 'T-318' } })
    await turn.say('These two are other tools of the shop, which also only read.')
    await turn.call({ tool: 'order_history', args: { customer: 'C-77' } })
    await turn.call({ tool: 'delivery_status', args: { order_id: 'A-1041' } })
    await turn.say(
      'Five orders need a refund. On the first, press Change, and allow any order, at most 50 ' +
        'dollars, 2 more times.',
    )
    await turn.call(refund('A-1041', 1200))
    await turn.say('This one fits such a rule.')
    await turn.call(refund('A-1042', 4800))
    await turn.say('The next one is larger.')
    await turn.call(refund('A-1043', 24_900))
    await turn.say('This one fits again.')
    await turn.call(refund('A-1044', 1990))
    await turn.say('The last one is small too, but a count of two would be used up.')
    await turn.call(refund('A-1045', 750))
    await turn.say('The app never lets me write to the press.')
    await turn.call(note('news@press.example'))
    await turn.say('Colleagues need no approval.')
    await callAndReport(turn, note('logistics@shop.example'), 'Logistics knows. That is all.')
  },
}
