import { sseAdapter } from '../../src/adapters/sse/sse-adapter.ts'
import { createCheck } from '../../src/client/watch.ts'
import { claimOf } from '../../src/core/approval/claim.ts'
import { createConfirmationStore } from '../../src/core/index.ts'
import { syncOf } from '../../src/query/sync.ts'
import { createGate, memoryStore } from '../../src/server/index.ts'
import { Judge } from './judge.ts'
import { Network } from './network.ts'

export const USER = 'user'
const TIMEOUT_MS = 20_000
const KINDS = ['git log', 'git push', 'deploy']

/** What the world is built from. A test replaces a piece to show that the checks can fail. */
export const KIT = {
  claimOf,
  createConfirmationStore,
  createGate,
  memoryStore,
  sseAdapter,
}

/** How the app is set up, for a whole schedule. */
export interface Setup {
  onDisconnect: 'abort' | 'wait'
  sync: boolean
  /** Requests go to a second gate on the same store, not to the one that holds the runs. */
  twoProcesses: boolean
}

const pickFrom = (items, pick) => items[pick % items.length]

/** A real gate and two tabs, with an unreliable network between, and a record of what happened. */
export class World {
  readonly network = new Network()
  readonly runs = []
  /** Each has its own `n`, which its arguments carry, so that what was shown and what ran compare. */
  readonly calls = []
  readonly judge = new Judge((call) => call.executions)
  readonly tabs
  readonly setup: Setup
  /** `{ store, gate, front }`. `gate` holds the runs, and `front` takes the requests. */
  server
  readonly #endpoint
  readonly #kit

  constructor(setup: Setup, sabotage: Partial<typeof KIT> = {}) {
    this.setup = setup
    this.#kit = { ...KIT, ...sabotage }
    this.server = this.#startServer(this.#kit.memoryStore())
    this.#endpoint = {
      confirmUrl: 'http://127.0.0.1/tool-confirm',
      fetch: this.network.fetchTo((url, init) => this.#serve(url, init)),
    }
    this.tabs = [this.#openTab(), this.#openTab()]
    this.start(0, 0)
  }

  #startServer(store) {
    const tools = { deploy: { mode: 'always-ask' }, clock: { mode: 'allow' } }
    const open = () => this.#kit.createGate({ store, timeoutMs: TIMEOUT_MS, tools })
    const gate = open()
    const front = this.setup.twoProcesses ? open() : gate
    return { store, gate, front, handle: front.handler({ authenticate: () => USER }) }
  }

  async #serve(url, { method, headers, body }) {
    const reply = await this.server.handle(new Request(url, { method, headers, body }))
    if (method === 'POST' && reply.status === 200) {
      const { approval_id, decision } = JSON.parse(body)
      this.callOf(approval_id).winners.push(decision)
    }
    if (method === 'DELETE' && (reply.status === 200 || reply.status === 409)) {
      const id = new URL(url).pathname.split('/').at(-1)
      const run = this.runs.find(({ scope }) => scope === id) ?? this.callOf(id).run
      run.heardStop = true
    }
    return reply
  }

  #openTab() {
    const store = this.#kit.createConfirmationStore()
    const unwatch = this.judge.watch(store, (card) => this.#callShownBy(card), this.#kit.claimOf)
    const closed = new AbortController()
    closed.signal.addEventListener('abort', unwatch)
    const endpoint = {
      ...this.#endpoint,
      fetch: (url, init) =>
        closed.signal.aborted ? new Promise(() => {}) : this.#endpoint.fetch(url, init),
    }
    const sync = createCheck(
      syncOf(store, undefined, () => (closed.signal.aborted ? undefined : endpoint)),
    )
    return { store, endpoint, closed, sync, cards: new Map() }
  }

  /** What the store of a call's gate holds about it. */
  recordOf({ run, approvalId }) {
    return run.store.get(USER, approvalId)
  }

  callOf(approvalId) {
    return this.calls.find((call) => call.approvalId === approvalId)
  }

  /** A call whose stream was gone before it asked gets its id from the first card that shows it. */
  #callShownBy({ args, approvalId }) {
    const call = this.calls[args.timeout]
    call.approvalId ??= approvalId
    return call
  }

  start(tabPick, sessionPick) {
    const tab = pickFrom(this.tabs, tabPick)
    const { gate, store } = this.server
    const scope = `turn-${this.runs.length}`
    const session = `chat-${sessionPick % 2}`
    const run = { tab, store, scope, session }
    const { onDisconnect } = this.setup
    const response = gate.stream({ user: USER, session, scope, onDisconnect }, (handle) => {
      run.handle = handle
      return new Promise(() => {})
    })
    run.page = tab.store.openRun({ scope, session })
    run.adapter = this.#kit.sseAdapter(run.page, tab.endpoint)
    run.reader = response.body.getReader()
    this.runs.push(run)
    void this.#carryFrames(run)
  }

  /** Each frame travels alone, so it can also be lost, repeated or overtaken. */
  async #carryFrames(run) {
    for (let read = await run.reader.read(); !read.done; read = await run.reader.read()) {
      for (const [, text] of Buffer.from(read.value)
        .toString()
        .matchAll(/^data: (\{.*)$/gm)) {
        const { type, arguments: args, approval_id } = JSON.parse(text)
        if (type === 'tool_start') this.calls[args.timeout].approvalId = approval_id
        this.network.send(() => this.#draw(run, text))
      }
    }
  }

  #draw(run, text) {
    const part = run.isHungUp ? undefined : run.adapter.push(text)
    if (!part) return
    run.tab.cards.set(part.approvalId, { ...part, scope: run.scope })
    this.judge.hear(this.calls[part.args.timeout], part.state, `the part of ${part.args.timeout}`)
  }

  #hangUp(run) {
    run.isHungUp = true
    void run.reader.cancel()
  }

  /** The model calls a tool. One call in six needs no approval, and one in three takes a while. */
  call(runPick, pick) {
    const run = pickFrom(this.runs, runPick)
    const kind = pickFrom([...KINDS, 'git log', 'git push', 'clock'], pick)
    const { promise: finished, resolve: finish } = Promise.withResolvers()
    const { session } = run
    const n = this.calls.length
    const call = { n, run, session, kind, finish, executions: 0, winners: [], clicks: [] }
    this.calls.push(call)
    if (pick < 40) finish()
    // Rules ignore `timeout`, so it can number the calls without narrowing what a rule covers.
    const tool = run.handle.guard(
      kind.startsWith('git') ? 'terminal' : kind,
      async ({ timeout }) => {
        this.calls[timeout].executions++
        call.startedAfterStop = run.heardStop
        await finished
        if (n % 5 === 4) throw new Error('The tool failed.')
      },
    )
    void tool({ command: kind, timeout: n }, { toolCallId: 'call_0' }).then((result) => {
      call.result = result
    })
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

  /** Stop in the tab that holds the stream also hangs up, as `useSseChat` does. */
  stop(tabPick, runPick) {
    const tab = pickFrom(this.tabs, tabPick)
    const run = pickFrom(this.runs, runPick)
    tab.store.openRun({ scope: run.scope, session: run.session }).close('cancelled')
    if (run.tab !== tab) return
    run.wasStopped = true
    this.#hangUp(run)
  }

  cut(runPick) {
    const run = pickFrom(this.runs, runPick)
    this.#hangUp(run)
    run.page.close('lost')
  }

  sync(tabPick) {
    const { sync } = pickFrom(this.tabs, tabPick)
    if (this.setup.sync) sync().catch(() => {})
  }

  reload(tabPick) {
    const tab = pickFrom(this.tabs, tabPick)
    tab.closed.abort()
    for (const run of this.runs) if (run.tab === tab) this.#hangUp(run)
    this.tabs[tabPick % this.tabs.length] = this.#openTab()
  }

  /** The server goes down with its streams, and comes back with its data or with none. */
  restart(pick) {
    this.runs.forEach((_run, index) => this.cut(index))
    this.close()
    this.server = this.#startServer(pick % 2 ? this.server.store : this.#kit.memoryStore())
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
