import { describe, expect, it, vi } from 'vitest'
import { framesOf, start, trace } from '../../../test/sse-helpers.ts'
import { flush, openStore, ref } from '../../../test/store-helpers.ts'
import {
  choiceSchema,
  decisionSchema,
  endSchema,
  partSchema,
  startSchema,
} from '../../client/schemas.ts'
import { sseAdapter } from './index.ts'

const ok = () => Response.json({ resolved: true })
const gone = () => Response.json({ detail: 'No pending tool call confirmation' }, { status: 404 })
const lost = () => Promise.reject(new TypeError('Failed to fetch'))
const end = (result, more = {}) => ({ type: 'tool_end', tool_call_id: 'call_0', result, ...more })
const DECLINED = 'The user declined to run this tool call.'

function connect(...replies) {
  const kit = openStore({}, 'sess-1')
  const fetch = vi.fn(async (_url, _init) => (replies.shift() ?? ok)())
  const { push } = sseAdapter(kit.run, {
    confirmUrl: '/tool-confirm',
    fetch,
    headers: async () => ({ Authorization: 'Bearer t' }),
  })
  return {
    ...kit,
    push,
    fetch,
    bodies: () => fetch.mock.calls.map(([, init]) => JSON.parse(init.body)),
  }
}

describe('a Python backend', () => {
  const decided = { approval_id: 'a', status: 'allowed', by: 'user', decision: 'allow' }
  const decision = { type: 'tool_decision', ...decided }

  it.each([
    ['its reply', [() => Response.json({ resolved: true, approval: decided })], [], []],
    ['a frame that overtakes the reply', [], [decision], []],
    ['a later frame', [], [], [decision]],
  ])('saves Always allow though %s echoes "allow"', async (_where, replies, early, late) => {
    const { push, store } = connect(...replies)
    push(start('a'))
    const sending = store.decide(ref('a'), 'allow_session')
    early.forEach(push)
    await sending
    late.forEach(push)
    expect(store.rules.list()).toHaveLength(1)
  })

  it('gives a call with no choices its buttons, and posts allow or deny', async () => {
    const { push, store, bodies } = connect()
    push(start('a', { choices: [] }))
    await store.decide(ref('a'), 'allow_session')
    expect(bodies()).toEqual([{ session_id: 'sess-1', approval_id: 'a', decision: 'allow' }])
  })

  it('reads null as absent in every optional field of every frame', () => {
    const nulls = ({ entries }) =>
      Object.fromEntries(Object.keys(entries).map((key) => [key, null]))
    function play(blank) {
      const { push, store } = connect()
      const parts = [{ ...blank(partSchema), kind: 'command', text: 'ls' }]
      const choice = { ...blank(choiceSchema), id: 'yes', effect: 'allow', parts }
      const why = { code: 'The turn was stopped.', values: blank({ entries: { detail: 0 } }) }
      push({ ...blank(startSchema), ...start('a', { choices: [choice] }) })
      const waiting = store.get(ref('a'))
      push({ ...blank(decisionSchema), ...decision, status: 'denied', why })
      const part = push({ ...blank(endSchema), type: 'tool_end', approval_id: 'a' })
      return [waiting, store.get(ref('a')), part]
    }
    expect(play(nulls)).toEqual(play(() => ({})))
    expect(play(nulls)[0].choices[0].parts).toEqual([{ kind: 'command', text: 'ls' }])
  })

  it('takes a [DONE] that went through the JSON encoder', () => {
    const { push, store } = connect()
    push(start('a'))
    push({ ...decision, outcome: 'started' })
    push('"[DONE]"')
    expect(store.get(ref('a')).execution).toBeUndefined()
  })
})

describe("Unsloth Studio's recordings", () => {
  async function replay(name, choices) {
    const kit = connect()
    const parts = new Map()
    for (const frame of framesOf(trace(name))) {
      const part = kit.push(frame)
      if (part) parts.set(`${part.toolCallId}/${part.occurrence}`, part)
      const waiting = kit.store.list().find(({ status }) => status === 'pending')
      if (waiting && choices.length) await kit.store.decide(waiting, choices.shift())
    }
    return { ...kit, states: [...parts.values()].map(({ state }) => state) }
  }

  it('posts what Studio accepted, with the host headers', async () => {
    const { bodies, fetch, statuses, states } = await replay('studio-allow-then-deny.sse', [
      'allow_session',
      'deny_once',
    ])
    const accepted = trace('studio-tool-confirm.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ matched }) => matched)
    expect(bodies()).toEqual(accepted.map(({ body }) => ({ session_id: 'sess-1', ...body })))
    expect(fetch.mock.calls[0][1].headers).toEqual({
      authorization: 'Bearer t',
      'content-type': 'application/json',
    })
    expect([statuses(), states]).toEqual([
      ['allowed', 'denied'],
      ['done', 'not-run'],
    ])
  })

  it('reads a timeout as expired, not denied', async () => {
    const { statuses, states } = await replay('studio-auto-mode-timeout.sse', [])
    expect([statuses(), states]).toEqual([['expired'], ['done', 'not-run']])
  })

  it('makes one call of a provisional start and its real one', async () => {
    const { store, states } = await replay('studio-provisional-start.sse', ['allow_once'])
    expect(states).toEqual(['done'])
    expect(store.get({ scope: 'turn', toolCallId: 'abc123' }).args.code).toContain('step 11')
  })

  it('knows the refusal whatever its case and spaces', () => {
    const { push, statuses } = connect()
    push(start('a'))
    push(end(` ${DECLINED.toLowerCase().replaceAll(' ', '\u00A0')}\r\n`))
    expect(statuses()).toEqual(['expired'])
  })

  it('does not believe a tool that prints the refusal', async () => {
    const { push, store, statuses } = connect()
    push(start('a'))
    await store.decide(ref('a'), 'allow_once')
    expect([push(end(DECLINED)).state, statuses()]).toEqual(['done', ['allowed']])
  })

  it('lets the reply to a Deny explain an ending in other words', async () => {
    const { push, store, statuses } = connect()
    push(start('a'))
    const deciding = store.decide(ref('a'), 'deny_once')
    push(end('Refused.'))
    await deciding
    expect(statuses()).toEqual(['denied'])
  })
})

describe('replies', () => {
  it.each([
    ['404', [gone], ['allow_once'], 'unknown'],
    ['404 after a lost allow', [lost, gone], ['allow_once', 'deny_once'], 'unknown'],
    ['404 after a lost deny', [lost, gone], ['deny_once', 'allow_once'], 'unknown'],
    [
      '404 that names the ending',
      [() => Response.json({ resolved: false, status: 'expired' }, { status: 404 })],
      ['allow_once'],
      'expired',
    ],
    [
      '409',
      [() => Response.json({ resolved: false, status: 'allowed' }, { status: 409 })],
      ['deny_once'],
      'allowed',
    ],
  ])('%s', async (_name, replies, choices, status) => {
    const { push, store, statuses } = connect(...replies)
    push(start('a'))
    for (const choice of choices) await store.decide(ref('a'), choice)
    expect(statuses()).toEqual([status])
  })

  it.each([
    [() => new Response('', { status: 500 }), /reported an error/],
    [() => Response.json({ resolved: false, error: 'Sign in' }, { status: 401 }), /Sign in/],
    [() => new Response('<html>'), /did not find/],
    [() => new Response('<html>', { status: 404 }), /did not find/],
    [() => Response.json({ message: 'Not found' }, { status: 404 }), /did not find/],
    [() => new Response('Sign in first', { status: 401 }), /Sign in first/],
    [lost, /could not be reached/],
  ])('keeps the buttons after reply %#', async (reply, message) => {
    const { push, store } = connect(reply)
    push(start('a'))
    await store.decide(ref('a'), 'allow_session')
    expect(store.get(ref('a'))).toMatchObject({
      status: 'pending',
      error: expect.stringMatching(message),
    })
    expect(store.rules.list()).toEqual([])
  })

  it('keeps a gate’s call waiting after a 404 that is not the gate’s', async () => {
    const { push, store, statuses } = connect(() => new Response(null, { status: 404 }))
    push({ ...start('a'), cancellable: true })
    await store.decide(ref('a'), 'allow_once')
    expect(statuses()).toEqual(['pending'])
    expect(store.get(ref('a')).error).toContain('did not find')
  })

  it('answers and stops in the session that the frame names', async () => {
    const { push, store, run, bodies, fetch } = connect()
    for (const id of 'ab') push({ ...start(id), cancellable: true, session_id: 'theirs' })
    await store.decide(ref('a'), 'allow_once')
    expect(bodies()[0].session_id).toBe('theirs')
    run.close('cancelled')
    await flush()
    expect(fetch.mock.lastCall[0]).toBe('/tool-confirm/approvals/b?session_id=theirs')
  })

  it('needs a confirmUrl', () => {
    expect(() => sseAdapter(openStore().run, {})).toThrow('confirmUrl')
  })

  it('passes Stop on to a server that takes it, and shows its word', async () => {
    const { push, run, fetch, statuses } = connect(() =>
      Response.json({ resolved: false, status: 'allowed' }, { status: 409 }),
    )
    push(start('a/1', { cancellable: true }))
    push(start('b'))
    run.close('cancelled')
    await vi.waitFor(() => expect(statuses()).toEqual(['allowed', 'cancelled']))
    expect(fetch.mock.calls.map(([url, init]) => `${init.method} ${url}`)).toEqual([
      'DELETE /tool-confirm/approvals/a%2F1?session_id=sess-1',
    ])
  })

  it.each([
    [[], 1],
    [['[DONE]'], 0],
  ])('passes on a Stop between calls, after %j: %i time', async (last, times) => {
    const { push, run, fetch } = connect()
    push(start('a', { cancellable: true }))
    push({ type: 'tool_decision', approval_id: 'a', status: 'allowed' })
    last.forEach(push)
    run.close('cancelled')
    await flush()
    expect(fetch).toHaveBeenCalledTimes(times)
  })
})

describe('frames', () => {
  it('counts ungated calls in the occurrence, and ends parallel namesakes by approval id', () => {
    const { push, store } = connect()
    push(start(''))
    push(end('first'))
    push(start('a'))
    push(start('b'))
    expect(push(start('a'))).toBeUndefined()
    push({ type: 'tool_output', tool_call_id: 'call_0', text: 'whose?' })
    expect(push(end('second', { approval_id: 'b', status: 'done' }))).toMatchObject({
      occurrence: 2,
      state: 'done',
    })
    const status = (occurrence) =>
      store.get({ scope: 'turn', toolCallId: 'call_0', occurrence })?.status
    expect([0, 1, 2].map(status)).toEqual([undefined, 'pending', 'allowed'])
  })

  it('records a call that a rule decided, and never shows it as pending', () => {
    const { push, store } = connect()
    const seen = []
    store.watch((changed) => seen.push(store.get(changed).status))
    push(start('a', { awaiting_confirmation: false }))
    push({
      type: 'tool_decision',
      approval_id: 'a',
      status: 'allowed',
      by: 'rule',
      rule: { id: 'r', covers: 'ls …' },
    })
    expect(seen).toEqual(['allowed'])
    expect(store.get(ref('a')).rule.id).toBe('r')
  })

  it('carries what a gate says of its patterns, rules and approvers', () => {
    const { push, store } = connect()
    const parts = [{ kind: 'command', text: 'git log' }]
    const choices = [{ id: 'allow_session', effect: 'allow', remember: 'session', parts }]
    const fields = { pattern: 'git *', deliberate: true, approvers: ['ops'] }
    push(start('a', { ...fields, choices, always_asks: 'policy' }))
    expect(store.get(ref('a'))).toMatchObject({ ...fields, choices, alwaysAsks: 'policy' })
    const ending = { pattern: 'git log *', approver: 'bo', rule: { id: 'r', covers: 'x', parts } }
    push({ type: 'tool_decision', approval_id: 'a', status: 'allowed', ...ending })
    expect(store.get(ref('a'))).toMatchObject(ending)
  })

  it('passes over those fields where another server uses them its own way', () => {
    const { push, statuses } = connect()
    push(start('a', { scope: ['read'], pattern: 7, approvers: 'all', always_asks: {} }))
    expect(statuses()).toEqual(['pending'])
  })

  it('claims only "allowed" of a call that an agent runs itself', () => {
    const { push, store } = connect()
    expect(push(start('a', { delegated: true })).delegated).toBe(true)
    push({ type: 'tool_decision', approval_id: 'a', status: 'allowed' })
    expect(store.get(ref('a'))).toMatchObject({ status: 'allowed', execution: undefined })
  })

  it('stops the run that a hello names', async () => {
    const { push, run, fetch } = connect()
    push(': tool-confirm {"scope":"r/1","session_id":"theirs","keep_alive_ms":5000}')
    run.close('cancelled')
    await flush()
    expect(fetch.mock.lastCall[0]).toBe('/tool-confirm/runs/r%2F1?session_id=theirs')
  })

  it.each([
    [start('a', { tool_name: 7 }), /tool_start frame: tool_name should be string/],
    [start('', { awaiting_confirmation: true }), /no approval_id/],
    [{ type: 'tool_decision', approval_id: 'a', status: 'fine' }, /status should be/],
    ['{"type":', /not JSON/],
  ])('names what is wrong with malformed frame %#', (frame, message) => {
    expect(() => connect().push(frame)).toThrow(message)
  })
})
