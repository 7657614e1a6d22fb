import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport } from 'ai'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { useChatApprovals } from '../../../src/adapters/ai-sdk/index.ts'
import { claimOf } from '../../../src/core/index.ts'
import { recordOn } from '../../../src/protocol/call-record/codec.ts'
import { runsIn } from '../../../src/protocol/call-record/history.ts'
import { outcomeInPart } from '../../../src/protocol/call-record/part.ts'
import { createConfirmationStore } from '../../../src/index.ts'
import { addAnswers, addMessage, addReply, withGate } from '../../../src/server/ai-sdk/index.ts'
import { createGate } from '../../../src/server/index.ts'
import { Judge } from '../judge.ts'
import { callOf, claimInText } from './model.ts'
import { Network } from './network.ts'
import { SECRET, Server } from './server.ts'

/** Everything under test. A test of the simulation itself replaces some of it. */
export const KIT = {
  useChatApprovals,
  createConfirmationStore,
  createGate,
  withGate,
  addAnswers,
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
  offlineStops = 0
  /** The calls that some tab has answered. */
  #answered = new Set()
  #items = new Map()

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
    const items = this.#items
    const store = kit.createConfirmationStore({
      user: 'user',
      storage: {
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => items.set(key, text),
      },
      tools: { remove: { reach: 'tool' } },
    })
    store.watch((ref) => store.get(ref)?.choice && this.#answered.add(callOf(store.get(ref).args)))
    // No card is drawn here. The judge reads the store, which is all that a card shows.
    store.isProvided = true
    const unwatch = this.judge.watch(store, ({ args }) => callOf(args), kit.claimOf)
    const root = createRoot(document.createElement('div'))
    const tab = {
      store,
      /** The scopes that the person has stopped here. */
      stopped: [],
      close() {
        tab.isClosed = true
        unwatch()
        root.unmount()
      },
    }
    const whileOpen = (fetch) => (url, init) => {
      if (tab.isClosed) return new Promise(() => {})
      if (init.method === 'DELETE') server.waits.noteStop(url, tab.chat)
      return fetch(url, init)
    }
    const options = {
      id: 'chat',
      messages: asStored(server.stored),
      resume: setup.resumes,
      transport: new DefaultChatTransport({
        fetch: whileOpen(
          network.fetchFor((_url, { body }) =>
            body ? server.chat(JSON.parse(body)) : server.resume(),
          ),
        ),
      }),
    }
    const endpoint = setup.gate &&
      setup.confirmUrl && {
        confirmUrl: 'http://127.0.0.1/tool-confirm',
        fetch: whileOpen(
          network.fetchFor((url, { method, headers, body }) =>
            server.confirm(new Request(url, { method, headers, body })),
          ),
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

  say(pick) {
    void this.tabs[pick % 2].chat.sendMessage({ text: 'go' })
  }

  /** Where no gate picks one answer, two that a person gives both count. So they give only one. */
  #mayAnswer({ toolName, args }) {
    if (this.setup.gate && toolName !== 'hosted') return true
    return !this.#answered.has(callOf(args)) && this.tabs.every((tab) => this.#isIdle(tab))
  }

  click(pick, which) {
    const { store } = this.tabs[pick % 2]
    const waiting = store.list().filter((one) => isWaiting(one) && this.#mayAnswer(one))
    const approval = waiting.find(({ status }) => status === 'pending') ?? waiting[0]
    const choice = CHOICES[which % CHOICES.length]
    if (!approval || (approval.approvers && choice !== 'deny_once')) return
    if (approval.approvers) this.server.waits.withdrawn.add(approval.approvalId)
    const editedArgs = choice === 'edit' ? { path: `${callOf(approval.args)}*` } : undefined
    if (choice !== 'deny_once') this.server.allowed.add((editedArgs ?? approval.args).path)
    if (choice === 'allow_session') this.server.hasRule = true
    void store.decide(approval, editedArgs ? 'allow_once' : choice, { editedArgs })
  }

  stop(pick) {
    const tab = this.tabs[pick % 2]
    const { messages, status } = tab.chat
    if (this.setup.confirmUrl && status === 'streaming') {
      tab.stopped.push(...runsIn(messages.at(-1)).map(({ scope }) => scope))
    }
    this.server.waits.mayHaveEnded = true
    void tab.chat.stop()
  }

  /** The person presses Stop just as the network goes. */
  stopOffline(pick) {
    this.network.goOffline()
    this.offlineStops++
    this.stop(pick)
  }

  /** Regenerates the last reply, or edits the message before it. */
  redo(pick, edits) {
    const tab = this.tabs[pick % 2]
    const messageId = tab.chat.messages.findLast(({ role }) => role === 'user')?.id
    if (!messageId || !this.#isIdle(tab)) return
    this.server.waits.mayHaveEnded = true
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

  #checkNeverHidden({ chat: { messages }, store }) {
    for (const message of messages) {
      for (const part of callsIn([message])) {
        const isLast = message === messages.at(-1)
        const waits = (isLast && part.state === 'approval-requested') || recordOn(part).parked
        const isShown = !waits || store.get({ scope: message.id, approvalId: part.approval.id })
        if (!isShown) throw new Error(`never hidden: ${part.input.path} waits with no card`)
      }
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
      const onPage = JSON.stringify([tab.chat.messages, tab.store.list(), tab.chat.error?.message])
      if (onPage.includes(SECRET)) throw new Error("an exception's text has reached a page")
      if (this.#isIdle(tab)) this.#checkNeverHidden(tab)
    }
    this.judge.check()
    this.server.waits.noteLasting()
  }

  /** Once the network is back, every Stop from a page that is still open has arrived. */
  checkStops() {
    const lost = this.tabs
      .flatMap(({ stopped }) => stopped)
      .find((scope) => !this.server.stoppedScopes.has(scope))
    if (lost) throw new Error(`the Stop of ${lost} never arrived`)
  }

  close() {
    for (const tab of this.tabs) tab.close()
    this.server.provider.goOn()
    this.server.finishTools()
  }
}
