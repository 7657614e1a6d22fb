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
    const mayRun = isAllowed || call.kind === 'clock'
    hold(mayRun || executions === 0, 'never wrong', `call ${n} ran without a winning allow`)
    hold(!call.startedAfterStop, 'Stop stops', `call ${n} started after the gate heard Stop`)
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

const cardsOf = ({ tabs }: World) => tabs.flatMap(({ store }) => store.list())

/** Holds after every step: nothing said so far is false, and a verdict on a card is the server's. */
export function checkNeverMisreported(world: World) {
  world.judge.check()
  for (const card of cardsOf(world)) {
    if (card.status !== 'allowed' && card.status !== 'denied') continue
    const call = world.callOf(card.approvalId)
    const actual = world.recordOf(call).verdict?.status
    const reads = `call ${call.n} reads ${card.status}, and is ${actual}`
    hold(card.status === actual, 'never misreported', reads)
    const claimed = card.choice?.id ?? call.winners[0]
    const shows = `call ${call.n} shows ${claimed}, which did not win`
    hold(claimed === call.winners[0], 'never misreported', shows)
  }
}

/** Once all is quiet, sync has given every card the whole of what the gate still knows. */
export function checkCaughtUp(world: World) {
  for (const card of cardsOf(world)) {
    const call = world.callOf(card.approvalId)
    const reads = `call ${call.n} reads ${card.status} (${card.execution})`
    if (call.run.store !== world.server.store) {
      const hasEnded = card.status !== 'pending' && card.execution !== 'running'
      hold(hasEnded, 'never misreported', `${reads}, and the gate has forgotten it`)
      continue
    }
    const actual = world.recordOf(call).verdict?.status ?? 'pending'
    const execution = call.executions > 0 ? call.result.status : 'not-run'
    const agrees =
      card.status === actual &&
      (actual === 'pending' || card.confirmed) &&
      (actual !== 'allowed' || card.execution === execution)
    hold(agrees, 'never misreported', `${reads}, and is ${actual} (${execution})`)
  }
}

/** Once all is quiet, a run that a page still open has stopped starts nothing, asked about or not. */
export async function checkStopStops(world: World, drain: () => Promise<void>) {
  for (const [index, run] of world.runs.entries()) {
    if (!run.wasStopped || run.tab.closed.signal.aborted) continue
    const CLOCK = 5
    world.call(index, CLOCK)
    await drain()
    hold(world.calls.at(-1).executions === 0, 'Stop stops', `${run.scope} went on after Stop`)
  }
}

/** Once all is quiet, each call that still waits has buttons in every tab, and they work. */
export async function checkNeverHidden(world: World, drain: () => Promise<void>) {
  for (const call of world.calls.filter(({ result }) => !result)) {
    const cards = world.tabs.map(({ store }) =>
      store.list().find(({ args }) => args.timeout === call.n),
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
