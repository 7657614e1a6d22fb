import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { HISTORY, offline, startApp, until } from '../../../test/sse-app.ts'
import { openStream, sse } from '../../../test/sse-helpers.ts'
import { createCheck } from '../../client/watch.ts'

function useFakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

/** Gives Node a window's events, and returns the function that fires one. */
function useWindow() {
  const events = new EventTarget()
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events))
  vi.stubGlobal('removeEventListener', events.removeEventListener.bind(events))
  onTestFinished(() => void vi.unstubAllGlobals())
  return (type) => events.dispatchEvent(new Event(type))
}

/** The first turn saves a rule. In the second, that rule would let two more calls run. */
async function midTurn(options = {}, tabOptions = {}) {
  const pause = Promise.withResolvers<void>()
  const app = startApp(async ({ sh, text }) => {
    if (text === 'Remember') await sh('git log -1')
    if (text !== 'Go') return
    await sh('git log -2')
    await pause.promise
    await sh('git log -3')
    await sh('git log -4')
  }, options)
  const tab = app.openTab(tabOptions)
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
  return { app, tab, ranLater, goOn: pause.resolve }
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

  it('a Stop that first meets a network error, a 503 and a 401', async () => {
    const { app, tab, ranLater } = await midTurn()
    const refusals = [503, 401].map((status) => [/DELETE/, () => new Response('', { status })])
    app.faults.push([/DELETE/, offline], ...refusals)
    useFakeClock()
    const ran = ranLater(tab.stop)
    await vi.advanceTimersByTimeAsync(2000)
    expect(await ran).toEqual([])
    expect(app.requests.filter((line) => line.startsWith('DELETE'))).toHaveLength(4)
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

it('stops the call where a server names its run and has no route to stop one', async () => {
  const app = startApp(({ sh }) => sh('ls'))
  const noRoute = { resolved: false, error: 'There is no such route.' }
  app.faults.push([/runs/, () => Response.json(noRoute, { status: 404 })])
  const tab = app.openTab()
  tab.say()
  await tab.reads('ls', 'waiting')
  tab.stop()
  await tab.reads('ls', 'not-run')
  expect(app.executed).toEqual([])
})

describe('Stop during a network cut', () => {
  it.each([
    ["the gate's log", {}, [undefined, undefined]],
    ['the kept frames', HISTORY, [{ command: 'git log -3' }, { command: 'git log -4' }]],
  ])('is in doubt, goes once online, and shows what ran from %s', async (_name, more, args) => {
    const fire = useWindow()
    const { app, tab, goOn } = await midTurn({ summarize: true }, more)
    useFakeClock()
    app.isOffline = true
    tab.stop()
    goOn()
    await app.ended()
    await vi.advanceTimersByTimeAsync(3_600_000)
    expect([tab.store.stops.isInDoubt(), app.executed.length]).toEqual([true, 4])

    app.isOffline = false
    app.requests.length = 0
    fire('online')
    await vi.advanceTimersByTimeAsync(0)
    expect(app.requests[0]).toMatch(/DELETE .*runs/)
    const unseen = () => tab.now().messages.at(-1).parts.slice(1)
    await until(() => expect(unseen().map(({ state }) => state)).toEqual(['done', 'done']))
    expect(unseen().map((part) => part.args)).toEqual(args)
    expect(tab.store.list().slice(2)).toMatchObject([
      { status: 'allowed', by: 'rule', execution: 'done' },
      { status: 'allowed', by: 'rule', execution: 'done' },
    ])
    expect(tab.store.stops.isInDoubt()).toBe(false)
  })

  it('is in doubt while its request hangs, also after New chat, and does not wait for it', async () => {
    const fire = useWindow()
    const { app, tab, ranLater } = await midTurn()
    useFakeClock()
    app.faults.push([/DELETE/, () => new Promise(() => {})])
    tab.discard()
    expect(tab.store.stops.isInDoubt()).toBe(false)
    await vi.advanceTimersByTimeAsync(2000)
    expect(tab.store.stops.isInDoubt()).toBe(true)
    expect(await ranLater(() => fire('online'))).toEqual([])
    await until(() => expect(tab.store.stops.isInDoubt()).toBe(false))
  })
})

describe('Stop while the arguments stream', () => {
  const label = { tool_name: 'terminal', tool_call_id: 'call_0' }
  const PREVIEW = [
    { type: 'tool_start', ...label, arguments: {}, provenance: { provisional: true } },
    { type: 'tool_args', ...label, text: '{"command":"l' },
  ]
  const partsOf = (tab) => tab.now().messages[1]?.parts

  async function preparing(app) {
    const tab = app.openTab()
    tab.say()
    await until(() => expect(partsOf(tab)).toMatchObject([{ argsText: '{"command":"l' }]))
    return tab
  }

  function slowModel() {
    const pause = Promise.withResolvers<void>()
    const agent = async ({ sh, write, text }) => {
      if (text !== 'Go') return
      PREVIEW.forEach(write)
      await pause.promise
      await sh('ls')
    }
    const options = { summarize: true, tools: { terminal: { mode: 'allow' } } }
    return { app: startApp(agent, options), goOn: pause.resolve }
  }

  it('did not run, and the model is told so', async () => {
    const { app, goOn } = slowModel()
    const tab = await preparing(app)
    tab.stop()
    await until(() => expect(partsOf(tab)).toMatchObject([{ state: 'not-run' }]))
    goOn()
    tab.say('Well?')
    await until(() => expect(app.turns).toHaveLength(2))
    await app.ended()
    expect(app.turns[1].messages[2].content).toMatch(/did not run/)
    expect(app.executed).toEqual([])
  })

  it('never says so of a call that ran before the Stop got through', async () => {
    const { app, goOn } = slowModel()
    const tab = await preparing(app)
    const states = new Set()
    tab.state.subscribe(() => states.add(partsOf(tab)[0].state))
    app.faults.push([/DELETE/, (serve) => app.ended().then(serve)])
    tab.stop()
    goOn()
    await until(() => expect(partsOf(tab)).toMatchObject([{ state: 'done' }]))
    expect([[...states], app.executed]).toEqual([['interrupted', 'done'], ['ls']])
  })

  it.each([
    ['not-run', () => {}],
    ['interrupted', (stream) => stream.fail(new Error('reset'))],
  ])('reads %s where closing the stream is the only Stop (%#)', async (state, before) => {
    const app = startApp(() => {})
    const stream = openStream()
    stream.write(sse(...PREVIEW))
    app.faults.push([/chat/, () => stream.response])
    const tab = await preparing(app)
    before(stream)
    await until(() => expect(tab.now().status).toBe(state === 'not-run' ? 'streaming' : 'error'))
    tab.stop()
    expect(partsOf(tab)).toMatchObject([{ state }])
  })
})

describe('a call for a second person', () => {
  async function asked() {
    const tools = { terminal: { approvers: ['finance'] } }
    const app = startApp(({ sh, text }) => text.startsWith('Refund') && sh(text), { tools })
    const tab = app.openTab()
    async function say(text) {
      tab.say(text)
      if (text.startsWith('Refund')) await tab.reads(text, 'waiting')
      else await until(() => expect(tab.now().status).toBe('ready'))
    }
    await say('Refund')
    const { approvalId } = tab.card('Refund')
    const actor = { user: 'bo', roles: ['finance'] }
    const allow = () =>
      app.gate.resolve({ user: 'ana', session: 'chat', approvalId, decision: 'allow', actor })
    const toldLast = () => JSON.stringify(app.turns.at(-1).messages)
    return { app, tab, say, allow, toldLast }
  }

  it('outlives the next message, and the model hears that it waits, then its result', async () => {
    const { app, tab, say, allow, toldLast } = await asked()
    await say('Any news?')
    expect(toldLast()).toContain("waits for a second person's approval, and has not run")
    tab.stop()
    expect([await allow(), tab.now().status]).toMatchObject([{ resolved: true }, 'ready'])
    await tab.reads('Refund', 'done')
    await say('Thanks')
    expect(toldLast()).toContain('"content":"ok"')
    expect(app.executed).toEqual(['Refund'])
  })

  it('outlives New chat', async () => {
    const { app, tab, allow } = await asked()
    tab.discard()
    expect(await allow()).toMatchObject({ resolved: true })
    await app.ended()
    expect([app.executed, app.requests]).toEqual([['Refund'], ['POST /chat']])
  })

  it('waits on when its stream has made room for newer ones, and its card asks the gate', async () => {
    const { app, tab, say, allow } = await asked()
    for (const n of [2, 3, 4]) await say(`Refund ${n}`)
    expect(app.turns.map(({ readers }) => readers.size)).toEqual([0, 1, 1, 1])
    await allow()
    await until(() => expect(app.turns[0].done).toBe(true))
    await createCheck({ ...tab.watched, endpoint: () => app.endpoint })()
    await tab.reads('Refund', 'done')
    expect(app.executed).toEqual(['Refund'])
  })

  it.each([
    ['Stop on its own turn', ({ tab }) => tab.stop()],
    ['Withdraw', ({ tab, say }) => say('Any news?').then(() => tab.decide('Refund', 'deny_once'))],
  ])('ends with %s', async (_name, end) => {
    const scene = await asked()
    await end(scene)
    await scene.tab.reads('Refund', 'not-run')
    expect([await scene.allow(), scene.app.executed]).toMatchObject([{ resolved: false }, []])
  })
})

it("a message leaves a background job's call waiting, on a page that shows it", async () => {
  const app = startApp(() => {})
  const who = { user: 'ana', session: 'chat' }
  await app.gate.openRun(who).request({ toolName: 'terminal', args: { command: 'report' } })
  const tab = app.openTab()
  await tab.sync()
  await tab.reads('report', 'waiting')
  tab.say()
  await app.ended()
  await tab.decide('report', 'allow_once')
  expect((await app.gate.listAllowed()).calls).toMatchObject([{ args: { command: 'report' } }])
})
