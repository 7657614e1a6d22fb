import type { World } from './world.ts'

function hold(condition, promise, detail) {
  if (!condition) throw new Error(`${promise}: ${detail}`)
}

/** The model of a rule: a remembering allow has won for this kind of call, here or for good. */
function isRemembered({ calls }: World, { kind, session }) {
  return calls.some(
    (other) =>
      kind !== 'deploy' &&
      other.kind === kind &&
      (other.winners[0] === 'allow_always' ||
        (other.winners[0] === 'allow_session' && other.session === session)),
  )
}

/** Holds after every step: one winner, chosen on that call's own card, and one execution at most. */
export function checkNeverWrong(world: World) {
  for (const call of world.calls) {
    const { n, winners, executions, clicks } = call
    hold(winners.length <= 1, 'never wrong', `call ${n} was decided twice`)
    hold(executions <= 1, 'never wrong', `call ${n} ran twice`)
    hold(
      winners.every((id) => clicks.includes(id)),
      'never wrong',
      `call ${n} got another card's answer`,
    )
    const isAllowed = winners[0]?.startsWith('allow') ?? isRemembered(world, call)
    hold(isAllowed || executions === 0, 'never wrong', `call ${n} ran without a winning allow`)
  }
  for (const { store, cards } of world.tabs) {
    for (const card of cards.values()) {
      const found = store.get({ ...card, approvalId: undefined })?.approvalId ?? card.approvalId
      hold(
        found === card.approvalId,
        'never wrong',
        `the card of call ${card.args.timeout} has another's buttons`,
      )
    }
  }
}

/** A verdict on a card is always the server's. Once all is `quiet`, so is every other status. */
export async function checkNeverMisreported(world: World, quiet: boolean) {
  const unrun = (status) => status === 'expired' || status === 'cancelled'
  for (const { store } of world.tabs) {
    for (const card of store.list()) {
      if (!quiet && card.status !== 'allowed' && card.status !== 'denied') continue
      const call = world.callOf(card.approvalId)
      const actual = await world.statusOf(call)
      const agrees = card.status === actual || (unrun(card.status) && unrun(actual))
      hold(agrees, 'never misreported', `call ${call.n} reads ${card.status}, and is ${actual}`)
      const claimed = card.choice?.id ?? call.winners[0]
      hold(
        claimed === call.winners[0],
        'never misreported',
        `call ${call.n} shows ${claimed}, which did not win`,
      )
    }
  }
}

/** Once all is quiet, each call that still waits has buttons in every tab, and they work. */
export async function checkNeverHidden(world: World, drain: () => Promise<void>) {
  for (const call of world.calls.filter(({ result }) => !result)) {
    const cards = world.tabs.map(({ store }) =>
      store.list().find(({ approvalId }) => approvalId === call.approvalId),
    )
    hold(
      cards.every((card) => card?.status === 'pending'),
      'never hidden',
      `call ${call.n} waits with no buttons`,
    )
    call.clicks.push('allow_once')
    void world.tabs[call.n % 2].store.decide(cards[call.n % 2], 'allow_once')
    await drain()
    hold(call.executions === 1, 'never hidden', `Allow did not run call ${call.n}`)
  }
}
