import { describe, expect, it, vi } from 'vitest'
import { messagesOf, openBench, until } from '../../../test/peers/bench.ts'
import { connectMcp, DECLARED, GENERATIONS, question } from '../../../test/peers/mcp.ts'
import { claimOf } from '../../core/approval/claim.ts'
import { mcpAdapter } from './index.ts'

const persist = (value) => ({ _meta: { codex_approval_kind: 'mcp_tool_call', persist: value } })
const protocolVersion = '2025-11-25'
const form = {
  requestedSchema: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
}
const oneField = (confirm) => ({
  requestedSchema: { type: 'object', properties: { confirm }, required: ['confirm'] },
})

describe.each(GENERATIONS)('%s', (generation) => {
  it('keeps accept, decline and cancel apart, and runs only what was allowed', async () => {
    const bench = openBench()
    const { remove, answers } = await connectMcp(generation, bench)
    await Promise.all([remove('a.txt'), bench.decide(0, 'allow_once')])
    await Promise.all([remove('b.txt'), bench.decide(1, 'deny_once')])
    await Promise.all([remove('c.txt'), bench.asked(2).then(() => bench.run.close('cancelled'))])
    expect(answers.map(({ action }) => action)).toEqual(['accept', 'decline', 'cancel'])
    expect(bench.statuses()).toEqual(['allowed', 'denied', 'cancelled'])
    expect(bench.store.list().map(claimOf)).toEqual(['allowed', 'not-run', 'not-run'])
    expect(bench.executed).toEqual(['a.txt'])
  })

  it('asks again about an identical call, and offers only yes and no', async () => {
    const bench = openBench()
    const { remove } = await connectMcp(generation, bench)
    await Promise.all([remove('a.txt'), bench.decide(0, 'allow_once')])
    await Promise.all([remove('a.txt'), bench.decide(1, 'deny_once')])
    expect(bench.executed).toEqual(['a.txt'])
    expect(bench.choiceIds()).toEqual(['allow_once', 'deny_once'])
    const shown = { toolName: '', server: 'files', message: 'Remove a.txt?' }
    expect(await bench.asked()).toMatchObject({ ...shown, accepts: { reason: false } })
  })

  it.each([
    [{ type: 'boolean' }, true],
    [{ type: 'string', enum: ['No', 'Yes'] }, 'Yes'],
  ])('shows the one field %j as a card', async (field, yes) => {
    const bench = openBench()
    const { remove, answers } = await connectMcp(generation, bench, { more: oneField(field) })
    await Promise.all([remove('a.txt'), bench.decide(0, 'allow_once')])
    await Promise.all([remove('b.txt'), bench.decide(1, 'deny_once')])
    expect(answers).toEqual([
      { action: 'accept', content: { confirm: yes } },
      { action: 'decline' },
    ])
    expect(bench.executed).toEqual(['a.txt'])
  })

  it('shows the call that is under way, as its server declares it', async () => {
    const bench = openBench()
    const { callTool } = await connectMcp(generation, bench)
    await Promise.all([callTool('a.txt'), bench.decide(0, 'allow_once')])
    await Promise.all([callTool('b.txt'), bench.decide(1, 'deny_once')])
    expect(await bench.asked()).toMatchObject({
      toolName: 'rm',
      args: { path: 'a.txt' },
      server: 'files',
      declaration: { ...DECLARED, inputSchema: { properties: { path: { type: 'string' } } } },
    })
    // The tool has begun, and what it does about a no is up to it.
    expect(bench.store.list().map(claimOf)).toEqual(['allowed', 'ended-here'])
    expect(bench.executed).toEqual(['a.txt'])
  })

  it('names no call while two are under way', async () => {
    const bench = openBench()
    const { callTool } = await connectMcp(generation, bench)
    const calls = [callTool('a.txt'), callTool('b.txt')]
    await bench.asked(1)
    await Promise.all([...calls, bench.decide(0, 'deny_once'), bench.decide(1, 'deny_once')])
    expect(bench.store.list().map(({ toolName }) => toolName)).toEqual(['', ''])
  })

  it('hands a form to the host', async () => {
    const bench = openBench()
    const filled = { action: 'accept', content: { name: 'Ada' } }
    const { remove, answers } = await connectMcp(generation, bench, {
      more: form,
      other: () => filled,
    })
    await remove('a.txt')
    expect(answers).toEqual([filled])
    expect(bench.statuses()).toEqual([])
  })
})

describe('a question with one field', () => {
  const titled = (...pairs) => pairs.map(([value, title]) => ({ const: value, title }))

  it.each([
    [{ enum: [' YES ', 'no\r\n'] }, ' YES '],
    [{ enum: ['deny', 'allow'] }, 'allow'],
    [{ enum: ['0', '1'], enumNames: ['No', 'Yes'] }, '1'],
    [{ oneOf: titled(['go', 'Yes'], ['halt', 'No']) }, 'go'],
  ])('%j is allowed with %j', async (field, confirm) => {
    const { run, decide } = openBench()
    const reply = mcpAdapter(run).elicit(question('a', oneField(field)))
    await decide(0, 'allow_once')
    expect(await reply).toEqual({ action: 'accept', content: { confirm } })
  })

  it('shows what the field says, and what Allow fills in', async () => {
    const { run, asked } = openBench()
    const field = { type: 'boolean', title: 'Skip the bin', description: 'It cannot be undone.' }
    void mcpAdapter(run).elicit(question('a', oneField(field)))
    expect(await asked()).toMatchObject({
      message: 'Remove a?\nSkip the bin\nIt cannot be undone.',
      args: { confirm: true },
    })
  })

  it('goes to a host that passed `other`', async () => {
    const { run, statuses } = openBench()
    const filled = { action: 'accept', content: { confirm: false } }
    const { elicit } = mcpAdapter(run, { other: () => filled })
    expect(await elicit(question('a', oneField({ type: 'boolean' })))).toBe(filled)
    expect(statuses()).toEqual([])
  })
})

describe('persist', () => {
  it.each(GENERATIONS.slice(0, 2))('reaches the server as one string on %s', async (generation) => {
    const bench = openBench()
    const more = persist(['session', 'always'])
    const { remove, answers } = await connectMcp(generation, bench, { more })
    await Promise.all([remove('a.txt'), bench.decide(0, 'allow_always')])
    expect(answers).toEqual([{ action: 'accept', content: {}, _meta: { persist: 'always' } }])
    expect(bench.store.rules.list()).toEqual([])
  })

  it('is not offered on the 2026 revision, which drops it', async () => {
    const bench = openBench()
    const more = persist('session')
    const told = await connectMcp(GENERATIONS[2], bench, { more })
    await Promise.all([told.remove('a.txt'), bench.decide(0, 'allow_once')])
    expect(bench.choiceIds()).toEqual(['allow_once', 'deny_once'])

    const untold = await connectMcp(GENERATIONS[2], bench, { more, protocolVersion: undefined })
    await Promise.all([untold.remove('b.txt'), bench.decide(1, 'allow_once')])
    expect(bench.choiceIds(1)).toEqual(['allow_once', 'deny_once'])
  })

  it.each([
    ['session', ['allow_session']],
    ['always', ['allow_always']],
    [
      ['always', 'session', 'session'],
      ['allow_session', 'allow_always'],
    ],
    ['forever', []],
    [true, []],
    [{ session: true }, []],
  ])('%j offers %j', (value, ids) => {
    const { run, choiceIds } = openBench()
    void mcpAdapter(run, { protocolVersion }).elicit(question('a.txt', persist(value)))
    expect(choiceIds()).toEqual(['allow_once', ...ids, 'deny_once'])
  })
})

describe('timeouts on SDK 1', () => {
  it("reads expired when the server's request times out", async () => {
    const bench = openBench()
    const { remove, requests } = await connectMcp('SDK 1', bench, { timeout: 20 })
    await remove('first.txt')
    await remove('second.txt')
    await until(() => expect(bench.statuses()).toEqual(['pending', 'expired']))

    // The SDK ignores the cancellation of request 0, which is why a host closes the run.
    expect(requests[0][1].signal.aborted).toBe(false)
    bench.run.close('cancelled')
    await bench.decide(0, 'allow_once')
    expect(bench.statuses()).toEqual(['cancelled', 'expired'])
    expect(bench.executed).toEqual([])
  })

  it.each([
    ['the server', { timeout: 20 }, undefined, 'cancelled'],
    ['the client', {}, { timeout: 20 }, 'expired'],
  ])('ends the prompt of a call that %s gives up', async (_who, server, client, status) => {
    const bench = openBench()
    const { callTool } = await connectMcp('SDK 1', bench, server)
    await callTool('a.txt', client).catch(() => {})
    await until(() => expect(bench.statuses()).toEqual([status]))
    await bench.decide(0, 'allow_once')
    expect(bench.executed).toEqual([])
  })

  it('ends the prompt that an outer timeout leaves open, once the run closes', async () => {
    const bench = openBench()
    const { remove, answers } = await connectMcp('SDK 1', bench)
    await expect(remove('a.txt', { timeout: 20 })).rejects.toThrow('timed out')
    expect((await bench.asked()).status).toBe('pending')
    bench.run.close('cancelled')
    await until(() => expect(answers).toEqual([{ action: 'cancel' }]))
    expect(bench.executed).toEqual([])
  })
})

describe('a signal', () => {
  it('ends only its own request', async () => {
    const bench = openBench()
    const { remove } = await connectMcp(GENERATIONS[2], bench)
    const first = new AbortController()
    const dropped = remove('a.txt', { signal: first.signal }).catch(() => {})
    await bench.asked()
    const kept = remove('b.txt')
    await bench.asked(1)
    first.abort()
    await Promise.all([dropped, kept, bench.decide(0, 'allow_once'), bench.decide(1, 'allow_once')])
    expect(bench.statuses()).toEqual(['cancelled', 'allowed'])
    expect(bench.executed).toEqual(['b.txt'])
  })

  it('cancels at once if it has aborted already', async () => {
    const { run, statuses } = openBench()
    const reply = mcpAdapter(run).elicit(question('a.txt'), { signal: AbortSignal.abort() })
    expect(await reply).toEqual({ action: 'cancel' })
    expect(statuses()).toEqual(['cancelled'])
  })

  it('changes nothing after the reply', async () => {
    const { run, decide, statuses } = openBench()
    const request = new AbortController()
    await Promise.all([mcpAdapter(run).elicit(question('a.txt'), request), decide(0, 'allow_once')])
    request.abort()
    expect(statuses()).toEqual(['allowed'])
  })
})

describe('what is not an approval', () => {
  it.each([
    ['a form', question('a', form)],
    ['an optional field', question('a', { requestedSchema: { properties: { note: {} } } })],
    ['a required name', question('a', { requestedSchema: { properties: {}, required: ['x'] } })],
    ['a choice of two', question('a', oneField({ enum: ['staging', 'production'] }))],
    ['a third answer', question('a', oneField({ enum: ['Yes', 'No', 'Always'] }))],
    ['two ways to agree', question('a', oneField({ enum: ['Yes', 'Allow'] }))],
    [
      'two booleans',
      question('a', {
        requestedSchema: { properties: { a: { type: 'boolean' }, b: { type: 'boolean' } } },
      }),
    ],
    ['a URL', { mode: 'url', message: 'Sign in', url: 'http://127.0.0.1/' }],
    ['an unknown mode', question('a', { mode: 'voice' })],
    ['no schema', { message: 'Go on?' }],
    ['no message', question('a', { message: undefined })],
    ['a suggestion', question('a', { _meta: { codex_approval_kind: 'tool_suggestion' } })],
  ])('%s goes to the host, or to a card that can only decline', async (_name, params) => {
    const { run, statuses, decide, choiceIds } = openBench()
    const other = vi.fn(() => ({ action: 'decline' }))
    expect(await mcpAdapter(run, { other }).elicit(params)).toEqual({ action: 'decline' })
    expect(other.mock.calls[0][0]).toBe(params)
    expect(statuses()).toEqual([])
    const reply = mcpAdapter(run).elicit(params)
    expect(choiceIds()).toEqual(['deny_once'])
    await decide(0, 'deny_once')
    expect(await reply).toEqual({ action: 'decline' })
  })

  it('shows what it asks for', async () => {
    const { run, asked } = openBench()
    const url = 'http://127.0.0.1/'
    void mcpAdapter(run).elicit(question('a', form))
    void mcpAdapter(run).elicit({ mode: 'url', message: 'Sign in', url, elicitationId: '1' })
    expect((await asked(0)).facts).toEqual({ name: 'string' })
    expect(await asked(1)).toMatchObject({
      facts: { url },
      message: expect.stringMatching(/: Sign in$/),
    })
  })

  it('is cancelled by Stop while the host shows it', async () => {
    const { run } = openBench()
    const reply = mcpAdapter(run, { other: () => new Promise(() => {}) }).elicit(
      question('a', form),
    )
    run.close('cancelled')
    expect(await reply).toEqual({ action: 'cancel' })
  })

  it.each([null, undefined, 'yes'])('%j is refused by name', async (params) => {
    await expect(mcpAdapter(openBench().run).elicit(params)).rejects.toThrow('needs the params')
  })
})

it('asks twice about one params object that is used for two requests', async () => {
  const { run, decide } = openBench()
  const { elicit } = mcpAdapter(run)
  const params = question('a.txt')
  const replies = Promise.all([elicit(params), elicit(params)])
  await decide(0, 'allow_once')
  await decide(1, 'deny_once')
  expect((await replies).map(({ action }) => action)).toEqual(['accept', 'decline'])
})

it('gives the replies of the recording', async () => {
  const { run, decide, asked } = openBench()
  const adapter = mcpAdapter(run, { protocolVersion })
  const requests = messagesOf('mcp-elicitation.jsonl', 'server').filter(
    ({ method }) => method === 'elicitation/create',
  )
  const replies = Promise.all(requests.slice(0, 3).map(({ params }) => adapter.elicit(params)))
  await decide(0, 'allow_session')
  await decide(1, 'deny_once')
  run.close('cancelled')
  const recorded = messagesOf('mcp-elicitation.jsonl', 'client').flatMap(
    ({ result = [] }) => result,
  )
  expect(await replies).toEqual(recorded)
  expect((await asked()).args).toEqual({ path: 'a.txt' })
})
