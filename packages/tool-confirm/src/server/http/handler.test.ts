import { expect, test } from 'vitest'
import { ANA, LOG, setup } from '../../../test/server/harness.ts'
import { createGate, type GateOptions, memoryStore } from '../index.ts'

async function waiting(options?: GateOptions) {
  const tools = setup(options)
  const handle = tools.gate.handler({ authenticate: (request) => request.headers.get('x-user') })
  const opened = tools.open({ scope: 'turn-1' })
  const made = await opened.call()
  const id = made.key.approvalId

  async function send(method: string, path: string, body?: BodyInit, headers = {}) {
    const all = { 'x-user': 'ana', 'content-type': 'application/json', ...headers }
    const url = new URL(path, 'http://app.test/tool-confirm/v1/tool-confirm/')
    const init = { method, body, headers: all, duplex: 'half' }
    const response = await handle(new Request(url, init))
    return [response.status, await response.json()]
  }
  const answer = (fields = {}) =>
    JSON.stringify({ session_id: ANA.session, approval_id: id, decision: 'allow', ...fields })
  return { ...tools, ...opened, ...made, id, send, answer }
}

test('answers 200 to the winner, then 409, and reports the outcome', async () => {
  const { send, answer, id, result, ran } = await waiting()
  expect(await send('GET', `approvals/${id}`)).toEqual([
    200,
    { approval_id: id, status: 'pending' },
  ])
  const type = { 'content-type': 'Application/JSON; charset=utf-8' }
  const body = `\ufeff${answer({ decision: ' ALLOW ', reason: null, edited_args: null, note: null })}\r\n`
  expect(await send('POST', '', body, type)).toMatchObject([
    200,
    { resolved: true, status: 'allowed' },
  ])
  expect(await send('POST', '../tool-confirm', answer({ decision: 'deny' }))).toMatchObject([
    409,
    { resolved: false, status: 'allowed' },
  ])
  await result
  expect(await send('GET', `approvals/${id}`)).toEqual([
    200,
    { approval_id: id, status: 'allowed', by: 'user', decision: 'allow_once', outcome: 'done' },
  ])
  expect(ran).toEqual([LOG])
})

test('an unknown id, another user and another session look alike', async () => {
  const { send, answer, id } = await waiting()
  const bo = { 'x-user': 'bo' }
  const replies = await Promise.all([
    send('POST', '', answer({ approval_id: 'made-up' })),
    send('POST', '', answer({ session_id: 'chat-2' })),
    send('POST', '', answer(), bo),
    send('GET', `approvals/${id}`, undefined, bo),
    send('GET', `approvals/${id}?session_id=chat-2`),
    send('DELETE', `approvals/${id}?session_id=chat-1`, undefined, bo),
    send('DELETE', `approvals/${id}?session_id=chat-2`),
  ])
  expect(replies).toEqual(replies.map(() => [404, { resolved: false }]))
  expect((await send('POST', '', answer()))[0]).toBe(200)
})

test('names what is wrong with a request, and leaves the call waiting', async () => {
  const { send, answer, id, ran } = await waiting()
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) })
  const cases: [Parameters<typeof send>, number, string][] = [
    [['POST', '', answer(), { 'x-user': '' }], 401, 'signed in'],
    [['GET', 'rules', undefined, { 'x-user': '' }], 401, 'signed in'],
    [['POST', '', answer(), { 'content-type': 'text/plain' }], 415, 'application/json'],
    [['POST', '', '{"decision":'], 400, 'not valid JSON'],
    [['POST', ''], 400, 'not valid JSON'],
    [['POST', '', '[]'], 400, 'JSON object'],
    [['POST', '', new Uint8Array([0xff, 0xfe, 0x7b, 0])], 400, 'UTF-8'],
    [['POST', '', answer({ session_id: undefined })], 400, 'session_id'],
    [['POST', '', answer({ decision: 'maybe' })], 400, 'allow_once, allow_session'],
    [['POST', '', answer({ reason: 5 })], 400, 'reason'],
    [['POST', '', answer({ editedArgs: { command: 'ls' } })], 400, 'edited_args'],
    [['POST', '', answer({ arguments: { command: 'ls' } })], 400, 'arguments is not'],
    [['POST', '', answer({ decision: 'allow_session', max_times: 2 })], 400, 'max_times is not'],
    [['POST', '', answer({ reason: 'x'.repeat(4001) })], 413, 'limits.reasonLength'],
    [['POST', '', endless], 413, 'limits.argsBytes'],
    [['DELETE', `approvals/${id}`], 400, 'session_id'],
    [['GET', 'approvals/%E0'], 400, 'percent-encoding'],
    [['GET', 'audit?limit=1001'], 400, 'limit'],
    [['GET', 'audit?cursor=abc'], 400, 'cursor'],
    [['GET', ''], 405, 'POST'],
    [['GET', 'nothing'], 404, 'route'],
    [['POST', '/api/confirm', answer()], 500, 'ends in /tool-confirm'],
  ]
  for (const [request, status, cause] of cases) {
    expect(await send(...request)).toEqual([
      status,
      { resolved: false, error: expect.stringContaining(cause), why: expect.anything() },
    ])
  }
  expect((await send('GET', 'pending'))[1].pending).toHaveLength(1)
  expect(ran).toEqual([])
})

test("lists the user's pending calls, rules and audit log, and revokes a rule", async () => {
  const { send, answer, id, result } = await waiting()
  const frame = { approval_id: id, arguments: LOG, scope: 'turn-1', session_id: 'chat-1' }
  expect(await send('GET', 'pending')).toMatchObject([200, { pending: [frame] }])
  expect(await send('GET', 'pending?session_id=chat-2')).toEqual([200, { pending: [] }])
  await send('POST', '', answer({ decision: 'allow_always' }))
  await result
  const [, first] = await send('GET', 'audit?limit=3')
  expect(await send('GET', `audit?cursor=${first.next}`)).toMatchObject([
    200,
    { events: [{ type: 'requested' }] },
  ])
  const [, { rules }] = await send('GET', 'rules')
  const asBo = (method: string, path: string) => send(method, path, undefined, { 'x-user': 'bo' })
  expect(await asBo('GET', 'rules')).toEqual([200, { rules: [] }])
  expect(await asBo('GET', 'audit')).toEqual([200, { events: [] }])
  expect(await asBo('DELETE', `rules/${rules[0].id}`)).toEqual([404, { revoked: false }])
  expect(await send('DELETE', `rules/${rules[0].id}`)).toEqual([200, { revoked: true }])
  expect(await send('GET', 'rules')).toEqual([200, { rules: [] }])
})

test('Stop cancels the call and ends its run', async () => {
  const { send, id, run, call, result, ran } = await waiting()
  const sibling = await call()
  const stop = () => send('DELETE', `approvals/${id}?session_id=chat-1`)
  expect(await stop()).toMatchObject([200, { resolved: true, status: 'cancelled' }])
  expect([(await result).status, (await sibling.result).status]).toEqual(['cancelled', 'cancelled'])
  expect(await stop()).toMatchObject([409, { resolved: false, status: 'cancelled' }])
  expect([run.signal.aborted, ran]).toEqual([true, []])
})

test('answers 503 when the store fails', async () => {
  const get = () => Promise.reject(new Error('connection reset'))
  const { send, answer } = await waiting({ store: { ...memoryStore(), get } })
  expect(await send('POST', '', answer())).toEqual([
    503,
    {
      resolved: false,
      error: 'The approval store failed.',
      why: { code: 'The approval store failed:' },
    },
  ])
})

test('answers 500 when authenticate hangs', async () => {
  const authenticate = () => new Promise<string>(() => {})
  const handle = createGate({ limits: { hookMs: 1 } }).handler({ authenticate })
  expect((await handle(new Request('http://app.test/tool-confirm/inbox'))).status).toBe(500)
})

test('needs authenticate', () => {
  expect(() => createGate().handler({} as never)).toThrow('authenticate')
})
