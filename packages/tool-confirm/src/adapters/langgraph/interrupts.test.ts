import { describe, expect, it, vi } from 'vitest'
import { openBench, trace } from '../../../test/peers/bench.ts'
import { claimOf } from '../../core/index.ts'
import { langGraphAdapter } from './index.ts'

const args = { path: 'a.txt' }
const python = (path = 'a.txt', allowed = ['approve', 'edit', 'reject']) => ({
  action_requests: [{ name: 'rm', args: { path } }],
  review_configs: [{ action_name: 'rm', allowed_decisions: allowed }],
})
const perCall = { type: 'tool_approval', tool_call_id: 'call_0', name: 'rm', args }
const pausedBy = (value, more = {}) => ({ __interrupt__: [{ id: 'int', value, ...more }] })
const edit = (path) => {
  const action = { name: 'rm', args: { path } }
  return { type: 'edit', editedAction: action, edited_action: action }
}

function start(paused, ...results) {
  const bench = openBench()
  const resume = vi.fn(async () => results.shift() ?? {})
  const adapter = langGraphAdapter(bench.run, { resume })
  const sent = () => resume.mock.calls.flat()
  return { ...bench, adapter, resume, sent, done: adapter.answer(paused) }
}

describe('the recordings', () => {
  it('batched', async () => {
    const { paused, resume, resumed } = JSON.parse(trace('langgraph-interrupt.json'))
    const { decide, done, sent, store } = start(paused, resumed)
    await decide(0, 'allow_once', { editedArgs: { path: 'c.txt' } })
    await decide(1, 'deny_once', { reason: 'Keep b.txt' })
    expect(await done).toBe(resumed)
    expect(sent()).toMatchObject([{ [paused.__interrupt__[0].id]: resume }])
    expect(store.list()).toMatchObject([
      { toolCallId: 'call_1', status: 'allowed', by: 'user' },
      { toolCallId: 'call_2', status: 'denied', by: 'user' },
    ])
  })

  it('per call', async () => {
    const { paused, resume1, resume2, after2 } = JSON.parse(trace('langgraph-per-call.json'))
    const { decide, done, sent } = start(paused, after2)
    await decide(0, 'allow_once')
    await decide(1, 'deny_once', { reason: 'Keep b.txt' })
    expect(await done).toBe(after2)
    expect(sent()).toEqual([{ ...resume1, ...resume2 }])
  })
})

describe("Python's spelling", () => {
  it('is read, and an edit is sent in both', async () => {
    const { decide, sent, asked } = start(pausedBy(python()))
    expect(await asked()).toMatchObject({ toolName: 'rm', args, toolCallId: undefined })
    await decide(0, 'allow_once', { editedArgs: { path: 'b.txt' } })
    expect(sent()).toEqual([{ int: { decisions: [edit('b.txt')] } }])
  })

  // As `HumanInTheLoopMiddleware` of langchain 1.4.2 writes it: nothing marks it as a response.
  it.each([
    ['deny_once', ['approve', 'reject', 'respond'], 'may-have-run'],
    ['allow_once', ['approve', 'reject', 'respond'], 'allowed'],
    ['allow_once', ['approve', 'reject'], 'done'],
  ])('after %s, of %j, a success reads %s', async (id, allowed, claim) => {
    const ai = { type: 'ai', tool_calls: [{ id: 'call_0', name: 'rm', args }] }
    const result = { type: 'tool', tool_call_id: 'call_0', status: 'success', content: 'No need' }
    const snake = python('a.txt', allowed)
    const respelled = { ...snake, actionRequests: snake.action_requests }
    for (const [value, more] of [[snake], [respelled, { artifact: null }]]) {
      const after = { messages: [ai, { ...result, ...more }] }
      const turn = start({ ...pausedBy(value), messages: [ai] }, after)
      await turn.decide(0, id)
      expect(claimOf(await turn.asked())).toBe(claim)
    }
  })

  it('takes no success that a chat UI made up for a run', async () => {
    const ai = { type: 'ai', tool_calls: [{ id: 'call_0', name: 'rm', args }] }
    const madeUp = {
      id: 'do-not-render-1',
      type: 'tool',
      tool_call_id: 'call_0',
      status: 'success',
    }
    const turn = start({ ...pausedBy(python()), messages: [ai] }, { messages: [ai, madeUp] })
    await turn.decide(0, 'deny_once')
    expect(claimOf(await turn.asked())).toBe('ended-here')
  })

  it('declares the tool, and shows a field that no release writes', async () => {
    const inputSchema = { properties: { path: { title: 'File' } } }
    const value = {
      action_requests: [{ name: 'rm', args, description: 'Removes a file', risk: 'high' }],
      review_configs: [{ ...python().review_configs[0], args_schema: inputSchema }],
    }
    expect(await start(pausedBy(value)).asked()).toMatchObject({
      declaration: { description: 'Removes a file', inputSchema },
      facts: { risk: 'high' },
    })
  })

  it('may put the schemas under $defs', async () => {
    const model = (type, more = {}) => ({ properties: { type: { const: type }, ...more } })
    const $defs = {
      Edit: model('edit', { edited_action: { $ref: '#/$defs/Action' } }),
      Reject: model('reject'),
      Action: { properties: { args: { required: ['path'] } } },
    }
    const anyOf = [{ $ref: '#/$defs/Edit' }, { $ref: '#/$defs/Reject' }]
    const turn = start(pausedBy(perCall, { response_schema: { $defs, anyOf } }))
    await turn.decide(0, 'allow_once', { editedArgs: {} })
    expect((await turn.asked()).error).toContain('must have "path"')
    await turn.decide(0, 'allow_once')
    expect(turn.sent()).toEqual([{ int: edit('a.txt') }])
  })

  it.each([
    ['deny_once', 'Keep it', 'denied'],
    ['deny_once', 'Error: the disk is full', 'unknown'],
    ['allow_once', 'Error: the disk is full', 'allowed'],
    ['allow_once', 'User rejected the tool call', 'denied'],
  ])('does not mark a rejection, so %s and the error %j read %s', async (id, content, status) => {
    const ai = { type: 'ai', tool_calls: [{ id: 'call_0', name: 'rm', args }] }
    const error = { type: 'tool', tool_call_id: 'call_0', status: 'error', content }
    const turn = start({ ...pausedBy(python()), messages: [ai] }, { messages: [ai, error] })
    await turn.decide(0, id, { reason: 'Keep it' })
    expect(turn.statuses()).toEqual([status])
  })
})

describe("what is the host's", () => {
  const values = [null, undefined, 'Why?', 0, true, [], [python()], {}, { question: 'Why?' }]
  const malformed = [
    { action_requests: [] },
    { ...python(), action_requests: [null] },
    { ...python(), action_requests: [{ name: 'rm', args: 'a.txt' }] },
    { ...python(), action_requests: [{ args }] },
    { ...python(), review_configs: [] },
    python('a.txt', ['respond']),
    python('a.txt', 'approve'),
    { type: 'tool_approval' },
  ]

  it.each([
    ...[...values, ...malformed].map((value) => [pausedBy(value)]),
    [pausedBy(python(), { id: undefined })],
    [{ __interrupt__: [null, 1] }],
    [{ __interrupt__: 'yes' }],
    [null],
  ])('%j comes back untouched', async (result) => {
    const { done, sent, statuses } = start(result)
    expect(await done).toBe(result)
    expect([sent(), statuses()]).toEqual([[], []])
  })

  it('stays in the last result, and is left out of the answer', async () => {
    const question = { id: 'other', value: 'Which branch?' }
    const last = { __interrupt__: [question] }
    const turn = start({ __interrupt__: [question, { id: 'int', value: perCall }] }, last)
    await turn.decide(0, 'allow_once')
    expect(await turn.done).toBe(last)
    expect(turn.sent()).toEqual([{ int: { type: 'approve' } }])
  })
})

describe('an id that recurs', () => {
  it('asks again about another call', async () => {
    const { decide, done, sent, statuses } = start(pausedBy(python()), pausedBy(python('b.txt')))
    await decide(0, 'allow_once')
    await Promise.all([decide(1, 'deny_once'), done])
    expect(sent().map(({ int }) => int.decisions[0].type)).toEqual(['approve', 'reject'])
    expect(statuses()).toEqual(['allowed', 'denied'])
  })

  it('asks the person, not a rule, about the same call', async () => {
    const { decide, asked, sent, statuses, choiceIds } = start(
      pausedBy(python()),
      pausedBy(python()),
    )
    await decide(0, 'allow_session')
    await asked(1)
    expect([sent().length, statuses()]).toEqual([1, ['unknown', 'pending']])
    expect(choiceIds(1)).toEqual(['allow_once', 'deny_once'])
  })

  it("does not put a subgraph's buttons on its parent's card", async () => {
    const messages = [{ type: 'ai', tool_calls: [{ id: 'call_0', name: 'task', args: {} }] }]
    const approval = await start({ ...pausedBy(perCall), messages }).asked()
    expect(approval).toMatchObject({ toolName: 'rm', toolCallId: undefined, status: 'pending' })
  })
})

it('asks only about the new interrupts of a result that also has known ones', async () => {
  const { adapter, statuses } = start(pausedBy(perCall))
  const both = [...pausedBy(perCall).__interrupt__, { id: 'next', value: python('b.txt') }]
  void adapter.answer({ __interrupt__: both })
  expect(statuses()).toEqual(['pending', 'pending'])
})

describe('a HumanInterrupt', () => {
  const action = { action: 'rm', args }
  const human = (...allowed) => ({
    action_request: action,
    config: Object.fromEntries(allowed.map((name) => [`allow_${name}`, true])),
    description: 'It is shared.',
  })
  const everything = human('accept', 'edit', 'ignore', 'respond')
  const denial = (pattern) => ({ type: 'response', args: expect.stringMatching(pattern) })
  const edited = { path: 'b.txt' }

  it.each([
    [everything, 'allow_once', {}, { type: 'accept', args: action }],
    [
      everything,
      'allow_once',
      { editedArgs: edited },
      { type: 'edit', args: { ...action, args: edited } },
    ],
    [everything, 'deny_once', {}, { type: 'ignore', args: null }],
    [everything, 'deny_once', { reason: 'Keep it' }, denial(/denied.*Keep it/)],
    [human('accept', 'respond'), 'deny_once', {}, denial(/denied/)],
    [human('accept', 'ignore'), 'deny_once', { reason: 'Keep it' }, { type: 'ignore', args: null }],
    [human('edit'), 'allow_once', {}, { type: 'edit', args: action }],
  ])('gets only a response that it allows (%#)', async (value, choiceId, details, response) => {
    const { decide, asked, sent } = start(pausedBy(value))
    expect(await asked()).toMatchObject({ toolName: 'rm', args, message: 'It is shared.' })
    await decide(0, choiceId, details)
    expect(sent()).toEqual([{ int: [response] }])
  })

  it('may hold a list, which is answered in its order', async () => {
    const { decide, sent } = start(pausedBy([everything, everything]))
    await decide(1, 'allow_once')
    await decide(0, 'deny_once')
    expect(sent()[0].int.map(({ type }) => type)).toEqual(['ignore', 'accept'])
  })

  it("is the host's if it cannot be allowed", async () => {
    const question = pausedBy(human('respond', 'ignore'))
    expect(await start(question).done).toBe(question)
  })
})
