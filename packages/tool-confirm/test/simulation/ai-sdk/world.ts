import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport } from 'ai'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { useChatApprovals } from '../../../src/adapters/ai-sdk/index.ts'
import { claimOf } from '../../../src/core/index.ts'
import { outcomeInPart } from '../../../src/protocol/ai-sdk-part.ts'
import { createConfirmationStore } from '../../../src/index.ts'
import { providedStores } from '../../../src/react/provider/use-provider-check.ts'
import { addMessage, addReply, withGate } from '../../../src/server/ai-sdk/index.ts'
import { createGate } from '../../../src/server/index.ts'
import { Judge } from '../judge.ts'
import { Network } from './network.ts'
import { callOf, claimInText, Server } from './server.ts'

/** Everything under test. A test of the simulation itself replaces some of it. */
export const KIT = {
  useChatApprovals,
  createConfirmationStore,
  createGate,
  withGate,
  addMessage,
  addReply,
  claimOf,
}

const CHOICES = ['allow_once', 'allow_once', 'edit', 'allow_session', 'deny_once', 'deny_once']
const asStored = (value) => JSON.parse(JSON.stringify(value))
const callsIn = (messages) =>
  messages.flatMap(({ parts }) => parts).filter(({ input }) => input?.path)
const isWaiting = ({ status }) => status === 'pending' || status === 'staged'

/** One chat on the real AI SDK: two tabs, a server and a network between them. */
export class World {
  network = new Network()
  tabs = []

  constructor(setup, kit) {
    Object.assign(this, { setup, kit: { ...KIT, ...kit } })
    this.judge = new Judge((call) => this.server.executions.get(call) ?? 0)
    this.server = new Server(this.kit, setup, this.judge)
    for (const index of [0, 1]) this.reload(index)
  }

  /** Opens the stored history in a tab. What the old page had on its way still arrives. */
  reload(pick) {
    const { kit, network, server, setup } = this
    this.tabs[pick % 2]?.close()
    const store = kit.createConfirmationStore()
    // No card is drawn here. The judge reads the store, which is all that a card shows.
    providedStores.add(store)
    const unwatch = this.judge.watch(store, ({ args }) => callOf(args), kit.claimOf)
    const root = createRoot(document.createElement('div'))
    const tab = {
      store,
      close() {
        tab.isClosed = true
        unwatch()
        root.unmount()
      },
    }
    const whileOpen = (fetch) => (url, init) =>
      tab.isClosed ? new Promise(() => {}) : fetch(url, init)
    const options = {
      id: 'chat',
      messages: asStored(server.stored),
      transport: new DefaultChatTransport({
        fetch: whileOpen(network.fetchFor((_url, { body }) => server.chat(JSON.parse(body)))),
      }),
    }
    const endpoint = setup.confirmUrl && {
      confirmUrl: 'http://127.0.0.1/tool-confirm',
      fetch: whileOpen(
        network.fetchFor((url, init) => server.confirm(new Request(url, { method: init.method }))),
      ),
    }
    function Page() {
      tab.chat = kit.useChatApprovals(useChat(options), { store, ...endpoint })
      return null
    }
    root.render(createElement(Page))
    this.tabs[pick % 2] = tab
  }

  #isIdle({ chat }) {
    return chat.status === 'ready' || chat.status === 'error'
  }

  /** A composer sends while a reply streams only if that reply is a resume. */
  say(pick) {
    const tab = this.tabs[pick % 2]
    const isResuming = tab.store.list().some(({ status }) => status === 'sending')
    if (this.#isIdle(tab) || isResuming) void tab.chat.sendMessage({ text: 'go' })
  }

  click(pick, which) {
    const { store } = this.tabs[pick % 2]
    const waiting = store.list().filter(isWaiting)
    const approval = waiting.find(({ status }) => status === 'pending') ?? waiting[0]
    if (!approval) return
    const choice = CHOICES[which % CHOICES.length]
    const editedArgs = choice === 'edit' ? { path: `${callOf(approval.args)}*` } : undefined
    if (choice !== 'deny_once') this.server.allowed.add((editedArgs ?? approval.args).path)
    if (choice === 'allow_session') this.server.hasRule = true
    void store.decide(approval, editedArgs ? 'allow_once' : choice, { editedArgs })
  }

  stop(pick) {
    void this.tabs[pick % 2].chat.stop()
  }

  /** Regenerates the last reply, or edits the message before it. */
  redo(pick, edits) {
    const tab = this.tabs[pick % 2]
    const messageId = tab.chat.messages.findLast(({ role }) => role === 'user')?.id
    if (!messageId || !this.#isIdle(tab)) return
    if (edits % 2) void tab.chat.sendMessage({ text: 'go', messageId })
    else void tab.chat.regenerate()
  }

  /** A page that keeps the history itself may save it at any moment. */
  save(pick) {
    if (this.setup.history === 'page')
      this.server.stored = asStored(this.tabs[pick % 2].chat.messages)
  }

  #hearHistory(messages, speaker) {
    for (const part of callsIn(messages)) {
      const call = callOf(part.input)
      const text = part.errorText ?? part.output ?? part.approval?.reason ?? ''
      this.judge.hear(call, claimInText(text), `${speaker}, "${text}",`)
      const outcome = outcomeInPart(part)
      if (outcome) this.judge.hear(call, this.kit.claimOf(outcome), speaker)
    }
  }

  #checkNeverHidden({ chat, store }) {
    const last = chat.messages.at(-1)
    for (const { state, approval, input } of last ? callsIn([last]) : []) {
      const isShown =
        state !== 'approval-requested' || store.get({ scope: last.id, approvalId: approval.id })
      if (!isShown) throw new Error(`never hidden: ${input.path} waits with no card`)
    }
  }

  /** Throws at the first promise that is broken. */
  check() {
    const { executions, faults, stored } = this.server
    const twice = [...executions]
      .filter(([, count]) => count > 1)
      .map(([call]) => `${call} ran twice`)
    const [fault] = [...twice, ...faults]
    if (fault) throw new Error(`never wrong: ${fault}`)
    this.#hearHistory(stored, 'the stored history')
    for (const tab of this.tabs) {
      this.#hearHistory(tab.chat.messages, "a tab's history")
      if (this.#isIdle(tab)) this.#checkNeverHidden(tab)
    }
    this.judge.check()
  }

  close() {
    for (const tab of this.tabs) tab.close()
    this.server.finishTools()
  }
}
