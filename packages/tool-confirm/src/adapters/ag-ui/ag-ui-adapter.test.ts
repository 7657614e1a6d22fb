import { readFileSync } from 'node:fs'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { replayAgUi } from '../../../test/peers/ag-ui-recording.ts'
import { APPROVAL_SCHEMA, connectAgUi, perCallThread } from '../../../test/peers/ag-ui.ts'
import {
  call,
  faultyLine,
  openBench,
  stubStorage,
  trace,
  until,
} from '../../../test/peers/bench.ts'
import { claimOf } from '../../core/index.ts'
import { agUiAdapter } from './index.ts'

// The client logs every run that fails.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => void vi.useRealTimers())

const schemaWith = (properties, more = {}) => ({
  responseSchema: {
    ...APPROVAL_SCHEMA,
    properties: { ...APPROVAL_SCHEMA.properties, ...properties },
    ...more,
  },
})
const question = { reason: 'input_required', message: 'Which branch?' }
const metadata = { environment: 'production' }
const a = call('a.txt')
const b = call('b.txt', 'call_1')
const runError = () => [{ type: 'RUN_ERROR', message: 'The model is overloaded' }]

async function start(steps, { reuseIds, given, ...options } = {}) {
  const bench = openBench({ tools: { rm: { reach: 'tool' } } })
  const line = faultyLine()
  const peer = connectAgUi({ steps, reuseIds, execute: bench.execute, carry: line.carry })
  const adapter = agUiAdapter(bench.run, { agent: peer.agent, ...options })
  await peer.agent.runAgent(given)
  const sent = () => peer.resumes.map((entries) => entries.map((one) => one.payload ?? one.status))
  return { ...bench, ...line, ...peer, adapter, sent, done: adapter.answer() }
}

describe('answers', () => {
  it('go in one resume, and only the allowed call runs', async () => {
    const { decide, done, sent, executed, statuses } = await start([[a, b]])
    await decide(1, 'deny_once', { reason: 'The schema has no field for this' })
    expect(sent()).toEqual([])
    await Promise.all([decide(0, 'allow_once'), done])
    expect(sent()).toEqual([[{ approved: true }, { approved: false }]])
    expect(statuses()).toEqual(['allowed', 'denied'])
    expect(executed).toEqual(['a.txt'])
  })

  it('match the recording', async () => {
    const { run, decide, store } = openBench()
    const replies = [trace('ag-ui-interrupt.sse'), trace('ag-ui-resume-response.sse')]
    const onResume = vi.fn()
    const agent = replayAgUi(replies, onResume)
    await agent.runAgent()
    const done = agUiAdapter(run, { agent }).answer()
    expect(store.list().map(({ accepts }) => accepts.editedArgs)).toEqual([true, false])
    await decide(0, 'allow_once', { editedArgs: { path: 'c.txt' } })
    await Promise.all([decide(1, 'deny_once'), done])
    const recorded = JSON.parse(trace('ag-ui-resume-request.json'))
    expect(onResume.mock.calls).toEqual([[recorded.resume]])
  })

  it('carry a reason or a bare boolean where the schema has one', async () => {
    const plain = { reason: 'confirmation', message: 'Go on?', responseSchema: { type: 'boolean' } }
    const reasoned = { ...a, ...schemaWith({ reason: { type: 'string' } }) }
    const { decide, done, sent, asked, choiceIds } = await start([[reasoned, plain]])
    await decide(0, 'deny_once', { reason: 'Keep it' })
    await Promise.all([decide(1, 'deny_once'), done])
    expect(sent()).toEqual([[{ approved: false, reason: 'Keep it' }, false]])
    expect(await asked(1)).toMatchObject({ toolCallId: undefined, message: 'Go on?' })
    expect(choiceIds(1)).toEqual(['allow_once', 'deny_once'])
  })

  it('check an edit against its schema before sending', async () => {
    const editedArgs = { type: 'object', properties: { path: { type: 'string' } } }
    const { decide, done, asked, executed, resumes } = await start([
      [{ ...a, ...schemaWith({ editedArgs }) }],
    ])
    await decide(0, 'allow_once', { editedArgs: { path: 3 } })
    expect((await asked()).error).toContain('args.path must be of type string')
    await Promise.all([decide(0, 'allow_once', { editedArgs: { path: 'c.txt' } }), done])
    expect([resumes.length, executed, (await asked()).status]).toEqual([1, ['c.txt'], 'allowed'])
  })

  it('carry the tools, context and props of the run, which also declare the tool', async () => {
    const parameters = { type: 'object', properties: { path: { title: 'File' } } }
    const given = {
      tools: [{ name: 'rm', description: 'Removes a file', parameters }],
      context: [{ description: 'tenant', value: 'acme' }],
      forwardedProps: { model: 'small' },
    }
    const { agent, asked, decide, done, executed } = await start([[{ ...a, metadata }], [b]], {
      given,
    })
    const fetch = vi.spyOn(agent, 'fetch')
    expect(await asked()).toMatchObject({
      declaration: { description: 'Removes a file', inputSchema: parameters },
      facts: metadata,
    })
    await decide(0, 'allow_once')
    await Promise.all([decide(1, 'allow_once'), done])
    expect(fetch.mock.calls.map(([, { body }]) => JSON.parse(body))).toMatchObject([given, given])
    expect(executed).toEqual(['a.txt', 'b.txt'])
  })

  it("use the host's resume, and a local rule answers the next step", async () => {
    const resume = vi.fn((entries) => turn.agent.runAgent({ resume: entries }))
    const turn = await start([[a], [b]], { resume })
    await Promise.all([turn.decide(0, 'allow_session'), turn.done])
    expect(resume).toHaveBeenCalledTimes(2)
    expect((await turn.asked(1)).by).toBe('rule')
    expect(turn.executed).toEqual(['a.txt', 'b.txt'])
  })

  it('are asked for and sent once, however many adapters and calls there are', async () => {
    const { run, agent, adapter, decide, done, resumes, statuses } = await start([[a]])
    const again = [adapter.answer(), agUiAdapter(run, { agent }).answer()]
    await Promise.all([decide(0, 'allow_once'), done, ...again])
    await adapter.answer()
    expect([resumes.length, statuses()]).toEqual([1, ['allowed']])
  })
})

describe('ids that recur', () => {
  it.each(['a.txt', 'b.txt'])('ask again, about %s', async (path) => {
    const turn = await start([[a], [call(path)]], { reuseIds: true })
    await turn.decide(0, 'allow_once')
    expect(await turn.asked(1)).toMatchObject({ status: 'pending', args: { path } })
    await Promise.all([turn.decide(1, 'deny_once'), turn.done])
    expect([turn.executed, turn.statuses()]).toEqual([['a.txt'], ['allowed', 'denied']])
  })

  const holding = (path) => ({
    role: 'assistant',
    toolCalls: [{ id: 'call_0', function: { name: 'rm', arguments: JSON.stringify({ path }) } }],
  })
  const result = { role: 'tool', toolCallId: 'call_0' }

  it.each([
    ['added by a snapshot', [holding('old'), result, holding('new')], 1],
    ['streamed over the first', [holding('new'), result, holding('old'), result], 0],
    ['streamed over an earlier turn', [holding('new'), holding('old'), { role: 'user' }], 0],
  ])('show the call that was %s', async (_name, messages, occurrence) => {
    const { run, asked } = openBench()
    const pendingInterrupts = [{ id: 'int', reason: 'tool_call', toolCallId: 'call_0' }]
    void agUiAdapter(run, { agent: { messages, pendingInterrupts, subscribe() {} } }).answer()
    expect(await asked()).toMatchObject({ args: { path: 'new' }, occurrence })
  })
})

describe('expiry', () => {
  const past = { expiresAt: '2001-01-01T00:00:00Z' }

  it('still sends the interrupt, as cancelled', async () => {
    const { decide, done, sent, statuses, executed } = await start([[{ ...a, ...past }, b]])
    await Promise.all([decide(1, 'allow_once'), done])
    expect(sent()).toEqual([['cancelled', { approved: true }]])
    expect([statuses(), executed]).toEqual([['expired', 'allowed'], ['b.txt']])
  })

  it('resumes unasked when nothing else waits', async () => {
    const soon = { expiresAt: new Date(Date.now() + 50).toISOString() }
    const { done, sent, statuses } = await start([[{ ...a, ...soon }]])
    await done
    expect([sent(), statuses()]).toEqual([[['cancelled']], ['expired']])
  })

  it('holds for an answer that beats a late timer', async () => {
    const turn = await start([[{ ...a, expiresAt: new Date(Date.now() + 3e6).toISOString() }]])
    vi.setSystemTime(Date.now() + 4e6)
    await Promise.all([turn.decide(0, 'allow_once'), turn.done])
    expect([turn.sent(), turn.statuses(), turn.executed]).toEqual([
      [['cancelled']],
      ['expired'],
      [],
    ])
  })

  it('resumes by itself once, and rests at the second in a row until it is called again', async () => {
    const { adapter, done, sent, executed } = await start([
      [{ ...a, ...past }],
      [{ ...b, ...past }],
    ])
    await expect(done).rejects.toThrow('Two approvals in a row have expired')
    expect(sent()).toEqual([['cancelled']])
    await adapter.answer()
    expect([sent().length, executed]).toEqual([2, []])
  })

  it('never comes for a date that cannot be read', async () => {
    const { decide, done, executed } = await start([[{ ...a, expiresAt: 'soon' }]])
    await Promise.all([decide(0, 'allow_once'), done])
    expect(executed).toEqual(['a.txt'])
  })
})

describe('a resume that is not acknowledged', () => {
  it('keeps the buttons after RUN_ERROR, and saves no rule', async () => {
    const { overrides, decide, asked, done, executed, store } = await start([[a]])
    overrides.push(runError)
    await decide(0, 'allow_session')
    expect(await asked()).toMatchObject({ status: 'pending', error: 'The model is overloaded' })
    expect(store.rules.list()).toEqual([])
    await Promise.all([decide(0, 'allow_once'), done])
    expect([executed, (await asked()).status]).toEqual([['a.txt'], 'allowed'])
  })

  it('keeps the buttons when the stream just ends', async () => {
    const { overrides, decide, asked } = await start([[a]])
    overrides.push(() => [])
    await decide(0, 'allow_once')
    expect(await asked()).toMatchObject({ status: 'pending', error: expect.any(String) })
  })

  it('retries a batch whose reply was lost, and runs it once', async () => {
    const { loseReply, decide, asked, store, done, executed, statuses } = await start([[a, b]])
    loseReply()
    await decide(0, 'allow_once')
    await decide(1, 'deny_once')
    await store.retry(await asked())
    await done
    expect([executed, statuses()]).toEqual([['a.txt'], ['allowed', 'denied']])
  })

  it.each([
    ['allow_once', 'deny_once', ['a.txt']],
    ['deny_once', 'allow_once', []],
  ])('reads unknown when %s is lost and %s follows', async (first, second, ran) => {
    const { loseReply, decide, done, executed, statuses } = await start([[a]])
    loseReply()
    await decide(0, first)
    await Promise.all([decide(0, second), done])
    expect([executed, statuses()]).toEqual([ran, ['unknown']])
  })

  it('reads unknown when the resumed run is cancelled before a result', async () => {
    const { overrides, decide, done, statuses } = await start([[a, b]])
    overrides.push((finished) => [finished({ type: 'cancelled' })])
    await decide(0, 'allow_once')
    await Promise.all([decide(1, 'deny_once'), done])
    expect(statuses()).toEqual(['unknown', 'denied'])
  })

  it('asks the person, not a rule, when the same interrupt comes back', async () => {
    const { agent, overrides, decide, asked, statuses, choiceIds } = await start([[a]])
    const interrupts = agent.pendingInterrupts
    overrides.push((finished) => [finished({ type: 'interrupt', interrupts })])
    await decide(0, 'allow_session')
    await asked(1)
    expect(statuses()).toEqual(['unknown', 'pending'])
    expect(choiceIds(1)).toEqual(['allow_once', 'deny_once'])
  })
})

it('sends nothing once the thread has moved on, even to an interrupt with the same id', async () => {
  const turn = await start([[a], [call('b.txt')]], { reuseIds: true })
  const entry = { interruptId: 'int_0', status: 'resolved', payload: { approved: false } }
  await turn.agent.runAgent({ resume: [entry] })
  await turn.decide(0, 'allow_once')
  expect(await turn.asked(1)).toMatchObject({ status: 'pending', args: { path: 'b.txt' } })
  expect([turn.resumes.length, turn.executed, turn.statuses()[0]]).toEqual([1, [], 'unknown'])
})

it('ends no earlier card with the id of one that it never showed', async () => {
  const turn = await start(
    Array.from({ length: 6 }, () => [question]),
    { reuseIds: true },
  )
  const failure = turn.done.catch(({ message }) => message)
  for (const index of [0, 1, 2, 3, 4]) await turn.decide(index, 'deny_once')
  expect(await failure).toContain('after 5 resumes')
  await turn.agent.runAgent({ resume: [{ interruptId: 'int_0', status: 'cancelled' }] })
  await turn.adapter.answer()
  expect(turn.statuses()).toEqual(Array(5).fill('denied'))
})

describe('Stop', () => {
  it('cancels every interrupt, a staged allow too, so that a new message can be sent', async () => {
    const { run, agent, decide, done, sent, executed, statuses } = await start([[a, b]])
    await decide(0, 'allow_once')
    await expect(agent.runAgent()).rejects.toThrow('pending interrupt')
    run.close('cancelled')
    await done
    await agent.runAgent()
    expect(sent()).toEqual([['cancelled', 'cancelled']])
    expect([executed, statuses()]).toEqual([[], ['cancelled', 'cancelled']])
  })

  it('waits for a resume in flight, then cancels what it raises', async () => {
    const { run, holdReply, decide, done, sent, executed, statuses } = await start([[a], [b]])
    const release = holdReply()
    void decide(0, 'allow_once')
    await until(() => expect(executed).toEqual(['a.txt']))
    run.close('cancelled')
    expect(statuses()).toEqual(['unknown'])
    release()
    await done
    expect(sent()).toEqual([[{ approved: true }], ['cancelled']])
    expect([executed, statuses()]).toEqual([['a.txt'], ['allowed', 'cancelled']])
  })

  it('rejects if the cancellation fails, and can be tried again', async () => {
    const { run, agent, adapter, overrides, done, statuses } = await start([[a]])
    overrides.push(runError)
    run.close('cancelled')
    await expect(done).rejects.toThrow('overloaded')
    await adapter.answer()
    expect([agent.pendingInterrupts, statuses()]).toEqual([[], ['cancelled']])
  })

  it('gives up on an agent that interrupts without end', async () => {
    const { run, done, resumes, executed } = await start(Array.from({ length: 20 }, () => [a]))
    run.close('cancelled')
    await expect(done).rejects.toThrow('after 5 resumes')
    expect([resumes.length, executed]).toEqual([5, []])
  })
})

describe('a card', () => {
  it('says that an allowed tool ran, and that a denied one did not', async () => {
    const { decide, done, store, executed } = await start([[a, b]])
    await decide(0, 'allow_once')
    await Promise.all([decide(1, 'deny_once'), done])
    expect([store.list().map(claimOf), executed]).toEqual([['done', 'not-run'], ['a.txt']])
  })

  it('says "did not run" after Stop only once the server has taken it', async () => {
    const { run, holdReply, asked, done, executed } = await start([[a]])
    const release = holdReply()
    run.close('cancelled')
    expect(claimOf(await asked())).toBe('ended-here')
    release()
    await done
    expect([claimOf(await asked()), executed]).toEqual(['not-run', []])
  })

  it('still says "may have run" when that Stop follows an allow whose reply was lost', async () => {
    const { run, loseReply, decide, asked, done, executed } = await start([[a]])
    loseReply()
    await decide(0, 'allow_once')
    run.close('cancelled')
    await done
    expect([claimOf(await asked()), executed]).toEqual(['may-have-run', ['a.txt']])
  })

  it.each(['{"approved":true}', '{"error":"Bad input"}', 'Error: it is locked'])(
    'does not take the result %s for a run',
    async (content) => {
      const turn = await start([[{ ...a, reason: 'tool_approval', responseSchema: undefined }]])
      const result = { type: 'TOOL_CALL_RESULT', messageId: 'r', toolCallId: 'call_0', content }
      turn.overrides.push((finished) => [result, finished()])
      await Promise.all([turn.decide(0, 'allow_once'), turn.done])
      expect([claimOf(await turn.asked()), turn.executed]).toEqual(['allowed', []])
    },
  )

  it('takes a 403 as a refusal', async () => {
    const { run, agent, decide, asked, done, executed } = await start([[a]])
    vi.spyOn(agent, 'fetch').mockResolvedValueOnce(new Response('Not yours', { status: 403 }))
    await decide(0, 'allow_once')
    expect(await asked()).toMatchObject({ status: 'pending', refused: true, retryable: false })
    run.close('cancelled')
    await done
    expect([claimOf(await asked()), executed]).toEqual(['not-run', []])
  })
})

it('comes to rest when a local rule would resume without end', async () => {
  const { decide, asked, executed } = await start(Array.from({ length: 40 }, () => [a]))
  await decide(0, 'allow_session')
  expect([(await asked(26)).status, executed.length]).toEqual(['pending', 26])
})

describe('an interrupt that is not an approval', () => {
  it.each([
    question,
    { reason: 'langgraph:interrupt' },
    { reason: 'tool_call', ...schemaWith({ code: {} }, { required: ['approved', 'code'] }) },
    { reason: 'confirmation', responseSchema: { type: 'string' } },
  ])('waits on a card that can only cancel it: %j', async (interrupt) => {
    const { done, sent, asked, decide, choiceIds } = await start([[{ ...interrupt, metadata }]])
    expect(await asked()).toMatchObject({
      args: metadata,
      message: expect.stringMatching(/cannot/),
    })
    expect([choiceIds(), sent()]).toEqual([['deny_once'], []])
    await Promise.all([decide(0, 'deny_once'), done])
    expect([sent(), claimOf(await asked())]).toEqual([[['cancelled']], 'ended-here'])
  })

  it("joins the approvals' resume, and a null payload is left out", async () => {
    const answers = ['main', null].map((payload) => ({ status: 'resolved', payload }))
    const other = () => answers.shift()
    const { decide, done, sent } = await start([[question, a, question]], { other })
    await Promise.all([decide(0, 'allow_once'), done])
    expect(sent()).toEqual([['main', { approved: true }, 'resolved']])
  })

  it('leaves the buttons if the host throws, and asks the host again', async () => {
    const other = vi.fn().mockRejectedValue(new Error('The form broke'))
    const { decide, asked, done, sent } = await start([[question, a]], { other })
    await decide(0, 'allow_once')
    expect((await asked()).error).toBe('The form broke')
    other.mockResolvedValue({ status: 'resolved', payload: 'main' })
    await Promise.all([decide(0, 'allow_once'), done])
    expect(sent()).toEqual([['main', { approved: true }]])
  })

  it('holds back an allow until it is answered, so Stop still cancels both', async () => {
    const other = () => new Promise(() => {})
    const { run, decide, done, sent, statuses } = await start([[question, a]], { other })
    void decide(0, 'allow_once')
    await until(() => expect(statuses()).toEqual(['sending']))
    run.close('cancelled')
    await done
    expect([sent(), statuses()]).toEqual([[['cancelled', 'cancelled']], ['cancelled']])
  })
})

it("takes an integration's own reason as an approval if its schema is one", async () => {
  const { decide, done, executed } = await start([[{ ...a, reason: 'langgraph:interrupt' }]])
  await Promise.all([decide(0, 'allow_once'), done])
  expect(executed).toEqual(['a.txt'])
})

describe('an allow in LangGraph’s per_call mode', () => {
  const stored = JSON.parse(
    readFileSync(new URL('../../../test/fixtures/open-allows-1.json', import.meta.url), 'utf8'),
  )
  const refusing = { status: 'unknown', why: { code: expect.stringContaining('start a new one') } }

  function openThread({ id = 'int', throws = false } = {}) {
    const line = faultyLine()
    const execute = vi.fn(() => {
      if (throws) throw new Error('The disk is full')
    })
    const newAgent = perCallThread({ id, execute, carry: line.carry })
    async function send(
      agent = newAgent(),
      bench = openBench({ tools: { rm: { reach: 'tool' } } }),
    ) {
      const adapter = agUiAdapter(bench.run, { agent })
      await agent.runAgent()
      const failure = adapter.answer().catch(({ message }) => message)
      const press = (choice) =>
        bench.decide(bench.store.list().length - 1, choice).then(() => failure)
      return { ...bench, agent, failure, press }
    }
    return { ...line, execute, send }
  }

  it('is noted in format 1 while it is on its way, and no longer', async () => {
    const storage = stubStorage()
    const thread = openThread()
    const page = await thread.send()
    const release = thread.holdReply()
    const pressed = page.press('allow_once')
    await until(() => expect({ ...storage }).toEqual(stored))
    release()
    expect([await pressed, { ...storage }]).toEqual([undefined, {}])
    expect(thread.execute).toHaveBeenCalledOnce()
  })

  it('is heeded from a note of format 1, in its own thread alone', async () => {
    const storage = stubStorage(stored)
    const [own, other] = [openThread(), openThread({ id: 'other' })]
    expect(await (await other.send()).press('allow_once')).toBeUndefined()
    expect(await (await own.send()).press('allow_once')).toContain('run it again')
    expect([own, other].map(({ execute }) => execute.mock.calls.length)).toEqual([0, 1])
    expect({ ...storage }).toEqual(stored)
  })

  it.each([
    ['its tool threw', true, 1],
    ['its request was lost', false, 0],
  ])('stops every later answer after %s, and each card says why', async (_name, throws, runs) => {
    stubStorage()
    const thread = openThread({ throws })
    const first = await thread.send()
    if (!throws) thread.loseRequest()
    await first.press('allow_once')
    expect(await first.asked()).toMatchObject(refusing)
    for (const end of ['allow_once', 'deny_once', 'stop']) {
      const reloaded = await thread.send()
      if (end === 'stop') reloaded.run.close('cancelled')
      else await reloaded.press(end)
      expect(await reloaded.failure).toContain('run it again')
      expect(await reloaded.asked()).toMatchObject(refusing)
    }
    expect(thread.execute).toHaveBeenCalledTimes(runs)
  })

  it('keeps a rule from answering, which would end the card before anyone saw it', async () => {
    const bench = openBench({ tools: { rm: { reach: 'tool' } } })
    await (await openThread({ id: 'other' }).send(undefined, bench)).press('allow_session')
    stubStorage(stored)
    const { asked } = await openThread().send(undefined, bench)
    expect(await asked(1)).toMatchObject({ status: 'pending' })
  })

  it('is remembered by its agent where storage is blocked', async () => {
    stubStorage({
      setItem() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
    const thread = openThread({ throws: true })
    const { agent, press } = await thread.send()
    await press('allow_once')
    expect(await (await thread.send(agent)).press('deny_once')).toContain('run it again')
    expect(thread.execute).toHaveBeenCalledOnce()
  })

  it('can be given again after the server refused it', async () => {
    const storage = stubStorage()
    const thread = openThread()
    const { agent, decide, press } = await thread.send()
    vi.spyOn(agent, 'fetch').mockResolvedValueOnce(new Response('Sign in', { status: 401 }))
    await decide(0, 'allow_once')
    expect({ ...storage }).toEqual({})
    expect(await press('allow_once')).toBeUndefined()
    expect(thread.execute).toHaveBeenCalledOnce()
  })

  it('whose reply was lost is forgotten once its own thread shows the result', async () => {
    const storage = stubStorage({ theme: 'dark' })
    const [thread, other] = [openThread(), openThread({ id: 'other' })]
    const page = await thread.send()
    thread.loseReply()
    await page.press('allow_once')
    await (await other.send()).press('allow_once')
    await other.send()
    expect({ ...storage }).toEqual({ theme: 'dark', ...stored })
    expect(await (await thread.send()).failure).toBeUndefined()
    expect({ ...storage }).toEqual({ theme: 'dark' })
    expect(thread.execute).toHaveBeenCalledOnce()
  })
})
