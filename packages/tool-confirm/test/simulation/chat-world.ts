import { createCheck } from '../../src/client/watch.ts'
import { isClosed } from '../../src/core/approval/claim.ts'
import { framesOf } from '../sse-helpers.ts'
import { pickFrom, World } from './world.ts'

const SESSION = 'chat-0'
const URLS = { url: 'http://127.0.0.1/chat', historyUrl: 'http://127.0.0.1/history' }

/** Two tabs of the ready chat on one conversation, whose turns the server keeps. */
export class ChatWorld extends World {
  /** The turns that have reached this server, in the order in which they did. */
  kept() {
    return (this.server.turns ??= [])
  }

  override openTab() {
    const tab = super.openTab()
    const chat = this.kit.createChat(tab.store, SESSION, true)
    const options = () => ({ ...tab.endpoint, ...URLS })
    const unsubscribe = chat.state.subscribe(({ messages }) => {
      for (const { id, parts } of messages) for (const part of parts) this.draw(tab, id, part)
    })
    tab.closed.signal.addEventListener('abort', unsubscribe)
    void chat.restore(options)
    const watch = createCheck({ ...chat.watched, endpoint: tab.whileOpen })
    return Object.assign(tab, { chat, options, watch })
  }

  /** A message or Stop ends every turn that its tab shows. One with a payout needs its own Stop. */
  #noteStop(tab, isPressed = false) {
    const shown = tab.chat.state.getState().messages.map(({ id }) => id)
    for (const run of this.runs) {
      const lasts = tab.store.list(run.scope).some((card) => card.approvers && !isClosed(card))
      if (lasts && !(isPressed && run.scope === shown.at(-1))) continue
      run.mayEnd = true
      if (run.tab === tab && shown.includes(run.scope)) run.wasStopped = true
    }
  }

  start(tabPick) {
    const tab = pickFrom(this.tabs, tabPick)
    if (tab.chat.state.getState().restoring) return
    this.#noteStop(tab)
    void tab.chat.send('Go', tab.options)
    const { id: scope } = tab.chat.state.getState().messages.at(-1)
    this.runs.push({ tab, scope, session: SESSION, log: '', readers: [] })
  }

  stop(tabPick) {
    const tab = pickFrom(this.tabs, tabPick)
    this.#noteStop(tab, true)
    tab.chat.stop()
  }

  cut(runPick) {
    for (const reader of pickFrom(this.runs, runPick)?.readers.splice(0) ?? []) reader.cut()
  }

  override resume(tabPick) {
    const { chat, options, watch } = pickFrom(this.tabs, tabPick)
    const { live, retry, restoring, messages } = chat.state.getState()
    // Only a click sends a message again.
    if (retry && (live || messages.length === 0)) void retry()
    else if (!live && !restoring) void chat.catchUp(options())
    watch().catch(() => {})
  }

  #read(run) {
    const reader = this.network.openStream()
    reader.write(run.log)
    run.readers.push(reader)
    return reader.response
  }

  /** The request may be late: its Stop, or the next message, can have overtaken it. */
  #begin(scope) {
    const run = this.runs.find((one) => one.scope === scope)
    if (!run || run.store) return new Response('', { status: 409 })
    // No gate can honour a Stop that was lost with its store, so that request goes down with it.
    if (run.heardStop && run.heardStop !== this.server.store)
      return new Response('', { status: 502 })
    this.kept().push(run)
    run.wasLate = run.heardStop !== undefined
    const { server } = this
    void this.stream(run, 'wait', (text) => {
      if (server !== this.server) return
      run.log += text
      for (const reader of run.readers) reader.write(text)
    })
    return this.#read(run)
  }

  override async serve(url, init) {
    const { pathname, searchParams: query } = new URL(url)
    if (pathname === '/chat') return this.#begin(JSON.parse(init.body).scope)
    if (pathname !== '/history') return super.serve(url, init)
    const kept = this.kept()
    if (query.has('scope')) {
      const run = kept.find(({ scope }) => scope === query.get('scope'))
      return run ? this.#read(run) : new Response('', { status: 404 })
    }
    const turns = kept
      .slice(kept.findIndex(({ scope }) => scope === query.get('after')) + 1)
      .map(({ scope, log }) => ({
        scope,
        text: 'Go',
        frames: framesOf(log),
        done: log.includes('[DONE]'),
      }))
    return Response.json({ turns })
  }
}
