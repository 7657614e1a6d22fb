import { describe, expect, it } from 'vitest'
import { HISTORY, offline, startApp, until } from '../../../test/sse-app.ts'

async function agent({ sh, say, text }) {
  say('One moment. ')
  const { status } = await sh(text)
  say(`It is ${status}.`)
}

const transcript = ({ now }) =>
  now().messages.map(({ parts }) => parts.map((part) => part.text ?? `[${part.state}]`).join(''))

const atRest = (tab) =>
  until(() => expect(tab.now()).toMatchObject({ status: 'ready', live: false }))

async function dropWhileWaiting(app, tabOptions) {
  const tab = app.openTab(tabOptions)
  tab.say('ls')
  await tab.reads('ls', 'waiting')
  app.dropStreams()
  return tab
}

async function reloadWhileWaiting(options = {}) {
  const app = startApp(agent, options)
  await dropWhileWaiting(app)
  return { app, tab: app.openTab(HISTORY) }
}

describe('after a reload', () => {
  it('the conversation is back, and the result and the reply arrive', async () => {
    const { app, tab } = await reloadWhileWaiting()
    await tab.sync()
    await tab.restore()
    expect(transcript(tab)).toEqual(['ls', 'One moment. [started]'])
    expect(tab.now()).toMatchObject({ status: 'streaming', live: true, restoring: false })
    await tab.decide('ls', 'allow_once')
    await atRest(tab)
    expect(transcript(tab)).toEqual(['ls', 'One moment. [done]It is done.'])
    expect([tab.store.list().length, app.executed]).toEqual([1, ['ls']])
  })

  it('the countdown does not start again', async () => {
    const { app, tab } = await reloadWhileWaiting()
    const follower = app.openTab(HISTORY)
    await tab.restore()
    // This tab gets the call only from the replayed stream.
    const [{ scope }] = app.turns
    const turns = [{ scope, text: 'ls', frames: [], done: false }]
    await until(() => expect(app.requests.filter((one) => /history/.test(one))).toHaveLength(2))
    app.faults.push([/history/, () => Response.json({ turns })])
    await follower.restore()
    await follower.reads('ls', 'waiting')
    expect(app.turns[0].text).toContain('expires_in_ms')
    expect([tab.card('ls').expiresAt, follower.card('ls').expiresAt]).toEqual([
      undefined,
      undefined,
    ])
  })

  it('a tool that is running never shows its buttons or reads as cancelled', async () => {
    const { app, tab } = await reloadWhileWaiting()
    const work = Promise.withResolvers()
    app.tool = () => work.promise
    await tab.restore()
    await tab.decide('ls', 'allow_once')
    await tab.reads('ls', 'running')
    const again = app.openTab(HISTORY)
    const shown = new Set()
    again.store.watch((ref) => shown.add(again.store.get(ref).status))
    await again.restore()
    work.resolve('ok')
    await again.reads('ls', 'done')
    expect([[...shown], app.executed]).toEqual([['allowed'], ['ls']])
  })

  it('a message waits for the history, and goes out with it', async () => {
    const { app, tab } = await reloadWhileWaiting()
    tab.say('pwd')
    await tab.reads('ls', 'not-run')
    await tab.reads('pwd', 'waiting')
    const roles = app.turns[1].messages.map(({ role }) => role)
    expect([roles, app.executed]).toEqual([['user', 'assistant', 'assistant', 'tool', 'user'], []])
  })

  it('a history that could not be loaded can be retried', async () => {
    const { app, tab } = await reloadWhileWaiting()
    app.faults.push([/history/, offline])
    await tab.restore()
    expect(tab.now()).toMatchObject({ status: 'error', restoring: false, messages: [] })
    await tab.now().retry()
    expect(transcript(tab)).toEqual(['ls', 'One moment. [started]'])
  })

  it.each([
    [401, true],
    [404, false],
  ])('a turn whose stream is refused with %i is live: %s', async (status, live) => {
    const { app, tab } = await reloadWhileWaiting()
    app.faults.push(
      [/history/, (serve) => serve()],
      [/history/, () => new Response('', { status })],
    )
    await tab.restore()
    await until(() => expect(tab.now()).toMatchObject({ status: 'error', live }))
    expect(tab.now().retry !== undefined).toBe(live)
  })

  it('a malformed history names its fault', async () => {
    const { app, tab } = await reloadWhileWaiting()
    app.faults.push([/history/, () => Response.json({ turns: [{ scope: 's', frames: [] }] })])
    await tab.restore()
    expect(tab.now().error.message).toMatch(/historyUrl: turns\.0\.text is missing/)
  })

  it('a chat that was left while it loaded adds no cards', async () => {
    const { tab } = await reloadWhileWaiting()
    const restoring = tab.restore()
    tab.discard()
    await restoring
    expect(tab.store.list()).toEqual([])
  })
})

it('reads a lost stream again, and shows nothing twice', async () => {
  const app = startApp(agent)
  const tab = await dropWhileWaiting(app, HISTORY)
  await tab.decide('ls', 'allow_once')
  await app.ended()
  expect(transcript(tab)).toEqual(['ls', 'One moment. [interrupted]'])
  await tab.now().retry()
  expect(transcript(tab)).toEqual(['ls', 'One moment. [done]It is done.'])
  expect([tab.now().error, app.executed]).toEqual([undefined, ['ls']])
})

it('a waiting card says that the stream is lost only until it is back', async () => {
  const app = startApp(agent)
  const tab = await dropWhileWaiting(app, HISTORY)
  await until(() => expect(tab.now().retry).toBeDefined())
  app.faults.push([/history/, offline])
  await tab.now().retry()
  expect(tab.card('ls').lost).toBe(true)
  void tab.now().retry()
  await until(() => expect(tab.card('ls').lost).toBeUndefined())
  app.dropStreams()
  await until(() => expect(tab.card('ls').lost).toBe(true))
  expect(app.executed).toEqual([])
})

describe('a message that could not be sent', () => {
  it('is sent again in its place, once however often Retry is pressed', async () => {
    const app = startApp(agent)
    const tab = app.openTab()
    app.faults.push([/chat/, offline])
    tab.say('ls')
    await until(() =>
      expect(tab.now()).toMatchObject({ error: { code: 'unreachable' }, live: false }),
    )
    const { retry } = tab.now()
    void retry()
    void retry()
    await tab.decide('ls', 'allow_once')
    await atRest(tab)
    expect(transcript(tab)).toEqual(['ls', 'One moment. [done]It is done.'])
    expect([app.turns.length, app.executed]).toEqual([1, ['ls']])
  })

  it('stops the first try, which may have arrived after all', async () => {
    const app = startApp(agent)
    const tab = app.openTab()
    app.faults.push([/chat/, (serve) => serve().then(offline)])
    tab.say('ls')
    await until(() => expect(tab.now().status).toBe('error'))
    void tab.now().retry()
    await tab.decide('ls', 'allow_once')
    await app.ended()
    expect([app.turns.length, app.executed]).toEqual([2, ['ls']])
  })

  it('is not what a reply that broke off is', async () => {
    const { app } = await reloadWhileWaiting()
    const tab = app.openTab()
    tab.say('pwd')
    await tab.reads('pwd', 'waiting')
    app.dropStreams()
    await until(() => expect(tab.now()).toMatchObject({ status: 'error', retry: undefined }))
  })
})

it('goes on by itself when a second person answers, in a chat that is opened later', async () => {
  const { app, tab } = await reloadWhileWaiting({ tools: { terminal: { approvers: ['ops'] } } })
  await tab.restore()
  const { approvalId, approvers, choices } = tab.card('ls')
  expect([approvers, choices.map(({ id }) => id)]).toEqual([['ops'], ['deny_once']])
  const actor = { user: 'bo', roles: ['ops'] }
  await app.gate.resolve({
    user: 'ana',
    session: 'chat',
    approvalId,
    decision: 'allow_once',
    actor,
  })
  await atRest(tab)
  expect(transcript(tab)).toEqual(['ls', 'One moment. [done]It is done.'])
  expect([tab.card('ls').approver, app.executed]).toEqual(['bo', ['ls']])
})

describe('a second tab', () => {
  const answering = () => startApp(({ say, text }) => say(text.toUpperCase()))

  async function turn(tab, text) {
    tab.say(text)
    await until(() => expect(transcript(tab).at(-1)).toBe(text.toUpperCase()))
    await atRest(tab)
  }

  it('puts the turns that it missed in their places, once', async () => {
    const app = answering()
    const [tab, other] = [app.openTab(HISTORY), app.openTab()]
    await turn(tab, 'a')
    await tab.catchUp()
    await turn(other, 'b')
    await turn(tab, 'c')
    await turn(other, 'd')
    await Promise.all([tab.catchUp(), tab.catchUp()])
    await tab.catchUp()
    expect(transcript(tab).join('')).toBe('aAbBcCdD')
  })

  it('adds none while a message of its own can be sent again', async () => {
    const app = answering()
    const [tab, other] = [app.openTab(HISTORY), app.openTab()]
    await tab.restore()
    app.faults.push([/chat/, offline])
    tab.say('a')
    await until(() => expect(tab.now().retry).toBeDefined())
    await turn(other, 'b')
    await tab.catchUp()
    await tab.now().retry()
    await tab.catchUp()
    expect(transcript(tab).join('')).toBe('bBaA')
  })
})
