import { sseAdapter } from '../../src/adapters/sse/sse-adapter.ts'
import { createConfirmationStore } from '../../src/core/index.ts'
import { createSync } from '../../src/query/sync.ts'
import { createGate, memoryStore } from '../../src/server/index.ts'
import { Network } from './network.ts'

export const USER = 'user'
const TIMEOUT_MS = 20_000
const KINDS = ['git log', 'git push', 'deploy']

/** A deliberate bug, to show that the checks can fail. */
export interface Sabotage {
  gateStore?: (store) => unknown
  clientStore?: (store) => unknown
}

const pickFrom = (items, pick) => items[pick % items.length]

/** One real gate and two tabs, with an unreliable network between, and a record of what happened. */
export class World {
  readonly network = new Network()
  readonly runs = []
  /** Each has its own `n`, which its arguments carry, so that what was shown and what ran compare. */
  readonly calls = []
  readonly gate
  readonly tabs
  readonly #endpoint
  readonly #sabotage

  constructor(sabotage: Sabotage = {}) {
    this.#sabotage = sabotage
    const store = sabotage.gateStore?.(memoryStore()) ?? memoryStore()
    this.gate = createGate({
      store,
      timeoutMs: TIMEOUT_MS,
      tools: { deploy: { mode: 'always-ask' } },
    })
    const handle = this.gate.handler({ authenticate: () => USER })
    const serve = async (url, { method, headers, body }) => {
      const reply = await handle(new Request(url, { method, headers, body }))
      if (method === 'POST' && reply.status === 200) {
        const { approval_id, decision } = JSON.parse(body)
        this.callOf(approval_id).winners.push(decision)
      }
      return reply
    }
    this.#endpoint = {
      confirmUrl: 'http://127.0.0.1/tool-confirm',
      fetch: this.network.fetchTo(serve),
    }
    this.tabs = [this.#openTab(), this.#openTab()]
    this.start(0, 0)
  }

  #openTab() {
    const store =
      this.#sabotage.clientStore?.(createConfirmationStore()) ?? createConfirmationStore()
    return { store, sync: createSync(store), cards: new Map(), closed: new AbortController() }
  }

  callOf(approvalId) {
    return this.calls.find((call) => call.approvalId === approvalId)
  }

  start(tabPick, sessionPick) {
    const tab = pickFrom(this.tabs, tabPick)
    const names = { scope: `turn-${this.runs.length}`, session: `chat-${sessionPick % 2}` }
    const adapter = sseAdapter(tab.store.openRun(names), this.#endpoint)
    const emit = (frame) => {
      if (frame.type === 'tool_start')
        this.calls[frame.arguments.timeout].approvalId = frame.approval_id
      const text = JSON.stringify(frame)
      this.network.send(() => {
        const part = tab.closed.signal.aborted ? undefined : adapter.push(text)
        if (part) tab.cards.set(part.approvalId, { ...part, scope: names.scope })
      })
    }
    this.runs.push({ ...names, server: this.gate.openRun({ user: USER, ...names, emit }) })
  }

  call(runPick, kindPick) {
    const { session, server } = pickFrom(this.runs, runPick)
    const kind = pickFrom(KINDS, kindPick)
    const call = {
      n: this.calls.length,
      session,
      kind,
      executions: 0,
      winners: [],
      clicks: [],
      result: undefined,
    }
    this.calls.push(call)
    // Rules ignore `timeout`, so it can number the calls without narrowing what a rule covers.
    const tool = server.guard(
      kind === 'deploy' ? 'deploy' : 'terminal',
      ({ timeout }) => this.calls[timeout].executions++,
    )
    void tool({ command: kind, timeout: call.n }, { toolCallId: 'call_0' }).then(
      (result) => (call.result = result),
    )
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

  stop(tabPick, runPick) {
    pickFrom(this.tabs, tabPick).store.openRun(pickFrom(this.runs, runPick)).close('cancelled')
  }

  sync(tabPick) {
    const { sync, closed } = pickFrom(this.tabs, tabPick)
    sync(this.#endpoint, closed.signal).catch(() => {})
  }

  reload(tabPick) {
    pickFrom(this.tabs, tabPick).closed.abort()
    this.tabs[tabPick % this.tabs.length] = this.#openTab()
  }

  async revoke(pick) {
    const rule = pickFrom(await this.gate.listRules({ user: USER }), pick)
    if (rule) await this.gate.revokeRule({ user: USER, ruleId: rule.id })
  }

  async statusOf({ session, approvalId }) {
    return (await this.gate.getApproval({ user: USER, session, approvalId })).status
  }
}
