// The AG-UI agents of CopilotKit, LangGraph and Mastra, each with a scripted model.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { agUiAdapter } from '../../src/adapters/ag-ui/index.ts'
import { claimOf } from '../../src/core/index.ts'
import { openBench, stubStorage } from '../peers/bench.ts'
import { startLangGraph } from '../peers/langgraph-server.ts'
import { MODULES } from './programs.ts'

Object.assign(process.env, {
  COPILOTKIT_TELEMETRY_DISABLED: 'true',
  MASTRA_TELEMETRY_DISABLED: '1',
})
// These must share their own copies of zod and the AI SDK.
const load = createRequire(join(MODULES, '../../ag-ui/package.json'))
const { z } = load('zod')
const inputSchema = z.object({ path: z.string() })

/** Calls `rm` on each path in its first step, and then says that it is done. */
function scriptedModel(...paths) {
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
  const calls = paths.map((path) => ({
    type: 'tool-call',
    toolCallId: `call_${path}`,
    toolName: 'rm',
    input: JSON.stringify({ path }),
  }))
  const text = ['start', 'delta', 'end'].map((step) => ({
    type: `text-${step}`,
    id: 'text',
    delta: 'Done.',
  }))
  let steps = 0
  async function doStream() {
    const [parts, unified] = steps++ === 0 ? [calls, 'tool-calls'] : [text, 'stop']
    return {
      stream: ReadableStream.from([...parts, { type: 'finish', usage, finishReason: { unified } }]),
    }
  }
  return {
    specificationVersion: 'v3',
    provider: 'test',
    modelId: 'test',
    supportedUrls: {},
    doStream,
  }
}

async function start(bench, agent, content = 'Tidy up', given?) {
  const adapter = agUiAdapter(bench.run, { agent })
  agent.addMessage({ id: crypto.randomUUID(), role: 'user', content })
  await agent.runAgent(given)
  return { ...bench, agent, done: adapter.answer(), claims: () => bench.store.list().map(claimOf) }
}

describe('CopilotKit', () => {
  const { BuiltInAgent, convertMessagesToVercelAISDKMessages } = load('@copilotkit/runtime/v2')
  const { streamText } = load('ai')

  function open(...paths) {
    const bench = openBench()
    const model = scriptedModel(...paths)
    const rm = { inputSchema, needsApproval: true, execute: ({ path }) => bench.execute(path) }
    const factory = ({ input }) =>
      streamText({
        model,
        tools: { rm },
        messages: convertMessagesToVercelAISDKMessages(input.messages),
      })
    return start(bench, new BuiltInAgent({ type: 'aisdk', factory }))
  }

  it('gets a card for each call, and is not said to have run a tool that it did not', async () => {
    const { agent, asked, decide, done, claims, executed } = await open('a', 'b')
    expect(await asked()).toMatchObject({ toolName: 'rm', args: { path: 'a' }, facts: undefined })
    await decide(0, 'allow_once')
    await Promise.all([decide(1, 'deny_once'), done])
    const results = agent.messages
      .filter(({ role }) => role === 'tool')
      .map(({ content }) => content)
    expect(results).toEqual(['{"approved":true}', '{"approved":false}'])
    expect([claims(), executed]).toEqual([['allowed', 'not-run'], []])
  })

  it('takes Stop', async () => {
    const { run, agent, done, claims, executed } = await open('a')
    run.close('cancelled')
    await done
    expect([claims(), executed, agent.pendingInterrupts]).toEqual([['not-run'], [], []])
  })
})

describe('@ag-ui/mastra', () => {
  const { MastraAgent } = load('@ag-ui/mastra')
  const { Mastra } = load('@mastra/core')
  const { Agent } = load('@mastra/core/agent')
  const { InMemoryStore } = load('@mastra/core/storage')
  const { createTool } = load('@mastra/core/tools')

  function open(...paths) {
    const bench = openBench()
    function execute({ path }) {
      bench.execute(path)
      if (path === 'locked') throw new Error('It is locked')
      return 'Removed.'
    }
    const rm = createTool({
      id: 'rm',
      description: 'Removes',
      inputSchema,
      requireApproval: true,
      execute,
    })
    const model = scriptedModel(...paths)
    const tidy = new Agent({ id: 'tidy', name: 'tidy', instructions: 'Tidy', model, tools: { rm } })
    const mastra = new Mastra({ agents: { tidy }, storage: new InMemoryStore(), logger: false })
    return start(bench, new MastraAgent({ agent: mastra.getAgent('tidy'), resourceId: 'ana' }))
  }

  it('asks about each call in turn, by its name and arguments', async () => {
    const { asked, decide, done, claims, executed } = await open('a', 'b', 'locked')
    expect(await asked()).toMatchObject({
      toolName: 'rm',
      args: { path: 'a' },
      facts: undefined,
      accepts: { reason: false },
    })
    await decide(0, 'allow_once')
    await decide(1, 'deny_once')
    await Promise.all([decide(2, 'allow_once'), done])
    // Mastra sends no result for a call that is followed by another approval.
    expect(claims()).toEqual(['allowed', 'not-run', 'allowed'])
    expect(executed).toEqual(['a', 'locked'])
  })

  it('says that a tool ran once its result has come', async () => {
    const { decide, done, claims, executed } = await open('a')
    await Promise.all([decide(0, 'allow_once'), done])
    expect([claims(), executed]).toEqual([['done'], ['a']])
  })

  it('takes Stop', async () => {
    const { run, agent, done, claims, executed } = await open('a')
    run.close('cancelled')
    await done
    expect([claims(), executed, agent.pendingInterrupts]).toEqual([['not-run'], [], []])
  })
})

describe('@ag-ui/langgraph', () => {
  const { LangGraphAgent } = load('@ag-ui/langgraph')
  let server
  let execute
  beforeAll(async () => void (server = await startLangGraph((...given) => execute(...given))))
  afterAll(() => server.close())

  const bridgeTo = (graphId, config?) =>
    new LangGraphAgent({ deploymentUrl: server.apiUrl, graphId, ...config })

  /** As a page has it: only the bridge's events. */
  function remote(graphId, config?, thread?) {
    const { AbstractAgent } = load('@ag-ui/client')
    class Remote extends AbstractAgent {
      run = (input) => bridgeTo(graphId, config).run(input)
    }
    return new Remote(thread)
  }

  function counting() {
    const bench = openBench()
    execute = (value) => bench.execute(value)
    return bench
  }

  describe.each([false, true])("a graph's own interrupt, emitInterruptOutcome: %s", (emits) => {
    const open = (...values) =>
      start(counting(), remote('plain', { emitInterruptOutcome: emits }), JSON.stringify(values))
    const answers = ({ agent }) => agent.state.answers
    const confirmation = { reason: 'confirmation', message: 'Deploy?' }
    const schema = { type: 'object', properties: { approved: { type: 'boolean' } } }
    const form = { responseSchema: { type: 'object', properties: { branch: {} } } }

    it.each([
      ['Deploy?', false],
      [confirmation, false],
      [{ responseSchema: schema }, { approved: false }],
      [form, { __agui_cancelled__: true, interrupt_id: expect.any(String) }],
    ])('%j does not go ahead after Deny or Stop', async (value, answer) => {
      for (const end of [
        (one) => one.decide(0, 'deny_once'),
        (one) => one.run.close('cancelled'),
      ]) {
        const turn = await open(value)
        await turn.asked()
        await Promise.all([end(turn), turn.done])
        expect([turn.executed, answers(turn)]).toEqual([[], [answer]])
      }
    })

    it('gets its own answer beside another', async () => {
      const turn = await open(confirmation, { ...confirmation, message: 'Drop?' }, 'Mail?')
      const { message } = await turn.asked()
      await turn.decide(0, 'allow_once')
      await turn.decide(1, 'deny_once')
      await Promise.all([turn.decide(2, 'deny_once'), turn.done])
      expect([turn.executed, answers(turn).length]).toEqual([[{ ...confirmation, message }], 3])
    })
  })

  it.each([bridgeTo, remote])('refuses an adapter that has missed the run: %o', async (make) => {
    const { run, executed } = counting()
    const agent = make('plain')
    agent.addMessage({ id: 'one', role: 'user', content: '["Deploy?"]' })
    await agent.runAgent()
    await expect(agUiAdapter(run, { agent }).answer()).rejects.toThrow('before runAgent()')
    expect(executed).toEqual([])
  })

  it('serves an adapter that is made after the run, where the outcome lists the interrupts', async () => {
    const { run, decide, executed } = counting()
    const agent = remote('batched', { emitInterruptOutcome: true })
    agent.addMessage({ id: 'one', role: 'user', content: 'a' })
    await agent.runAgent()
    await Promise.all([agUiAdapter(run, { agent }).answer(), decide(0, 'allow_once')])
    expect(executed).toEqual(['a'])
  })

  it('says so when an interrupt comes without its id', async () => {
    const { done } = await start(counting(), remote('batched', { emitRawEvents: false }), 'a')
    await expect(done).rejects.toThrow('emitInterruptOutcome')
  })

  const reload = ({ threadId, messages }) =>
    remote('per_call', {}, { threadId, initialMessages: messages })

  it('answers a per_call interrupt after a reload, and leaves nothing in storage', async () => {
    const items = stubStorage()
    const { agent, executed } = await start(counting(), remote('per_call'), 'a')
    const next = await start(openBench(), reload(agent), 'Go on.')
    await Promise.all([next.decide(0, 'allow_once'), next.done])
    expect([next.claims(), executed, { ...items }]).toEqual([['done'], ['a'], {}])
  })

  it('forgets the note of a page that was closed while its tool ran', async () => {
    const items = stubStorage()
    const { agent, decide, done } = await start(openBench(), remote('per_call'), 'a')
    const closed = { threadId: agent.threadId, messages: [...agent.messages] }
    let left
    execute = () => ((left = { ...items }), 'Removed.')
    await Promise.all([decide(0, 'allow_once'), done])
    const kept = stubStorage(left)
    expect(Object.keys(kept)).toHaveLength(1)
    await start(openBench(), reload(closed), 'b')
    expect({ ...kept }).toEqual({})
  })

  it('heeds a note of format 1', async () => {
    const { asked, decide, done, executed } = await start(counting(), remote('per_call'), 'a')
    stubStorage({ [`tool-confirm:open-allow:1:${(await asked()).approvalId}`]: 'true' })
    await Promise.all([decide(0, 'allow_once'), expect(done).rejects.toThrow('run it again')])
    expect(executed).toEqual([])
  })

  it.each([
    ['a page that was reloaded', () => (stubStorage(), remote('per_call')), reload],
    [
      'a page that was reloaded, where the outcome lists the interrupts',
      () => (stubStorage(), remote('per_call', { emitInterruptOutcome: true })),
      reload,
    ],
    ['the same agent', () => remote('per_call'), (agent) => agent],
    [
      'a new bridge',
      () => bridgeTo('per_call'),
      ({ threadId, messages }) => bridgeTo('per_call', { threadId, initialMessages: messages }),
    ],
  ])('never runs a tool again that threw, also on %s', async (_name, make, reopen) => {
    const bench = openBench()
    execute = (path) => (bench.execute(path), Promise.reject(new Error('The disk is full')))
    const { run, agent, decide, done, claims, executed } = await start(bench, make(), 'a')
    await Promise.all([decide(0, 'allow_once'), expect(done).rejects.toThrow(Error)])
    await decide(0, 'deny_once')
    await expect(agUiAdapter(run, { agent }).answer()).rejects.toThrow('run it again')
    const next = await start(openBench(), reopen(agent), 'Try again.')
    await Promise.all([
      next.decide(0, 'deny_once'),
      expect(next.done).rejects.toThrow('run it again'),
    ])
    expect([claims(), next.claims(), executed]).toEqual([['may-have-run'], ['may-have-run'], ['a']])
  })

  describe.each([
    ['batched', false],
    ['batched', true],
    ['per_call', false],
    ['per_call', true],
  ])('%s, emitInterruptOutcome: %s', (graphId, emitInterruptOutcome) => {
    function open(script) {
      const bench = openBench()
      execute = (path, { metadata }) => (bench.execute([path, metadata.ticket]), 'Removed.')
      const agent = new LangGraphAgent({
        deploymentUrl: server.apiUrl,
        graphId,
        emitInterruptOutcome,
      })
      return start(bench, agent, script, { forwardedProps: { metadata: { ticket: 7 } } })
    }

    it('has a card for each call, and runs those allowed with the props of the run', async () => {
      const { asked, decide, done, claims, executed } = await open('a b, c')
      const first = await asked()
      expect(first).toMatchObject({ toolName: 'rm', toolCallId: `call_${first.args.path}` })
      await decide(0, 'allow_once')
      await decide(1, 'deny_once', { reason: 'Keep it' })
      await Promise.all([decide(2, 'allow_once'), done])
      expect(executed).toEqual([
        [first.args.path, 7],
        ['c', 7],
      ])
      expect(claims()).toEqual(['done', 'not-run', 'done'])
    })

    it('takes Stop, and the thread goes on', async () => {
      const { run, agent, done, claims, executed } = await open('a b')
      run.close('cancelled')
      await done
      expect([claims(), executed]).toEqual([['not-run', 'not-run'], []])
      expect(agent.messages.at(-1).content).toBe('Done.')
    })
  })
})
