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
    const mayRun = isAllowed || call.isApproved || call.kind === 'clock'
    hold(mayRun || executions === 0, 'never wrong', `call ${n} ran without a winning allow`)
    const isRefused = executions === 0 && winners.length === 0
    hold(call.kind !== 'refund' || isRefused, 'never wrong', `call ${n} got past a failed review`)
    const wasCutShort = call.kind === 'payout' && call.result?.status === 'cancelled'
    hold(!wasCutShort || call.run.mayEnd, 'waits last', `nobody ended the wait of call ${n}`)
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

/** The model of a pick: whether the one that won on `first` reaches a call. */
function reaches(first, { args, session }) {
  const { reach } = first.pick
  if (first.winners[0] === 'allow_session' && first.session !== session) return false
  if (reach === 'tool') return true
  const { any = [], upTo = {} } = reach ?? {}
  return Object.entries(args).every(([name, value]) => {
    if (name in upTo) return typeof value === 'number' && value >= 0 && value <= upTo[name]
    return any.includes(name) || value === first.args[name]
  })
}

/** Holds after every step: a rule starts no more calls than its count, and none outside its reach. */
export function checkPicksHold({ calls }: World) {
  const byRule = calls.filter(
    ({ kind, executions, winners }) => kind === 'credit' && executions > 0 && winners.length === 0,
  )
  for (const call of byRule) {
    const first = call.startedUnder
    hold(first && reaches(first, call), 'picks hold', `call ${call.n} ran outside its rule's reach`)
    const ran = byRule.filter(({ startedUnder }) => startedUnder === first).length
    const { times = Infinity } = first.pick
    hold(ran <= times, 'picks hold', `${ran} calls ran on a count of ${times}`)
  }
}

const cardsOf = ({ tabs }: World) => tabs.flatMap(({ store }) => store.list())

/** Holds after every step: nothing said so far is false, and a verdict on a card is the server's. */
export function checkNeverMisreported(world: World) {
  world.judge.check()
  hold(
    world.leaks.length === 0,
    'nothing leaks',
    `a thrown text left the server: ${world.leaks[0]}`,
  )
  for (const card of cardsOf(world)) {
    if (card.status !== 'allowed' && card.status !== 'denied') continue
    const call = world.callOf(card.approvalId)
    const actual = world.recordOf(call).verdict?.status
    const reads = `call ${call.n} reads ${card.status}, and is ${actual}`
    hold(card.status === actual, 'never misreported', reads)
    if (card.approver) continue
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
    // Nobody need ever report on a tool that an agent runs, so no page waits for that.
    const isUnreported = call.isDelegated && card.execution === undefined
    const agrees =
      card.status === actual &&
      (actual === 'pending' || card.confirmed) &&
      (actual !== 'allowed' || card.execution === execution || isUnreported)
    hold(agrees, 'never misreported', `${reads}, and is ${actual} (${execution})`)
  }
}

/** The runs that a page which is still open has stopped. */
const stoppedRuns = ({ runs }: World) =>
  runs.filter(({ wasStopped, tab }) => wasStopped && !tab.closed.signal.aborted)

/** Whether the server would still start a call of a run. */
const goesOn = ({ handle }) => handle !== undefined && !handle.signal.aborted

/** Holds once a page has had time to notice: a Stop that has not worked is shown as in doubt. */
export function checkStopIsHonest(world: World) {
  for (const run of stoppedRuns(world).filter((one) => !one.heardStop && goesOn(one))) {
    hold(run.tab.store.stops.isInDoubt(), 'never misreported', `${run.scope} only looks stopped`)
  }
}

/** Once the network is back, a stopped run starts nothing, and its page shows all that it did start. */
export async function checkStopStops(world: World, drain: () => Promise<void>) {
  for (const run of stoppedRuns(world)) {
    const ranBefore = world.calls.filter((call) => call.run === run && call.executions > 0)
    world.call(world.runs.indexOf(run), 0, 'clock')
    await drain()
    const ran = world.calls.filter((call) => call.run === run && call.executions > 0)
    hold(ran.length === ranBefore.length, 'Stop stops', `${run.scope} went on after Stop`)
    const { store } = run.tab
    hold(!store.stops.isInDoubt(), 'never misreported', 'a Stop is still in doubt')
    // A gate that has lost its data has nothing to tell.
    for (const { n, approvalId } of run.store === world.server.store ? ran : []) {
      const isShown = store.get({ scope: run.scope, approvalId })
      hold(isShown, 'never hidden', `call ${n} ran, and the page that stopped it has no card`)
    }
  }
}

/** Once all is quiet, each tab has every turn that the server keeps. */
export function checkTabsFollow(world: World) {
  for (const { chat } of world.setup.page === 'chat' ? world.tabs : []) {
    const { messages, live, retry } = chat.state.getState()
    // A tab with a reply of its own under way, or to ask for again, catches up afterwards.
    for (const { scope } of live || retry ? [] : world.kept()) {
      const copies = messages.filter(({ id }) => id === scope).length
      hold(copies === 1, 'never hidden', `a tab has ${copies} copies of a turn`)
    }
  }
}

/** Once all is quiet, each call that still waits has buttons in every tab, and they work. */
export async function checkNeverHidden(world: World, drain: () => Promise<void>) {
  for (const call of world.calls.filter(({ result }) => !result)) {
    const cards = world.tabs.map(({ store }) =>
      store.list().find(({ args }) => args?.timeout === call.n),
    )
    hold(
      cards.every((card) => card?.status === 'pending'),
      'never hidden',
      `call ${call.n} waits with no buttons`,
    )
    call.clicks.push('allow_once')
    if (call.kind === 'payout') await world.approve(call)
    else void world.tabs[call.n % 2].store.decide(cards[call.n % 2], 'allow_once')
    await drain()
    hold(call.executions === 1, 'never hidden', `Allow did not run call ${call.n}`)
  }
}
