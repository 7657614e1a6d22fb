import { describe, expect, test } from 'vitest'
import { scenarios } from '../src/index.ts'
import { setUp } from './client.ts'

const CALLS: Record<string, number> = {
  'double-charge': 3,
  'every-card': 6,
  group: 3,
  repeat: 3,
  matching: 4,
  'custom-card': 2,
  'other-recipient': 3,
  'stop-mid-turn': 6,
  'stop-offline': 6,
  'coding-session': 12,
}

const answeredByAsker = scenarios.filter(
  ({ id, leavesCall }) => !leavesCall && !['review-fails', 'support-desk'].includes(id),
)

describe.each(answeredByAsker)('the scenario $id', ({ id, prompt }) => {
  const calls = CALLS[id] ?? 1

  async function answerAll(decision: string, count: number) {
    const { chat, decide, ran } = setUp()
    const turn = await chat(prompt)
    await turn.ask()
    expect(ran()).toEqual([])
    if (id === 'flaky') await decide(await turn.ask(), decision)
    for (let index = 0; index < count; index++) {
      expect(await decide(await turn.ask(index), decision)).toBe(200)
    }
    await turn.reply()
    expect(turn.asks()).toHaveLength(count)
    return { turn, ran }
  }

  test('runs what it showed, once allowed', async () => {
    const { turn, ran } = await answerAll('allow_once', calls)
    expect(ran()).toEqual(turn.asks().map((ask) => ask.arguments))
  })

  test('runs nothing when denied, and goes on answering', async () => {
    const { turn, ran } = await answerAll('deny_once', id === 'reissue' ? 2 : calls)
    expect(ran()).toEqual([])
    expect(await turn.reply()).toMatch(/did not run|0 of \d finished/)
  })
})

test('coding-session asks four times when each answer is Always allow', async () => {
  const { chat, decide, ran } = setUp()
  const turn = await chat('coding-session')
  for (let index = 0; index < 4; index++) await decide(await turn.ask(index), 'allow_session')
  expect(await turn.reply()).toContain('Committed')
  expect([turn.asks().length, ran().length]).toEqual([4, 12])
  await (await chat('run git diff --output=notes.txt')).ask()
  expect(ran()).toHaveLength(12)
})

test.each([
  ['second-person', 'allow_once', 1, 'on its way'],
  ['second-person', 'deny_once', 0, 'did not run'],
  ['refund-fails', 'allow_once', 1, 'ran, and failed'],
])(
  '%s takes %s from the approver, and no allow from the asker',
  async (id, decision, runs, words) => {
    const { chat, decide, send, ran } = setUp({
      authenticate: ({ headers }) => ({ user: headers.get('x-user')!, roles: ['finance'] }),
    })
    const turn = await chat(id)
    const ask = await turn.ask()
    expect(await decide(ask, 'allow_once')).toBe(403)
    const answer = { user: 'ada', session_id: 's1', decision }
    await send('POST', `tool-confirm/inbox/${ask.approval_id}`, answer, 'approver')
    expect(await turn.reply()).toContain(words)
    expect(ran()).toHaveLength(runs)
  },
)

describe('the agent loop', () => {
  test('does not ask about a disabled tool', async () => {
    const { chat, ran } = setUp()
    const turn = await chat('single', { disabled_tools: ['terminal'] })
    expect(await turn.reply()).toContain('did not run')
    expect(turn.asks()).toEqual([])
    expect(ran()).toEqual([])
  })

  test('does not ask about a duplicate of a finished call', async () => {
    const { chat, decide, ran } = setUp()
    const turn = await chat('run `ls` and then `ls`')
    await decide(await turn.ask(), 'allow')
    expect(await turn.reply()).toContain('already finished')
    expect(turn.asks()).toHaveLength(1)
    expect(ran()).toHaveLength(1)
  })

  test('lets a denied call be issued again', async () => {
    const { chat, decide, ran } = setUp()
    const turn = await chat('reissue')
    await decide(await turn.ask(), 'deny')
    expect(await turn.ask(1)).toMatchObject({ repeat: true })
    await decide(await turn.ask(1), 'allow')
    await turn.reply()
    expect(ran()).toEqual([{ command: 'npm ci' }])
  })

  test('asks about an automatic lookup before it says anything', async () => {
    const turn = await setUp().chat('knowledge-base')
    const ask = await turn.ask()
    expect(turn.frames()[0]).toEqual(ask)
  })

  test('streams the very arguments that it then asks about', async () => {
    const turn = await setUp().chat('provisional')
    const ask = await turn.ask()
    const pieces = turn.frames().filter(({ type }) => type === 'tool_args')
    expect(JSON.parse(pieces.map(({ text }) => text).join(''))).toEqual(ask.arguments)
  })

  test('with confirmation off runs at once, except a tool that always asks', async () => {
    const { chat, ran } = setUp()
    await (await chat('single', { confirm_tool_calls: false })).reply()
    await (await chat('always-ask', { confirm_tool_calls: false })).ask()
    expect(ran()).toHaveLength(1)
  })

  test.each([
    ['Run git status', { command: 'git status' }],
    ['search the web for tide tables', { query: 'tide tables' }],
    ['draw a fox', { prompt: 'draw a fox' }],
    ['  WHAT changed in this repository lately?\r\n', { command: 'git log --oneline -n 3' }],
  ])('picks a tool for %j', async (text, args) => {
    const turn = await setUp().chat(text)
    expect((await turn.ask()).arguments).toEqual(args)
  })

  test('says what it can do when no tool fits', async () => {
    expect(await (await setUp().chat('hello')).reply()).toContain('scripted agent')
  })
})

describe('the routes', () => {
  test('confirmation without streaming is a 400', async () => {
    const { post, ran } = setUp()
    const response = await post('single', { stream: false, confirm_tool_calls: true })
    expect(response.status).toBe(400)
    expect(await response.text()).toContain('stream: true')
    expect(ran()).toEqual([])
  })

  test('with neither, the reply is JSON and a tool that always asks is refused', async () => {
    const { post, ran } = setUp()
    const plain = { stream: false, confirm_tool_calls: false }
    const reply = await (await post('single', plain)).json()
    expect(reply.choices[0].message.content).toContain('Three commits')
    expect(await (await post('always-ask', plain)).text()).toContain('did not run')
    expect(ran()).toHaveLength(1)
  })

  test.each([
    [{ session_id: undefined }, 'session_id'],
    [{ messages: [] }, 'no message from the user'],
    [{ confirm_tool_calls: 'no' }, 'confirm_tool_calls'],
  ])('a request with %j is a 400 that names the cause', async (body, cause) => {
    const response = await setUp().post('single', body)
    expect(response.status).toBe(400)
    expect(await response.text()).toContain(cause)
  })

  test.each([
    ['500', 500],
    ['offline', 0],
  ])('the fault %s keeps a decision from the gate until it is lifted', async (fault, status) => {
    const { chat, decide, send, ran } = setUp()
    const turn = await chat('single')
    await send('PUT', 'server', { fault })
    expect(await decide(await turn.ask(), 'allow')).toBe(status)
    expect(ran()).toEqual([])
    await send('PUT', 'server', { fault: 'none' })
    expect(await decide(await turn.ask(), 'allow')).toBe(200)
    await turn.reply()
    expect((await (await send('GET', 'server')).json()).executions).toHaveLength(1)
  })
})
