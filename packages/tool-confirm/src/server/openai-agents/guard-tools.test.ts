import * as sdk from '@openai/agents'
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { ANA, setup, until } from '../../../test/server/harness.ts'
import { guardTools } from './index.ts'

sdk.setTracingDisabled(true)

let calls = 0
const call = (name, args, more = {}) =>
  functionCall(name, args, { callId: `call_${calls++}`, ...more })
const mark = (name) => call('mark', { name })
/** A model that makes the calls of these steps, and then answers. */
const modelOf = (...steps) => new ScriptedModel([...steps, [assistantMessage('done')]])
const lastSeen = (model) => JSON.stringify(model.lastCall.request.input.at(-1))

function openAgents(gateOptions = {}) {
  const { gate, open, ran, execute } = setup(gateOptions)
  const { run, frames } = open()
  const waiting = () => frames.filter((frame) => frame.awaiting_confirmation)
  const asked = (index = 0) => until(() => waiting()[index])

  return {
    gate,
    run,
    ran,
    asked,
    waiting,
    markTool: (more = {}) =>
      sdk.tool({
        name: 'mark',
        description: '',
        parameters: z.object({ name: z.string() }),
        execute,
        ...more,
      }),
    start: (tools, model, options = {}) =>
      sdk.run(new sdk.Agent({ name: 'Main', model, tools: guardTools(run, tools) }), 'Go', options),
    answer: async (index, decision, more = {}) =>
      gate.resolve({ ...ANA, approvalId: (await asked(index)).approval_id, decision, ...more }),
    endings: () => frames.filter(({ type }) => type === 'tool_end').map(({ status }) => status),
  }
}

describe('a function tool', () => {
  it.each([false, true])('runs only what is allowed, with stream: %s', async (stream) => {
    const { markTool, start, asked, answer, ran } = openAgents()
    const [first, second] = [mark('a'), mark('b')]
    const model = modelOf([first, second])
    const result = start([markTool()], model, { stream })
    expect(await asked(1)).toMatchObject({ tool_call_id: second.callId, arguments: { name: 'b' } })
    expect(ran).toEqual([])
    await answer(1, 'deny_once', { reason: 'Not b.' })
    await answer(0, 'allow_once')
    await (
      await result
    ).completed
    expect(ran).toEqual([{ name: 'a' }])
    expect(lastSeen(model)).toContain('Not b.')
  })

  it('declares itself, so that an edit is checked by its parameters', async () => {
    const { markTool, start, asked, answer, ran } = openAgents({ editable: true })
    const result = start([markTool({ description: 'Marks one.' })], modelOf([mark('a')]))
    expect((await asked()).declaration.description).toBe('Marks one.')
    const { why } = await answer(0, 'allow_once', { editedArgs: { name: 5 } })
    expect([why.values, ran]).toEqual([{ field: 'name' }, []])
    await answer(0, 'allow_once', { editedArgs: { name: 'b' } })
    await result
    expect(ran).toEqual([{ name: 'b' }])
  })

  it('keeps a denial when a sibling is always allowed, and remembers for the next call', async () => {
    const { markTool, start, answer, ran } = openAgents({ tools: { mark: { reach: 'tool' } } })
    const result = start([markTool()], modelOf([mark('a'), mark('b')], [mark('c')]))
    await answer(1, 'deny_once')
    await answer(0, 'allow_session')
    await result
    expect(ran).toEqual([{ name: 'a' }, { name: 'c' }])
  })

  it('keeps what a tool inherits, and the details of a call that has a timeout', async () => {
    const { markTool, start, answer } = openAgents()
    const seen = []
    const customDataExtractor = ({ input }) => void seen.push(input)
    const execute = (_args, _context, details) =>
      seen.push(Object.getOwnPropertySymbols(details).length > 1)
    const tool = Object.create(markTool({ execute, customDataExtractor, timeoutMs: 60_000 }))
    const result = start([tool], modelOf([mark('a')]))
    await answer(0, 'allow_once')
    await result
    expect(seen).toEqual([true, { name: 'a' }])
  })

  it('runs an edit, through its own schema', async () => {
    const { markTool, start, answer, ran } = openAgents({
      tools: { mark: { validate: () => true } },
    })
    const result = start([markTool()], modelOf([mark('a')], [mark('b')]))
    await answer(0, 'allow_once', { editedArgs: { name: 'edited' } })
    await answer(1, 'allow_once', { editedArgs: { name: 5 } })
    await result
    expect(ran).toEqual([{ name: 'edited' }])
  })

  it('runs nothing after Stop', async () => {
    const { gate, run, markTool, start, asked, ran, endings } = openAgents()
    const model = modelOf([mark('a')], [mark('b')])
    const result = start([markTool()], model, { signal: run.signal }).catch(() => {})
    await asked()
    await gate.stop({ ...ANA, scope: run.scope })
    await result
    await until(() => endings().length)
    expect([ran, endings(), model.calls.length]).toEqual([[], ['cancelled'], 1])
  })

  it("ends its card when the SDK's run is aborted", async () => {
    const { markTool, start, asked, answer, ran, endings } = openAgents()
    const abort = new AbortController()
    const result = start([markTool()], modelOf([mark('a')]), { signal: abort.signal }).catch(
      () => {},
    )
    await asked()
    abort.abort()
    await result
    await until(() => endings().length)
    await answer(0, 'allow_once')
    expect([ran, endings()]).toEqual([[], ['cancelled']])
  })

  it.each([
    ['true', true],
    ['a function', async (_context, { name }) => name === 'a'],
    ['a function that throws', async (_context, _args) => Promise.reject(new Error('No'))],
  ])(
    'asks at the gate, and does not pause, where needsApproval is %s',
    async (_name, needsApproval) => {
      const { markTool, start, answer, ran } = openAgents({ tools: { mark: { mode: 'allow' } } })
      const result = start([markTool({ needsApproval })], modelOf([mark('a')]))
      await answer(0, 'allow_once')
      expect((await result).finalOutput).toBe('done')
      expect(ran).toHaveLength(1)
    },
  )

  it('does not pause the run, or ask, for arguments that are no JSON', async () => {
    const { markTool, start, waiting, ran } = openAgents()
    const result = await start([markTool()], modelOf([call('mark', '{"name":')]))
    expect([result.finalOutput, waiting(), ran]).toEqual(['done', [], []])
  })

  it.each([
    ['throws', { execute: () => Promise.reject(new Error('Disk full')) }, 'An error occurred'],
    ['times out', { execute: () => new Promise(() => {}), timeoutMs: 1 }, 'timed out'],
  ])('is recorded as failed when it %s', async (_name, more, seen) => {
    const { markTool, start, answer, endings } = openAgents()
    const model = modelOf([mark('a')])
    await Promise.all([start([markTool(more)], model), answer(0, 'allow_once')])
    expect(endings()).toEqual(['failed'])
    expect(lastSeen(model)).toContain(seen)
  })

  it('does not count the wait against its timeout', async () => {
    const { markTool, start, asked, answer, ran } = openAgents()
    const result = start([markTool({ timeoutMs: 1 })], modelOf([mark('a')]))
    await asked()
    await new Promise((resolve) => setTimeout(resolve, 10))
    await Promise.all([result, answer(0, 'allow_once')])
    expect(ran).toHaveLength(1)
  })

  it('with an output schema has a denial worded by its errorFunction, or fails the run', async () => {
    const { markTool, start, answer, ran } = openAgents()
    const outputSchema = z.object({ problem: z.string() })
    const errorFunction = (_context, { message }) => ({ problem: message })
    const model = modelOf([mark('a')])
    await Promise.all([
      start([markTool({ outputSchema, errorFunction })], model),
      answer(0, 'deny_once'),
    ])
    expect(lastSeen(model)).toMatch(/problem.*denied/)
    const failing = start([markTool({ outputSchema })], modelOf([mark('b')]))
    await Promise.all([expect(failing).rejects.toThrow('denied'), answer(1, 'deny_once')])
    expect(ran).toEqual([])
  })

  it('shares no rule with its namesake in another namespace', async () => {
    const { markTool, start, asked, answer, ran } = openAgents()
    const names = ['crm', 'billing']
    const tools = names.flatMap((name) =>
      sdk.toolNamespace({ name, description: name, tools: [markTool()] }),
    )
    const steps = names.map((name) => [call('mark', { name }, { namespace: name })])
    const result = start(tools, modelOf(...steps))
    await answer(0, 'allow_session')
    expect((await asked(1)).server).toBe('billing')
    await Promise.all([result, answer(1, 'deny_once')])
    expect(ran).toEqual([{ name: 'crm' }])
  })
})

it("gates a nested agent's tools, at any depth, under its name", async () => {
  const { markTool, start, asked, answer, ran } = openAgents()
  const tools = [markTool({ needsApproval: true })]
  const clerk = new sdk.Agent({ name: 'Clerk', tools, model: modelOf([mark('a')], [mark('b')]) })
  const delegate = (name) => modelOf([call(name, { input: 'Mark them' })])
  const office = new sdk.Agent({ name: 'Office', tools: [clerk], model: delegate('Clerk') })
  const result = start([office], delegate('Office'))
  expect(await asked()).toMatchObject({ tool_name: 'mark', agent: 'Clerk' })
  await answer(0, 'deny_once')
  await answer(1, 'allow_once')
  expect((await result).finalOutput).toBe('done')
  expect(ran).toEqual([{ name: 'b' }])
  expect(clerk.tools).toEqual(tools)
})

describe('a built-in tool that runs in this process', () => {
  const item = (type, fields) => [
    { type, callId: `call_${calls++}`, status: 'completed', ...fields },
  ]

  it('runs only the allowed commands', async () => {
    const { start, answer, ran } = openAgents()
    const run = async ({ commands }) => (ran.push(commands), { output: [] })
    const steps = ['ls', 'rm a'].map((line) => item('shell_call', { action: { commands: [line] } }))
    const model = modelOf(...steps)
    const result = start([sdk.shellTool({ shell: { run }, needsApproval: true })], model)
    await answer(0, 'allow_once')
    await Promise.all([result, answer(1, 'deny_once')])
    expect(ran).toEqual([['ls']])
    expect(lastSeen(model)).toContain('denied')
  })

  it('applies only the allowed patches', async () => {
    const { start, answer, ran, endings } = openAgents()
    const editor = {
      createFile: async ({ path }) => void ran.push(path),
      updateFile: async () => ({ status: 'failed', output: 'No such line' }),
      deleteFile: async ({ path }) => void ran.push(path),
    }
    const steps = ['create_file', 'update_file', 'delete_file'].map((type) =>
      item('apply_patch_call', { operation: { type, path: type, diff: '+a' } }),
    )
    const model = modelOf(...steps)
    const result = start([sdk.applyPatchTool({ editor })], model)
    await answer(0, 'allow_once')
    await answer(1, 'allow_once')
    await Promise.all([result, answer(2, 'deny_once')])
    expect([ran, endings()]).toEqual([['create_file'], ['done', 'failed', 'denied']])
    expect(lastSeen(model)).toMatch(/failed.*denied/)
  })
})

describe('set-up', () => {
  const agent = (more = {}) => new sdk.Agent({ name: 'Clerk', ...more })

  it.each([
    ['web_search', sdk.webSearchTool()],
    ['hosted_mcp', sdk.hostedMcpTool({ serverLabel: 'docs', serverUrl: 'http://127.0.0.1/' })],
    ['shell', sdk.shellTool({ environment: { type: 'container_auto' } })],
    ['computer_use_preview', sdk.computerTool({ computer: () => ({}) })],
    ['ask_clerk', agent().asTool({ toolName: 'ask_clerk' })],
    ['web_search', agent({ tools: [sdk.webSearchTool()] })],
    ['Clerk', agent({ handoffs: [agent()] })],
    ['Clerk', agent({ mcpServers: [{ name: 'files' }] })],
    ['undefined', undefined],
  ])('throws for %s, by name', (name, tool) => {
    expect(() => guardTools(openAgents().run, [tool])).toThrow(`cannot gate "${name}"`)
  })

  it('throws for a tool that is guarded already, and for arguments in the wrong order', () => {
    const { run, markTool } = openAgents()
    expect(() => guardTools(run, guardTools(run, [markTool()]))).toThrow('guarded already')
    expect(() => guardTools([markTool()], run)).toThrow('a run of the gate')
  })
})
