import { createHash } from 'node:crypto'
import { createChat } from '../../src/adapters/sse/chat.ts'
import { sseAdapter } from '../../src/adapters/sse/sse-adapter.ts'
import { createCheck } from '../../src/client/watch.ts'
import { claimOf } from '../../src/core/approval/claim.ts'
import { createConfirmationStore } from '../../src/core/index.ts'
import { syncOf } from '../../src/query/sync.ts'
import { createGate, memoryStore } from '../../src/server/index.ts'
import { Judge } from './judge.ts'
import { Network } from './network.ts'

export const USER = 'user'
/** In everything that the host's code throws. */
export const SECRET = 'postgres://app:hunter2@db'
const TIMEOUT_MS = 20_000
/** `clock` needs no approval, `deploy` always does, and the review of `refund` throws. */
const KINDS = ['git log', 'git push', 'deploy', 'git log', 'git push', 'clock', 'clock', 'refund']

/** What the model asks to `credit`. */
const AMOUNTS = [0, 10, 10, 50, 50, 51, -1, '10']
/** What a person picks for it. Each frees the call's number. */
const REACHES = [
  { any: ['timeout'], upTo: { amount: 50 } },
  { any: ['timeout', 'to'], upTo: { amount: 10 } },
  { any: ['timeout'] },
  'tool',
]

/** What the world is built from. A test replaces a piece to show that the checks can fail. */
export const KIT = {
  claimOf,
  createChat,
  createConfirmationStore,
  createGate,
  memoryStore,
  Network,
  sseAdapter,
}

/** How the app is set up, for a whole schedule. */
export interface Setup {
  /** The page reads frames itself, which may come in any order, or is the ready chat with history. */
  page: 'frames' | 'chat'
  onDisconnect: 'abort' | 'wait'
  sync: boolean
  /** Requests go to a second gate on the same store, not to the one that holds the runs. */
  twoProcesses: boolean
}

export const pickFrom = (items, pick) => items[pick % items.length]

const digestOf = (args) => createHash('sha256').update(JSON.stringify(args)).digest('hex')

function fail(): never {
  throw new Error(`Could not reach ${SECRET}`)
}

/** A real gate and two tabs, with an unreliable network between, and a record of what happened. */
export abstract class World {
  readonly network: Network
  readonly runs = []
  /** Each has its own `n`, which its arguments carry, so that what was shown and what ran compare. */
  readonly calls = []
  readonly judge = new Judge((call) => call.executions)
  readonly tabs = []
  readonly setup: Setup
  readonly kit: typeof KIT
  /** What left the server with a thrown text in it. */
  readonly leaks = []
  /** `{ store, gate, front }`. `gate` holds the runs, and `front` takes the requests. */
  server
  readonly #pickedOn = new Map()

  constructor(setup: Setup, sabotage: Partial<typeof KIT> = {}) {
    this.setup = setup
    this.kit = { ...KIT, ...sabotage }
    this.network = new this.kit.Network()
    this.server = this.#startServer(this.kit.memoryStore())
  }

  /** The person sends a message, whether or not the model has finished its last reply. */
  abstract start(tabPick: number, sessionPick: number): void
  abstract stop(tabPick: number, runPick: number): void
  /** A run's stream breaks. */
  abstract cut(runPick: number): void
  /** A tab does what its timers would: it reads lost streams again, and looks for new turns. */
  resume(_tabPick: number) {}

  open() {
    this.tabs.push(this.openTab(), this.openTab())
  }

  #startServer(store) {
    const options = {
      store,
      timeoutMs: TIMEOUT_MS,
      tools: {
        deploy: { mode: 'always-ask' },
        clock: { mode: 'allow' },
        payout: { approvers: ['finance'] },
      },
      review: ({ toolName }) => (toolName === 'refund' ? fail() : undefined),
      onAsk: fail,
      onAudit: (event) => {
        this.inspect(JSON.stringify(event))
        const call = this.calls.find(({ digest }) => digest === event.argsDigest)
        if (call) call.approvalId = event.approvalId
        if (call) this.#noteRule(call, event)
        if (event.type === 'decided') fail()
      },
    }
    const gate = this.kit.createGate(options)
    const front = this.setup.twoProcesses ? this.kit.createGate(options) : gate
    return { store, gate, front, handle: front.handler({ authenticate: () => USER }) }
  }

  /** Notes on which call the rule was last picked under which another one starts. */
  #noteRule(call, { type, rule, by }) {
    if (rule && by === 'user') this.#pickedOn.set(rule.id, call)
    if (rule && by === 'rule') call.ruleId = rule.id
    if (type === 'execution_started') call.startedUnder = this.#pickedOn.get(call.ruleId)
  }

  /** Reads text that leaves the gate. */
  inspect(text: string) {
    if (text.includes(SECRET)) this.leaks.push(text)
  }

  async serve(url, { method, headers, body }) {
    const reply = await this.server.handle(new Request(url, { method, headers, body }))
    if (method === 'POST' && reply.status === 200) {
      const { approval_id, decision, reach, times } = JSON.parse(body)
      const call = this.callOf(approval_id)
      call.winners.push(decision)
      call.pick = { reach, times }
    }
    if (method === 'DELETE' && (reply.status === 200 || reply.status === 409)) {
      const id = new URL(url).pathname.split('/').at(-1)
      const run = this.runs.find(({ scope }) => scope === id) ?? this.callOf(id)?.run
      if (run) run.heardStop = this.server.store
    }
    const text = await reply.text()
    this.inspect(text)
    return new Response(text, { status: reply.status })
  }

  openTab() {
    const store = this.kit.createConfirmationStore()
    const unwatch = this.judge.watch(store, (card) => this.callShownBy(card), this.kit.claimOf)
    const closed = new AbortController()
    closed.signal.addEventListener('abort', unwatch)
    const fetch = this.network.fetchTo((url, init) => this.serve(url, init))
    const endpoint = {
      confirmUrl: 'http://127.0.0.1/tool-confirm',
      fetch: (url, init) => (closed.signal.aborted ? new Promise(() => {}) : fetch(url, init)),
    }
    const whileOpen = () => (closed.signal.aborted ? undefined : endpoint)
    const sync = createCheck(syncOf(store, undefined, whileOpen))
    return { store, endpoint, closed, whileOpen, sync, cards: new Map() }
  }

  /** What the store of a call's gate holds about it. */
  recordOf({ run, approvalId }) {
    return run.store.get(USER, approvalId)
  }

  callOf(approvalId) {
    return this.calls.find((call) => call.approvalId === approvalId)
  }

  /** A card that comes from the gate's log has no arguments. */
  callShownBy({ args, approvalId }) {
    const call = this.calls[args?.timeout] ?? this.callOf(approvalId)
    call.approvalId ??= approvalId
    return call
  }

  /** Begins a run on the server, whose model goes on until `run.end` is called. */
  async stream(run, onDisconnect, onText) {
    const { gate, store } = this.server
    const { session, scope } = run
    const response = gate.stream({ user: USER, session, scope, onDisconnect }, (handle) => {
      run.handle = handle
      return new Promise((resolve, reject) => {
        run.end = (throws) => {
          run.mayEnd = true
          return throws ? reject(new Error(SECRET)) : resolve(undefined)
        }
      })
    })
    run.store = store
    run.reader = response.body.getReader()
    for (let read = await run.reader.read(); !read.done; read = await run.reader.read()) {
      const text = Buffer.from(read.value).toString()
      this.inspect(text)
      onText(text)
    }
  }

  /** A reply ends, one time in two because the host's code throws. */
  end(runPick, pick) {
    pickFrom(this.runs, runPick)?.end?.(pick % 2 === 1)
  }

  /** Notes what a tab draws for a call. */
  draw(tab, scope, part) {
    if (!part.approvalId) return
    const call = this.callShownBy(part)
    if (part.args) tab.cards.set(part.approvalId, { ...part, scope })
    this.judge.hear(call, part.state, `the part of ${call.n}`)
  }

  /** The model of any turn calls a tool. One call in three takes a while, and one in five fails. */
  call(runPick, pick, kind = pickFrom(KINDS, pick)) {
    const run = pickFrom(this.runs, runPick)
    if (!run?.handle) return
    const { promise: finished, resolve: finish } = Promise.withResolvers()
    const n = this.calls.length
    // Rules ignore `timeout`, so it can number the calls without narrowing what a rule covers.
    const args =
      kind === 'credit'
        ? { amount: pickFrom(AMOUNTS, pick), timeout: n, to: runPick % 5 ? 'card' : 'cash' }
        : { command: kind, timeout: n }
    const toolName = kind.startsWith('git') ? 'terminal' : kind
    const isDelegated = pick % 7 === 3 && kind !== 'payout'
    const call = { n, run, session: run.session, kind, finish, isDelegated, digest: digestOf(args) }
    this.calls.push(Object.assign(call, { args, executions: 0, winners: [], clicks: [] }))
    if (pick < 40) finish()

    const noteStart = () => (call.startedAfterStop = run.heardStop === run.store)
    const execute = async ({ timeout }) => {
      this.calls[timeout].executions++
      await finished
      if (n % 5 === 4) fail()
    }

    // An agent that runs its own tools takes its time, once it has the gate's permit.
    async function delegate() {
      const permit = await run.handle.authorize({ toolName, args, toolCallId: 'call_0' })
      if (permit.status !== 'allowed') return permit
      noteStart()
      await finished
      const result = await execute(permit.args).then(
        (value) => ({ status: 'done', value }),
        (error) => ({ status: 'failed', error }),
      )
      await permit.finish(result)
      return result
    }

    const guarded = run.handle.guard(toolName, (given) => (noteStart(), execute(given)))
    const result = isDelegated ? delegate() : guarded(args, { toolCallId: 'call_0' })
    void result.then((ending) => (call.result = ending))
  }

  /** A second person answers a payout, whether or not it still waits. */
  async approve(call, decision = 'allow_once') {
    if (!call?.approvalId) return
    const { session, approvalId } = call
    const actor = { user: 'bo', roles: ['finance'] }
    // Noted first, since the tool may run before the reply is back.
    call.isApproved ||= decision === 'allow_once'
    await this.server.front.resolve({ user: USER, session, approvalId, decision, actor })
  }

  finishTools() {
    for (const call of this.calls) call.finish()
  }

  /** Presses a button as a card would: one that the stream drew finds its approval by label. */
  click(tabPick, pick) {
    const { store, cards } = pickFrom(this.tabs, tabPick)
    const listed = pickFrom(
      store.list().filter(({ status }) => status === 'pending'),
      pick,
    )
    if (!listed) return
    const card = cards.get(listed.approvalId)
    const approval = (card && store.get({ ...card, approvalId: undefined })) ?? listed
    const choice = pickFrom(approval.choices, tabPick >> 1)
    this.calls[(card ?? listed).args.timeout].clicks.push(choice.id)
    void store.decide(approval, choice.id)
  }

  /** Answers a waiting credit with a reach, and nearly always with a count. */
  pick(tabPick, pick) {
    const { store } = pickFrom(this.tabs, tabPick)
    const isCredit = ({ status, toolName }) => status === 'pending' && toolName === 'credit'
    const approval = pickFrom(store.list().filter(isCredit), pick)
    if (!approval) return
    const choiceId = tabPick & 2 ? 'allow_always' : 'allow_session'
    const times = pickFrom([1, 1, 2, 3, undefined], tabPick)
    this.calls[approval.args.timeout].clicks.push(choiceId)
    void store.decide(approval, choiceId, { reach: pickFrom(REACHES, pick), times })
  }

  sync(tabPick) {
    if (this.setup.sync)
      pickFrom(this.tabs, tabPick)
        .sync()
        .catch(() => {})
  }

  reload(tabPick) {
    pickFrom(this.tabs, tabPick).closed.abort()
    this.tabs[tabPick % this.tabs.length] = this.openTab()
  }

  /** The server goes down with its streams, and comes back with its data or with none. */
  restart(pick) {
    this.runs.forEach((_run, index) => this.cut(index))
    for (const run of this.runs) run.mayEnd ||= run.store !== undefined
    this.close()
    this.server = this.#startServer(pick % 2 ? this.server.store : this.kit.memoryStore())
    this.start(pick, pick)
  }

  async revoke(pick) {
    const { gate } = this.server
    const rule = pickFrom(await gate.listRules({ user: USER }), pick)
    if (rule) await gate.revokeRule({ user: USER, ruleId: rule.id })
  }

  close() {
    this.finishTools()
    for (const gate of new Set([this.server.gate, this.server.front])) void gate.close()
  }
}
