import { expect, onTestFinished, vi } from 'vitest'
import { createChat } from '../src/adapters/sse/chat.ts'
import { createCheck } from '../src/client/watch.ts'
import { claimOf, createConfirmationStore } from '../src/core/index.ts'
import { syncOf } from '../src/query/sync.ts'
import { createGate } from '../src/server/index.ts'
import { Judge } from './simulation/judge.ts'
import { delta, framesOf } from './sse-helpers.ts'

export const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 })

const EVENT_STREAM = { headers: { 'content-type': 'text/event-stream' } }

/** Keeps a turn's stream, so that any number of pages can read it from its first byte. */
function keep(response) {
  const kept = { text: '', done: false, readers: new Set() }
  void (async () => {
    for await (const chunk of response.body) {
      kept.text += Buffer.from(chunk).toString()
      for (const reader of kept.readers) reader.enqueue(chunk)
    }
    kept.done = true
    for (const reader of kept.readers) reader.close()
  })()
  return kept
}

function readKept(kept, signal) {
  let reader
  const end = (error) => kept.readers.delete(reader) && reader.error(error)
  signal.addEventListener('abort', () => end(signal.reason))
  return new ReadableStream({
    start(controller) {
      reader = controller
      controller.enqueue(new TextEncoder().encode(kept.text))
      if (kept.done) controller.close()
      else kept.readers.add(controller)
    },
    cancel: () => void kept.readers.delete(reader),
  })
}

/**
 * A chat server on a real gate, whose turns outlive their streams. `agent({ sh, say, text })` plays
 * each turn. When the test ends, everything that any tab's card said is held against what ran.
 */
export function startApp(agent, { passScope = true, ...options } = {}) {
  const executed = []
  const requests = []
  const turns = []
  /** Each `[pattern, serve => Response]` takes over the next request that matches. */
  const faults = []
  const judge = new Judge((command) => executed.filter((one) => one === command).length)
  const startGate = () => createGate({ limits: { closeMs: 1 }, ...options })
  const app = { gate: startGate(), executed, requests, turns, faults, tool: () => 'ok' }

  function play({ messages, session_id: session, scope }) {
    const text = messages.at(-1).content
    const names = { user: 'ana', session, scope: passScope ? scope : undefined }
    const response = app.gate.stream({ ...names, onDisconnect: 'wait' }, (run, write) => {
      const terminal = run.guard('terminal', ({ command }) => {
        executed.push(command)
        return app.tool(command)
      })
      return agent({
        text,
        sh: (command) => terminal({ command }),
        write,
        say: (words) => write(delta(words)),
      })
    })
    turns.push(Object.assign(keep(response), { session, scope, said: text, messages }))
    return turns.at(-1)
  }

  async function serve(url, init) {
    const { pathname, searchParams: query } = new URL(url)
    const stream = (turn) => new Response(readKept(turn, init.signal), EVENT_STREAM)
    if (pathname === '/chat') return stream(play(JSON.parse(init.body)))
    if (pathname !== '/history') {
      const { method, headers, body } = init
      return app.gate.handler({ authenticate: () => 'ana' })(
        new Request(url, { method, headers, body }),
      )
    }
    if (query.has('scope')) {
      const turn = turns.find(({ scope }) => scope === query.get('scope'))
      return turn ? stream(turn) : Response.json({ error: 'No such turn.' }, { status: 404 })
    }
    const saved = turns
      .filter(({ session }) => session === query.get('session_id'))
      .slice(turns.findIndex(({ scope }) => scope === query.get('after')) + 1)
      .map(({ scope, said, text, done }) => ({ scope, text: said, frames: framesOf(text), done }))
    return Response.json({ turns: saved })
  }

  async function fetch(url, init) {
    const line = `${init.method} ${new URL(url).pathname}`
    requests.push(line)
    if (app.isOffline) return offline()
    const index = faults.findIndex(([pattern]) => pattern.test(line))
    const [[, fault] = []] = index < 0 ? [] : faults.splice(index, 1)
    return fault ? fault(() => serve(url, init), init) : serve(url, init)
  }

  const endpoint = {
    url: 'http://127.0.0.1/chat',
    confirmUrl: 'http://127.0.0.1/tool-confirm',
    fetch,
  }

  function openTab(more = {}) {
    const store = createConfirmationStore()
    const chat = createChat(store, 'chat', 'historyUrl' in more)
    const turnOptions = () => ({ ...endpoint, ...more })
    judge.watch(store, (card) => (card.editedArgs ?? card.args)?.command ?? card.message)
    const card = (command) => store.list().findLast(({ args }) => args?.command === command)
    const reads = (command, claim) => until(() => expect(claimOf(card(command))).toBe(claim))
    return {
      ...chat,
      store,
      card,
      reads,
      now: chat.state.getState,
      say: (text = 'Go') => void chat.send(text, turnOptions),
      restore: () => chat.restore(turnOptions),
      catchUp: () => chat.catchUp(turnOptions()),
      sync: createCheck(syncOf(store, 'chat', () => endpoint)),
      async decide(command, choiceId, details?) {
        await reads(command, 'waiting')
        await store.decide(card(command), choiceId, details)
      },
    }
  }

  onTestFinished(async () => {
    await app.gate.close()
    judge.check()
  })
  return Object.assign(app, {
    endpoint,
    openTab,
    restart: () => void (app.gate = startGate()),
    ended: () =>
      until(() => expect(turns.length > 0 && turns.every(({ done }) => done)).toBe(true)),
    /** Breaks every open stream, or leaves each open with nothing more to come. */
    dropStreams(how: 'cut' | 'silent' = 'cut') {
      for (const { readers } of turns) {
        if (how === 'cut') for (const reader of readers) reader.error(new Error('reset'))
        readers.clear()
      }
    },
  })
}

export const HISTORY = { historyUrl: 'http://127.0.0.1/history' }

export const offline = () => Promise.reject(new TypeError('Failed to fetch'))
