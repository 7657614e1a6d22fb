import { createMCPClient } from '@ai-sdk/mcp'
import { Chat } from '@ai-sdk/react'
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import {
  convertToModelMessages,
  createAgentUIStreamResponse,
  DefaultChatTransport,
  stepCountIs,
  streamText,
  tool,
  ToolLoopAgent,
} from 'ai'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { call, createBackend, inputSchema, scriptedModel } from '../../../test/ai-sdk-backend.ts'
import { createGate, memoryStore } from '../index.ts'
import { addMessage, gatedAgent, withGate } from './index.ts'

const who = { user: 'user', session: 'chat' }
const callsIn = (chat) => chat.lastMessage.parts.filter(({ toolCallId }) => toolCallId)

async function ask(transport) {
  const chat = new Chat({ id: 'chat', transport })
  await chat.sendMessage({ text: 'go' })
  return chat
}

async function allowAll(chat) {
  for (const { approval } of callsIn(chat))
    await chat.addToolApprovalResponse({ id: approval.id, approved: true })
  await chat.sendMessage()
  expect(chat.error).toBeUndefined()
  expect(chat.lastMessage.parts.at(-1).text).toBe('Finished.')
}

function counted() {
  const executed = []
  const remove = tool({ inputSchema, execute: ({ path }) => executed.push(path) })
  return { executed, settings: { model: scriptedModel([[call('a.txt')]]), tools: { remove } } }
}

describe('an agent', () => {
  it('asks and runs once through gatedAgent, with its own prepareCall', async () => {
    const gate = createGate()
    const { executed, settings } = counted()
    const prepareCall = (prepared) => ({ ...prepared, instructions: 'Be brief' })
    const fetch = (_url, init) =>
      createAgentUIStreamResponse({
        agent: gatedAgent(gate, who, { ...settings, prepareCall }),
        uiMessages: JSON.parse(init.body).messages,
      })
    const chat = await ask(new DefaultChatTransport({ fetch }))
    expect(executed).toEqual([])
    await allowAll(chat)
    expect(JSON.stringify(settings.model.doStreamCalls[1].prompt)).toContain('Be brief')
    expect(executed).toEqual(['a.txt'])
  })

  it('rejects withGate in prepareCall, before the model is called', async () => {
    const { settings } = counted()
    const agent = new ToolLoopAgent({
      ...settings,
      prepareCall: (all) => withGate(createGate(), who, all),
    })
    await expect(agent.stream({ prompt: 'go' })).rejects.toThrow('Use gatedAgent')
    expect(settings.model.doStreamCalls).toEqual([])
  })

  it("leaves no call waiting where the gate's transform was dropped", async () => {
    const gate = createGate()
    const { executed, settings } = counted()
    const gated = await withGate(gate, who, { ...settings, prompt: 'go' })
    const result = streamText({ ...gated, experimental_transform: undefined, onError() {} })
    const errors = []
    await (async () => {
      for await (const { error } of result.fullStream) errors.push(error)
    })().catch((error) => errors.push(error))
    expect(errors.join()).toContain('experimental_transform is ignored')
    expect(await gate.listWaiting(who)).toEqual([])
    expect(executed).toEqual([])
  })
})

it('refuses a call that needs approval inside another tool, and names the cause', async () => {
  const gate = createGate({ tools: { delegate: { mode: 'allow' } } })
  const { executed, settings } = counted()
  async function execute() {
    const messages = [{ role: 'user', content: 'go' }]
    return streamText(
      await withGate(gate, who, { ...settings, messages, stopWhen: stepCountIs(2) }),
    ).text
  }
  const backend = createBackend({
    gate,
    steps: [[call('task', 'call_0', 'delegate'), call('b.txt', 'call_1')]],
    tools: { delegate: tool({ inputSchema, execute }) },
  })
  await ask(backend.transport)
  expect(JSON.stringify(settings.model.doStreamCalls.at(-1).prompt)).toContain(
    'inside another tool',
  )
  expect(executed).toEqual([])
  expect(await gate.listWaiting(who)).toHaveLength(1)
})

it.each([
  ['a Date', z.string().transform((text) => new Date(text)), new Date('2026-01-02')],
  ['a list', z.string().transform((text) => text.split('-')), ['2026', '01', '02']],
])('runs once with %s from a transform, as the plain SDK would', async (_name, path, value) => {
  const seen = []
  const remove = tool({
    inputSchema: z.object({ path }),
    needsApproval: (input) => seen.push(['asked', input.path]) > 0,
    execute: (input) => seen.push(['ran', input.path]),
  })
  const backend = createBackend({
    gate: createGate(),
    tools: { remove },
    steps: [[call('2026-01-02')]],
  })
  await allowAll(await ask(backend.transport))
  expect(seen[0]).toEqual(['asked', value])
  expect(seen.filter(([what]) => what === 'ran')).toEqual([['ran', value]])
})

describe("an MCP server's tool", () => {
  async function connect() {
    const executed = []
    const server = new McpServer({ name: 'files', version: '1.0.0' })
    const add = (name) =>
      server.registerTool(name, { inputSchema: { path: z.string() } }, ({ path }) => {
        executed.push(path)
        return { content: [{ type: 'text', text: `Shredded ${path}` }] }
      })
    const [shred] = ['shred', 'other'].map(add)
    const [near, far] = InMemoryTransport.createLinkedPair()
    await server.connect(far)
    const client = await createMCPClient({ transport: near })
    const gate = createGate()
    const prepare = async (settings) => void (settings.tools = await client.tools())
    const backend = createBackend({ gate, prepare, steps: [[call('a.txt', 'call_0', 'shred')]] })
    return { executed, shred, gate, backend, chat: await ask(backend.transport) }
  }

  it('runs once it is allowed', async () => {
    const { executed, backend, chat } = await connect()
    await allowAll(chat)
    expect(backend.lastPrompt()).toContain('Shredded a.txt')
    expect(executed).toEqual(['a.txt'])
  })

  it('does not run if it is gone by the resume, and the chat goes on', async () => {
    const { executed, shred, gate, backend, chat } = await connect()
    shred.remove()
    await allowAll(chat)
    expect(backend.lastPrompt()).toContain('no longer available, so it did not run')
    expect(callsIn(chat).map(({ state }) => state.startsWith('output'))).toEqual([true])
    await chat.sendMessage({ text: 'next' })
    expect(chat.error).toBeUndefined()
    expect(await gate.listWaiting(who)).toEqual([])
    expect(executed).toEqual([])
  })
})

it("starts the calls of a step in the model's order, however large the first is", async () => {
  const large = 'x'.repeat(900_000)
  const backend = createBackend({
    gate: createGate(),
    steps: [[call(large), call('small', 'call_1')]],
  })
  await allowAll(await ask(backend.transport))
  expect(backend.executed.map(({ length }) => length)).toEqual([large.length, 5])
})

it('runs an answered call, and calls no model while its sibling waits', async () => {
  const backend = createBackend({
    gate: createGate(),
    steps: [[call('a.txt'), call('b.txt', 'call_1')]],
  })
  const chat = await ask(backend.transport)
  await chat.addToolApprovalResponse({ id: callsIn(chat)[0].approval.id, approved: true })
  await chat.sendMessage()
  expect(chat.error).toBeUndefined()
  expect(callsIn(chat).map(({ state }) => state)).toEqual([
    'output-available',
    'approval-requested',
  ])
  expect(backend.model.doStreamCalls).toHaveLength(1)
})

it("cancels an abandoned call for a client without the kit, and leaves another chat's alone", async () => {
  const gate = createGate()
  const backend = createBackend({ gate })
  await new Chat({ id: 'other', transport: backend.transport }).sendMessage({ text: 'go' })
  const chat = await ask(backend.transport)
  await chat.sendMessage({ text: 'never mind' })
  expect(chat.error).toBeUndefined()
  expect(await gate.listWaiting(who)).toEqual([])
  expect(await gate.listWaiting({ ...who, session: 'other' })).toHaveLength(1)
})

it.each([
  ['an earlier turn', 1, undefined],
  ['a turn that was since regenerated, with its signal', 2, AbortSignal.abort()],
])(
  'leaves a call waiting when the stopped request of %s comes late',
  async (_name, turn, abortSignal) => {
    const gate = createGate()
    const backend = createBackend({ gate })
    const chat = new Chat({ id: 'chat', transport: backend.transport })
    for (const text of ['hello', 'go']) await chat.sendMessage({ text })
    const messages = await convertToModelMessages(backend.bodies[turn - 1].messages)
    await withGate(gate, who, { model: backend.model, messages, abortSignal })
    await allowAll(chat)
    expect(backend.executed).toEqual(['a.txt'])
  },
)

it('listens for Stop only while a tool runs', async () => {
  const store = memoryStore()
  let [opened, open] = [0, 0]
  function watchRun(...args) {
    opened++
    open++
    const unwatch = store.watchRun(...args)
    return () => (open--, unwatch())
  }
  const gate = createGate({ store: { ...store, watchRun } })
  const chat = await ask(createBackend({ gate }).transport)
  expect(opened).toBe(0)
  await allowAll(chat)
  expect([opened, open]).toEqual([1, 0])
})

describe('addMessage', () => {
  const said = (id, role = 'user') => ({ id, role, parts: [{ type: 'text', text: id }] })
  const history = [said('one'), said('reply', 'assistant'), said('two')]

  it.each([undefined, {}, { ...said('x'), role: 'system' }, { ...said('x'), parts: [null] }])(
    'names what it needs, given %j',
    (message) => expect(() => addMessage(history, message)).toThrow('{ id, role, parts }'),
  )

  it('replaces an edited message and all that follows', () => {
    const edited = { ...said('one'), parts: [{ type: 'text', text: 'edited' }] }
    expect(addMessage(history, edited)).toEqual({ messages: [edited] })
  })

  it("takes no assistant's message that it does not have", () => {
    const { messages, response } = addMessage(history, said('made up', 'assistant'))
    expect([messages, response.status]).toEqual([history, 409])
  })
})
