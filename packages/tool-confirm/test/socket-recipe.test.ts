import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { WebSocketServer } from 'ws'
import { claimOf, createConfirmationStore } from '../src/core/index.ts'
import { createGate } from '../src/server/index.ts'
import { readPage } from './markdown-pages.ts'

// The very text that a reader copies.
const folder = mkdtempSync(join(import.meta.dirname, '.snippets-'))
const file = join(folder, 'socket.ts')
writeFileSync(
  file,
  /^```ts\n(\/\/ socket\.ts[^]*?)^```/m.exec(readPage('docs/guides/backend.md'))![1]!,
)
const { follow } = await import(/* @vite-ignore */ file).finally(() =>
  rmSync(folder, { recursive: true }),
)

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => vi.useRealTimers())

const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 })

/** One turn of a real gate behind a real socket, served as the guide says. */
async function startTurn(commands, change = (frame) => frame) {
  const gate = createGate({ limits: { closeMs: 1 } })
  const handler = gate.handler({ authenticate: () => 'ana' })
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  const turn = { executed: [], frames: [], paths: [], onRequest: async (serve) => serve() }
  const tellers = new Set()
  let isOver = false

  server.on('connection', (socket) => {
    let sent = 0
    let replying = 0
    function tell() {
      for (const frame of turn.frames.slice(sent)) socket.send(JSON.stringify(frame))
      sent = turn.frames.length
      if (isOver && replying === 0) socket.close(1000)
    }
    socket.on('message', async (data) => {
      const { id, method, path, body } = JSON.parse(data)
      const headers = { 'content-type': 'application/json' }
      const request = new Request(`http://127.0.0.1${path}`, { method, body, headers })
      turn.paths.push(path)
      replying++
      const reply = await turn.onRequest(() => handler(request))
      socket.send(
        JSON.stringify({ type: 'reply', id, status: reply.status, body: await reply.text() }),
      )
      replying--
      tell()
    })
    tellers.add(tell)
    tell()
  })

  function emit(frame) {
    turn.frames.push(change({ ...frame, expires_in_ms: null }))
    for (const tell of tellers) tell()
  }

  const run = gate.openRun({ user: 'ana', session: 'chat', scope: 'turn', emit })
  const terminal = run.guard('terminal', ({ command }) =>
    command === 'sleep' ? new Promise(() => {}) : turn.executed.push(command),
  )
  void (async () => {
    for (const command of commands) await terminal({ command })
    isOver = true
    for (const tell of tellers) tell()
  })()
  await once(server, 'listening')
  const cut = () => server.clients.forEach((socket) => socket.terminate())
  onTestFinished(() => {
    cut()
    server.close()
  })

  function openPage() {
    const store = createConfirmationStore()
    const pageRun = store.openRun({ scope: 'turn', session: 'chat' })
    const parts = new Map()
    const draw = (part) => parts.set(part.approvalId, part.state)
    follow(`ws://127.0.0.1:${server.address().port}`, pageRun, draw)
    return {
      store,
      run: pageRun,
      parts,
      last: () => store.list().at(-1),
      reads: (...claims) => until(() => expect(store.list().map(claimOf)).toEqual(claims)),
    }
  }

  return Object.assign(turn, { openPage, cut })
}

it('claims nothing until the reply has come, and then keeps Always allow', async () => {
  // With no choices, the rule is the page's, and it is saved only for an answer that won.
  const turn = await startTurn(['git log', 'git log -n 1'], (frame) => ({
    ...frame,
    choices: null,
  }))
  const page = turn.openPage()
  const slow = Promise.withResolvers()
  turn.onRequest = (serve) => slow.promise.then(serve)
  await page.reads('waiting')
  void page.store.decide(page.last(), 'allow_session')
  await until(() => expect(page.last().status).toBe('sending'))
  expect(page.store.rules.list()).toEqual([])
  slow.resolve()
  await page.reads('done', 'done')
  expect([turn.executed.length, page.last().by]).toEqual([2, 'rule'])
  expect([...page.parts.values()]).toEqual(['done', 'done'])
})

it('reconnects, and gets the frames that it missed', async () => {
  const turn = await startTurn(['ls', 'pwd'])
  const page = turn.openPage()
  await page.reads('waiting')
  // The allow arrives, and the connection breaks before its reply.
  turn.onRequest = (serve) => (turn.cut(), serve())
  await page.store.decide(page.last(), 'allow_once')
  expect(page.last()).toMatchObject({ status: 'pending', lost: true, errorCode: 'unreachable' })
  turn.onRequest = (serve) => serve()
  await page.store.decide(page.last(), 'deny_once')
  expect(page.last().status).toBe('pending')

  vi.advanceTimersByTime(1000)
  await page.reads('done', 'waiting')
  await page.store.decide(page.last(), 'deny_once')
  await page.reads('done', 'not-run')
  expect([turn.executed, [...page.parts.values()]]).toEqual([['ls'], ['done', 'not-run']])
})

it('passes on a Stop that was pressed offline, though no call waits', async () => {
  const turn = await startTurn(['sleep'])
  const page = turn.openPage()
  await page.reads('waiting')
  await page.store.decide(page.last(), 'allow_once')
  await page.reads('running')
  turn.cut()
  page.run.close('cancelled')
  await until(() => {
    vi.advanceTimersByTime(250)
    expect(turn.paths).toContain('/tool-confirm/runs/turn?session_id=chat')
  })
})

it('replays the turn after a reload, and passes Stop on', async () => {
  const turn = await startTurn(['ls', 'pwd'])
  const first = turn.openPage()
  await first.reads('waiting')
  await first.store.decide(first.last(), 'allow_once')
  const reloaded = turn.openPage()
  await reloaded.reads('done', 'waiting')
  reloaded.run.close('cancelled')
  await Promise.all([first, reloaded].map((page) => page.reads('done', 'not-run')))
  expect(turn.executed).toEqual(['ls'])
})
