import { describe, expect, it } from 'vitest'
import * as released from '../../../test/server/released.ts'
import { HISTORY, offline, startApp, until } from '../../../test/sse-app.ts'
import { memoryStore } from '../../server/index.ts'

/** The first turn saves a rule. In the second, that rule would let two more calls run. */
async function midTurn(options = {}) {
  const pause = Promise.withResolvers<void>()
  const app = startApp(async ({ sh, text }) => {
    if (text === 'Remember') await sh('git log -1')
    if (text !== 'Go') return
    await sh('git log -2')
    await pause.promise
    await sh('git log -3')
    await sh('git log -4')
  }, options)
  const tab = app.openTab()
  tab.say('Remember')
  await tab.decide('git log -1', 'allow_session')
  await until(() => expect(tab.now().status).toBe('ready'))
  tab.say()
  await tab.reads('git log -2', 'done')
  const heard = Promise.withResolvers()
  const noteStop = () =>
    app.faults.push([/DELETE .*runs/, (serve) => serve().finally(heard.resolve)])

  /** Lets the agent go on once the gate has heard a Stop, and gives what ran after the first two. */
  async function ranLater(stop) {
    noteStop()
    await stop()
    await heard.promise
    pause.resolve()
    await app.ended()
    return app.executed.slice(2)
  }
  return { app, tab, ranLater }
}

describe('nothing that a rule allows starts after', () => {
  it.each([
    ['Stop', (tab) => tab.stop()],
    ['New chat', (tab) => tab.discard()],
    ['a new message', (tab) => tab.say('Never mind')],
  ])('%s', async (_name, press) => {
    const { tab, ranLater } = await midTurn()
    expect(await ranLater(() => press(tab))).toEqual([])
  })

  it('Stop, where the route gave the gate no scope', async () => {
    const { tab, ranLater } = await midTurn({ passScope: false })
    expect(await ranLater(tab.stop)).toEqual([])
  })

  it('Stop, once the stream is lost', async () => {
    const { app, tab, ranLater } = await midTurn()
    app.dropStreams()
    await until(() => expect(tab.now()).toMatchObject({ status: 'error', live: true }))
    expect(await ranLater(tab.stop)).toEqual([])
    expect(tab.now()).toMatchObject({ status: 'ready', live: false })
  })

  it('Stop, after a reload', async () => {
    const { app, ranLater } = await midTurn()
    const reloaded = app.openTab(HISTORY)
    await reloaded.restore()
    expect(reloaded.now().live).toBe(true)
    expect(await ranLater(reloaded.stop)).toEqual([])
  })

  it('a Stop that first meets a network error and a 503', async () => {
    const { app, tab, ranLater } = await midTurn()
    app.faults.push([/DELETE/, offline], [/DELETE/, () => new Response('', { status: 503 })])
    expect(await ranLater(tab.stop)).toEqual([])
    expect(app.requests.filter((line) => line.startsWith('DELETE'))).toHaveLength(3)
  })
})

it('stops a turn whose reply has not begun', async () => {
  const app = startApp(({ sh }) => sh('ls'), { tools: { terminal: { mode: 'allow' } } })
  const stopped = Promise.withResolvers()
  app.faults.push(
    [/POST \/chat/, (serve) => stopped.promise.then(serve)],
    [/DELETE/, (serve) => serve().finally(stopped.resolve)],
  )
  const tab = app.openTab()
  tab.say()
  tab.stop()
  await app.ended()
  expect(app.executed).toEqual([])
})

it('sends no Stop for a turn that is over', async () => {
  const app = startApp(({ sh }) => sh('ls'))
  const tab = app.openTab()
  tab.say()
  await tab.decide('ls', 'deny_once')
  await until(() => expect(tab.now().status).toBe('ready'))
  tab.discard()
  await app.ended()
  expect(app.requests).toEqual(['POST /chat', 'POST /tool-confirm'])
})

it('claims nothing until the gate confirms the Stop', async () => {
  const app = startApp(({ sh }) => sh('ls'))
  const tab = app.openTab()
  tab.say()
  await tab.reads('ls', 'waiting')
  tab.stop()
  expect(tab.card('ls')).toMatchObject({ status: 'cancelled', confirmed: false })
  await tab.reads('ls', 'not-run')
  expect(app.executed).toEqual([])
})

it('shows that a call ran when another tab allowed it before the Stop got through', async () => {
  const app = startApp(({ sh }) => sh('ls'))
  const [tab, other] = [app.openTab(), app.openTab()]
  tab.say()
  await tab.reads('ls', 'waiting')
  await other.sync()
  app.faults.push([/DELETE/, (serve) => app.ended().then(serve)])
  tab.stop()
  await other.decide('ls', 'allow_once')
  await tab.reads('ls', 'done')
  expect(app.executed).toEqual(['ls'])
})

it('stops each call, and does not insist, where the store cannot stop a run', async () => {
  const store = { ...memoryStore(), stopRun: undefined, isStopped: undefined, watchRun: undefined }
  const app = startApp(({ sh }) => sh('ls'), { store })
  const tab = app.openTab()
  tab.say()
  await tab.reads('ls', 'waiting')
  tab.stop()
  await tab.reads('ls', 'not-run')
  const routes = app.requests.slice(1).map((line) => line.replace(/[^/]*$/, ''))
  expect(routes).toEqual(['DELETE /tool-confirm/runs/', 'DELETE /tool-confirm/approvals/'])
  expect(app.executed).toEqual([])
})

it('stops the call where a stream names its run and the route is unknown, as in a rolling upgrade', async () => {
  const app = startApp(({ sh }) => sh('ls'))
  const noRoute = { resolved: false, error: 'There is no such route.' }
  app.faults.push([/runs/, () => Response.json(noRoute, { status: 404 })], [/approvals/, offline])
  const tab = app.openTab()
  tab.say()
  await tab.reads('ls', 'waiting')
  tab.stop()
  await tab.reads('ls', 'not-run')
  expect(app.executed).toEqual([])
})

describe("against the first release's gate", () => {
  it.each([
    ['a waiting call', (tab) => tab.reads('ls', 'waiting'), 'not-run', []],
    [
      'a turn between calls',
      (tab) => tab.decide('ls', 'allow_session').then(() => tab.reads('ls', 'done')),
      'done',
      ['ls'],
    ],
  ])('Stop ends %s, after a network error too', async (_name, reach, claim, ran) => {
    const heard = Promise.withResolvers()
    const agent = ({ sh }) => sh('ls').then(() => heard.promise.then(() => sh('ls -l')))
    const app = startApp(agent, { makeGate: released.createGate })
    app.faults.push([/DELETE/, offline], [/DELETE/, (serve) => serve().finally(heard.resolve)])
    const tab = app.openTab()
    tab.say()
    await reach(tab)
    tab.stop()
    await app.ended()
    await tab.reads('ls', claim)
    expect([app.executed, app.requests.some((line) => line.includes('runs'))]).toEqual([ran, false])
  })
})
