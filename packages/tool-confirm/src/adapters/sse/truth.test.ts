import { afterEach, describe, expect, it, vi } from 'vitest'
import { offline, startApp, until } from '../../../test/sse-app.ts'

afterEach(() => void vi.useRealTimers())

const useFakeClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
const never = () => new Promise(() => {})
const EDITABLE = { tools: { terminal: { validate: ({ command }) => command !== 'bad' } } }

/** One call waits, with buttons in the tab that streams it and in a second. */
async function waitingInTwoTabs(options = {}) {
  const app = startApp(({ sh, text }) => (text === 'Go' ? sh('ls') : undefined), options)
  const [tab, other] = [app.openTab(), app.openTab()]
  tab.say()
  await tab.reads('ls', 'waiting')
  await other.sync()
  return { app, tab, other }
}

it('follows an allowed call through running to its end', async () => {
  const { app, tab } = await waitingInTwoTabs()
  const work = Promise.withResolvers()
  app.tool = () => work.promise
  await tab.decide('ls', 'allow_once')
  await tab.reads('ls', 'running')
  work.reject({ code: 28, message: 'The disk is full' })
  await tab.reads('ls', 'failed')
  expect(tab.now().messages[1].parts).toMatchObject([
    { state: 'failed', result: 'The tool failed.' },
  ])
  expect(app.executed).toEqual(['ls'])
})

it('tells a tab without the stream how the call ended', async () => {
  const { app, other } = await waitingInTwoTabs()
  const work = Promise.withResolvers()
  app.tool = () => work.promise
  await other.decide('ls', 'allow_once')
  await other.sync()
  await other.reads('ls', 'allowed')
  work.resolve('ok')
  await app.ended()
  await other.sync()
  await other.reads('ls', 'done')
  expect(app.executed).toEqual(['ls'])
})

it.each([
  ['answers', (tab) => tab.decide('ls', 'deny_once')],
  ['stops', (tab) => tab.stop()],
  ['syncs', (tab) => tab.sync()],
])('reads "may have run" when a tab %s after a gate has forgotten an Allow', async (_name, act) => {
  const { app, tab, other } = await waitingInTwoTabs()
  await tab.decide('ls', 'allow_once')
  await app.ended()
  app.restart()
  await act(other)
  await other.reads('ls', 'may-have-run')
  expect(app.executed).toEqual(['ls'])
})

it("syncs with a server of the host's own, whose 404 is in other words", async () => {
  const { app, other } = await waitingInTwoTabs()
  app.restart()
  app.faults.push([/approvals/, () => Response.json({ detail: 'Gone' }, { status: 404 })])
  await other.sync()
  expect([other.card('ls').status, app.executed]).toEqual(['unknown', []])
})

it('reads "may have run" at the deadline after a lost stream, until the server says', async () => {
  useFakeClock()
  const { app, tab, other } = await waitingInTwoTabs({ timeoutMs: 600_000 })
  app.dropStreams()
  await until(() => expect(tab.card('ls').lost).toBe(true))
  await other.decide('ls', 'allow_once')
  await app.ended()
  await vi.advanceTimersByTimeAsync(600_000)
  await tab.reads('ls', 'may-have-run')
  await tab.sync()
  await tab.reads('ls', 'done')
  expect(app.executed).toEqual(['ls'])
})

it('takes no Allow after sleeping past the deadline', async () => {
  const { app, tab } = await waitingInTwoTabs({ timeoutMs: 600_000 })
  vi.setSystemTime(Date.now() + 700_000)
  await tab.decide('ls', 'allow_once')
  expect(tab.card('ls').status).toBe('expired')
  expect([app.requests.includes('POST /tool-confirm'), app.executed]).toEqual([false, []])
})

it('gives up on a stream that goes silent, and no longer says "running"', async () => {
  useFakeClock()
  const { app, tab } = await waitingInTwoTabs()
  app.tool = never
  await tab.decide('ls', 'allow_once')
  await tab.reads('ls', 'running')
  app.dropStreams('silent')
  await vi.advanceTimersByTimeAsync(10_000)
  expect(tab.now().status).toBe('streaming')
  await vi.advanceTimersByTimeAsync(10_000)
  expect(tab.now()).toMatchObject({ status: 'error', error: { code: 'stream-silent' } })
  await tab.reads('ls', 'allowed')
  expect([tab.now().messages[1].parts[0].state, app.executed]).toEqual(['interrupted', ['ls']])
  vi.useRealTimers()
})

describe('a refusal', () => {
  it.each([
    [400, false],
    [401, true],
    [403, false],
  ])('with HTTP %i gives its cause, and never reads "may have run"', async (status, retryable) => {
    const { app, tab } = await waitingInTwoTabs()
    app.faults.push(
      [/POST/, () => Response.json({ error: 'Not you' }, { status })],
      [/DELETE/, never],
    )
    await tab.decide('ls', 'allow_once')
    const error = 'Not you'
    expect(tab.card('ls')).toMatchObject({ status: 'pending', refused: true, retryable, error })
    tab.stop()
    await tab.reads('ls', 'ended-here')
    expect(app.executed).toEqual([])
  })

  it('of an edit clears when the person moves on', async () => {
    const { app, tab } = await waitingInTwoTabs(EDITABLE)
    await tab.decide('ls', 'allow_once', { editedArgs: { command: 'bad' } })
    expect(tab.card('ls')).toMatchObject({ status: 'pending', refused: true, retryable: false })
    tab.store.drafts.set(tab.card('ls'), { editing: true, editText: '{}' })
    expect([tab.card('ls').error, app.executed]).toEqual([undefined, []])
  })

  it('is not what a 503 is, as that answer may have been stored', async () => {
    const { app, other } = await waitingInTwoTabs()
    const storedThenFailed = (serve) => serve().then(() => new Response('', { status: 503 }))
    app.faults.push([/POST/, storedThenFailed], [/DELETE/, never])
    await other.decide('ls', 'allow_once')
    await app.ended()
    other.stop()
    await other.reads('ls', 'may-have-run')
    expect(app.executed).toEqual(['ls'])
  })
})

describe('a rule leaves a call waiting', () => {
  it.each([
    [
      'whose Deny did not get through',
      (app, tab) => {
        app.faults.push([/POST/, offline])
        return tab.decide('git log -2', 'deny_once')
      },
    ],
    [
      'that is being edited',
      (_app, tab) => tab.store.drafts.set(tab.card('git log -2'), { editing: true }),
    ],
  ])('%s', async (_name, touch) => {
    const app = startApp(
      ({ sh }) => Promise.all([1, 2, 3].map((n) => sh(`git log -${n}`))),
      EDITABLE,
    )
    const tab = app.openTab()
    tab.say()
    await until(() => expect(tab.store.list()).toHaveLength(3))
    await touch(app, tab)
    await tab.decide('git log -1', 'allow_session')
    await tab.reads('git log -3', 'done')
    await tab.decide('git log -2', 'deny_once')
    await app.ended()
    expect(app.executed.toSorted((a, b) => a.localeCompare(b))).toEqual([
      'git log -1',
      'git log -3',
    ])
  })
})

describe('a late answer', () => {
  it.each([
    ['Deny', 'deny_once', undefined],
    ['Allow', 'allow_once', undefined],
    ['another edit', 'allow_once', { editedArgs: { command: 'pwd' } }],
  ])('of %s shows the edit that ran', async (_name, choiceId, details) => {
    const { app, tab, other } = await waitingInTwoTabs(EDITABLE)
    await tab.decide('ls', 'allow_once', { editedArgs: { command: 'ls -l' } })
    await app.ended()
    await other.decide('ls', choiceId, details)
    expect(other.card('ls')).toMatchObject({ editedArgs: { command: 'ls -l' }, execution: 'done' })
    expect(app.executed).toEqual(['ls -l'])
  })

  it('never shows its own edit, which did not run', async () => {
    const { app, tab, other } = await waitingInTwoTabs(EDITABLE)
    await tab.decide('ls', 'allow_once')
    await app.ended()
    await other.decide('ls', 'allow_once', { editedArgs: { command: 'pwd' } })
    expect(other.card('ls')).toMatchObject({ status: 'allowed', editedArgs: undefined })
    expect(app.executed).toEqual(['ls'])
  })
})

it('shows a rule as revoked once it syncs, when another tab has revoked it', async () => {
  const { app, tab } = await waitingInTwoTabs()
  await tab.decide('ls', 'allow_session')
  await tab.reads('ls', 'done')
  await tab.sync()
  const { id, revoked } = tab.card('ls').rule
  expect(revoked).toBeUndefined()
  await app.gate.revokeRule({ user: 'ana', ruleId: id })
  await tab.sync()
  expect(tab.card('ls')).toMatchObject({ rule: { id, revoked: true }, execution: 'done' })
  app.requests.length = 0
  await tab.sync()
  expect(app.requests).toEqual(['GET /tool-confirm/pending'])
})

describe('the model', () => {
  async function toldNext(app, tab) {
    tab.say('Well?')
    await until(() => expect(app.turns).toHaveLength(2))
    const [, call, result] = app.turns[1].messages
    return { args: call.tool_calls[0].function.arguments, result: result.content }
  }

  it('is not told that a call did not run, when a new message has only ended it here', async () => {
    const { app, tab } = await waitingInTwoTabs()
    expect((await toldNext(app, tab)).result).toMatch(/not known whether/)
  })

  it('is told so once the gate has said it', async () => {
    const { app, tab } = await waitingInTwoTabs()
    tab.stop()
    await tab.reads('ls', 'not-run')
    expect([(await toldNext(app, tab)).result, app.executed]).toEqual([
      expect.stringMatching(/did not run/),
      [],
    ])
  })

  it('gets the arguments that ran, and hears that an unfinished tool may have run', async () => {
    const { app, tab } = await waitingInTwoTabs(EDITABLE)
    app.tool = never
    await tab.decide('ls', 'allow_once', { editedArgs: { command: 'ls -l' } })
    await tab.reads('ls', 'running')
    const told = await toldNext(app, tab)
    expect(told).toEqual({
      args: '{"command":"ls -l"}',
      result: expect.stringMatching(/may have run/),
    })
    expect(app.executed).toEqual(['ls -l'])
  })
})

it('suggests closing a tab when an answer gets no reply', async () => {
  const { app, other } = await waitingInTwoTabs()
  const timeout = new AbortController()
  vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(timeout.signal)
  const heldBack = (_serve, { signal }) =>
    new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
  app.faults.push([/POST/, heldBack])
  const deciding = other.store.decide(other.card('ls'), 'allow_once')
  await until(() => expect(app.faults).toEqual([]))
  timeout.abort()
  await deciding
  const error = expect.stringMatching(/many tabs/)
  expect(other.card('ls')).toMatchObject({ status: 'pending', errorCode: 'no-reply', error })
  expect(app.executed).toEqual([])
})

it("carries the gate's codes to the card, the part and a refused answer", async () => {
  const review = ({ args }) => (args.command === 'rm' ? { effect: 'deny' } : undefined)
  const app = startApp(({ sh }) => sh('rm').then(() => sh('ls')), { review, ...EDITABLE })
  const tab = app.openTab()
  tab.say()
  await tab.decide('ls', 'allow_once', { editedArgs: { command: 'bad' } })
  const why = { code: 'The review denied it.' }
  expect([tab.card('rm').why, tab.now().messages[1].parts[0].why]).toEqual([why, why])
  expect(tab.card('ls').errorWhy.code).toBe('validate refused them')
})
