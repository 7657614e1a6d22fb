import { createMCPClient } from '@ai-sdk/mcp'
import { Chat } from '@ai-sdk/react'
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import {
  convertToModelMessages,
  createAgentUIStreamResponse,
  DefaultChatTransport,
  experimental_toolCaller,
  stepCountIs,
  streamText,
  tool,
  ToolLoopAgent,
  toolSearch,
} from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import {
  call,
  createBackend,
  inputSchema,
  scriptedModel,
  sdk,
  stall,
} from '../../../test/ai-sdk-backend.ts'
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
  for (const { approval } of callsIn(chat).filter(({ approval }) => approval))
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

it('keeps the getters, the methods and the hidden fields of a tool that is a class instance', async () => {
  class Remove {
    #seen = []
    inputSchema = inputSchema
    get description() {
      return `Has seen ${this.#seen.length} things`
    }
    get seen() {
      return this.#seen
    }
    needsApproval = function () {
      return this.seen.push('asked') > 0
    }
    onInputAvailable() {
      this.#seen.push('input')
    }
    execute({ path }) {
      return this.#seen.push(path)
    }
    toModelOutput() {
      return { type: 'text', value: `Saw ${this.#seen.at(-1)}` }
    }
  }
  const providerOptions = { test: { cache: true } }
  const remove = Object.defineProperty(new Remove(), 'providerOptions', { value: providerOptions })
  const backend = createBackend({ gate: createGate(), tools: { remove } })
  await allowAll(await ask(backend.transport))
  expect(remove.seen.filter((what) => what === 'a.txt')).toHaveLength(1)
  expect(remove.seen).toContain('asked')
  // That release calls `onInputAvailable` only for arguments that were streamed.
  expect(remove.seen.includes('input')).toBe(sdk !== 'ai-7.0')
  expect(backend.lastPrompt()).toContain('Saw a.txt')
  const description = remove.description
  expect(backend.model.doStreamCalls[1].tools[0]).toMatchObject({ description, providerOptions })
})

/** Allows the waiting call with other arguments, as another page would. */
async function edit(gate, chat, editedArgs) {
  const approvalId = callsIn(chat)[0].approval.id
  await gate.resolve({ ...who, approvalId, decision: 'allow_once', editedArgs })
}

describe.runIf(sdk === 'newest')('on the newest SDK', () => {
  it.each([
    [undefined, 'home/a.txt'],
    [{ path: 'home/b.txt' }, 'home/b.txt'],
  ])('refines an input once, and runs the edit %j as it was written', async (editedArgs, path) => {
    const gate = createGate({ tools: { remove: { validate: () => true } } })
    const remove = (input) => ({ path: `home/${input.path}` })
    const backend = createBackend({ gate, options: { experimental_refineToolInput: { remove } } })
    const chat = await ask(backend.transport)
    await edit(gate, chat, editedArgs)
    await allowAll(chat)
    expect(backend.executed).toEqual([path])
  })

  it('does not run an edit from another page that the refinement would change', async () => {
    const gate = createGate({ tools: { remove: { validate: () => true } } })
    const remove = ({ path }) => ({ path: path.replaceAll('../', '') })
    const backend = createBackend({ gate, options: { experimental_refineToolInput: { remove } } })
    const chat = await ask(backend.transport)
    await edit(gate, chat, { path: '../b.txt' })
    await allowAll(chat)
    expect(backend.executed).toEqual([])
    expect(backend.lastPrompt()).toContain('The edited arguments were refused.')
  })

  it('searches unasked, asks about what it finds, and keeps that loaded after the answer', async () => {
    const { executed, settings } = counted()
    const search = { toolCallId: 'search', toolName: 'search', input: { query: 'remove' } }
    const backend = createBackend({
      gate: createGate(),
      steps: [[search], [call('a.txt')]],
      tools: { search: toolSearch(), remove: { ...settings.tools.remove, deferLoading: true } },
    })
    const chat = await ask(backend.transport)
    expect(callsIn(chat).map(({ state }) => state)).toEqual([
      'output-available',
      'approval-requested',
    ])
    await allowAll(chat)
    expect(executed).toEqual(['a.txt'])
    const isOffered = ({ tools }) => tools.some(({ name }) => name === 'remove')
    expect(backend.model.doStreamCalls.map(isOffered)).toEqual([false, true, true])
  })

  it('refuses a search that its mode would not let run', async () => {
    const gate = createGate({ tools: { search: { mode: 'always-ask' } } })
    const options = { ...counted().settings, tools: { search: toolSearch() }, prompt: 'go' }
    await expect(withGate(gate, who, options)).rejects.toThrow('"search" cannot be gated')
  })

  it('gates the tool that a caller gives when it is bound', async () => {
    const { executed, settings } = counted()
    const bind = ({ remove }) => tool({ inputSchema, execute: () => executed.push(typeof remove) })
    const script = experimental_toolCaller(bind({}), { type: 'local', bind })
    const backend = createBackend({
      gate: createGate(),
      steps: [[call('a.txt', 'call_0', 'script')]],
      tools: { script, ...settings.tools },
      options: { experimental_toolCallers: { remove: ['script'] } },
    })
    const chat = await ask(backend.transport)
    expect(executed).toEqual([])
    await allowAll(chat)
    expect(executed).toEqual(['object'])
  })
})

describe.runIf(sdk === 'newest')('a tool that OpenAI defines', () => {
  const ITEMS = {
    shell: { action: { commands: ['rm a.txt'] } },
    local_shell: { action: { type: 'exec', command: ['rm', 'a.txt'] } },
    apply_patch: { operation: { type: 'delete_file', path: 'a.txt' } },
    computer: { actions: [{ type: 'screenshot' }], pending_safety_checks: [] },
  }
  const MAKERS = { local_shell: 'localShell', apply_patch: 'applyPatch' }

  async function start(name, { fails = false } = {}) {
    const { createOpenAI } = await import('@ai-sdk/openai')
    const [inputs, executed] = [[], []]
    const asked = {
      type: `${name}_call`,
      id: 'item_1',
      call_id: 'call_1',
      status: 'completed',
      ...ITEMS[name],
    }
    async function fetch(_url, { body }) {
      const isFirst = inputs.push(JSON.parse(body).input) === 1
      const item = isFirst ? asked : { type: 'message', id: 'msg_1' }
      const delta = { type: 'response.output_text.delta', item_id: item.id, delta: 'Finished.' }
      const events = [
        { type: 'response.output_item.added', output_index: 0, item },
        ...(isFirst ? [] : [delta]),
        { type: 'response.output_item.done', output_index: 0, item },
        { type: 'response.completed', response: { usage: { input_tokens: 1, output_tokens: 1 } } },
      ]
      return new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
    }
    function execute(input) {
      executed.push(input)
      if (fails) throw new Error('No disk.')
      return { output: [{ stdout: 'ok', stderr: '', outcome: { type: 'exit', exitCode: 0 } }] }
    }
    const openai = createOpenAI({ apiKey: 'none', baseURL: 'http://127.0.0.1/v1', fetch })
    const gate = createGate({
      tools: { [name]: { validate: () => true } },
      onError: () => 'Failed.',
    })
    const tools = { [name]: openai.tools[MAKERS[name] ?? name]({ execute }) }
    const backend = createBackend({ gate, tools, model: openai.responses('gpt-5') })
    const typesSent = () =>
      inputs.at(-1).flatMap(({ type }) => (type?.endsWith('_output') ? type : []))
    return { gate, inputs, executed, typesSent, chat: await ask(backend.transport) }
  }

  it.each(Object.keys(ITEMS))(
    'gives a denial of %s in its own shape, also in later turns',
    async (name) => {
      const { inputs, executed, typesSent, chat } = await start(name)
      const { id } = callsIn(chat)[0].approval
      await chat.addToolApprovalResponse({ id, approved: false, reason: 'Keep it.' })
      for (const message of [undefined, { text: 'next' }]) {
        await chat.sendMessage(message)
        expect(chat.error).toBeUndefined()
        expect(typesSent()).toEqual([`${name}_call_output`])
        expect(JSON.stringify(inputs.at(-1))).toContain('Keep it.')
      }
      expect(executed).toEqual([])
    },
  )

  it('gives a failure in that shape too', async () => {
    const { executed, typesSent, chat } = await start('shell', { fails: true })
    await allowAll(chat)
    expect([executed.length, ...typesSent()]).toEqual([1, 'shell_call_output'])
  })

  it('sends an edited call whole, also in later turns, and any other by its id', async () => {
    const action = { commands: ['rm b.txt'] }
    const { gate, inputs, executed, chat } = await start('shell')
    await edit(gate, chat, { action })
    await allowAll(chat)
    await chat.sendMessage({ text: 'next' })
    expect(executed).toEqual([{ action }])
    for (const input of inputs.slice(1))
      expect(input[1]).toMatchObject({ type: 'shell_call', action })

    const plain = await start('shell')
    await allowAll(plain.chat)
    expect(plain.inputs[1][1]).toEqual({ type: 'item_reference', id: 'item_1' })
  })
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

it('says how a call that waits on differs from the rule that its sibling has saved', async () => {
  const steps = [[call('a.txt'), call('b.txt', 'call_1')]]
  const backend = createBackend({ gate: createGate(), steps })
  const chat = await ask(backend.transport)
  const signature = JSON.stringify({ toolConfirm: 2, answer: { choiceId: 'allow_session' } })
  const messages = structuredClone(chat.messages)
  const [first] = callsIn({ lastMessage: messages[1] })
  first.state = 'approval-responded'
  Object.assign(first.approval, { approved: true, signature })
  chat.messages = messages
  await chat.sendMessage()
  const { offer } = JSON.parse(callsIn(chat)[1].approval.signature)
  expect([offer.picks.missed?.differs, backend.executed]).toEqual([['path'], ['a.txt']])
})

it("refuses an edit on which the tool's schema hangs, and the call waits on", async () => {
  const gate = createGate({ editable: true, limits: { hookMs: 5 } })
  const { executed, settings } = counted()
  const path = z.string().refine((text) => text === 'a.txt' || new Promise(() => {}))
  const remove = { ...settings.tools.remove, inputSchema: z.object({ path }) }
  const backend = createBackend({ gate, tools: { remove } })
  const { messages } = await ask(backend.transport)
  const answer = { choiceId: 'allow_once', editedArgs: { path: 'b.txt' } }
  const [part] = callsIn({ lastMessage: messages[1] })
  const signature = JSON.stringify({ toolConfirm: 2, answer })
  part.state = 'approval-responded'
  Object.assign(part.approval, { approved: true, signature })
  const reply = await (await backend.post({ id: 'chat', messages })).text()
  expect(reply).toContain('The edited arguments were refused.')
  expect([(await gate.listWaiting(who)).length, executed]).toEqual([1, []])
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

it("a job with a scope of its own does not overtake the chat's reply", async () => {
  const gate = createGate({ tools: { remove: { mode: 'allow' } } })
  const backend = createBackend({ gate })
  const goOn = stall(backend)
  const asking = ask(backend.transport)
  await vi.waitUntil(() => backend.model.doStreamCalls.length, { interval: 2 })
  const messages = ['Here is the data.', 'Sum it up.'].map((content) => ({ role: 'user', content }))
  await withGate(gate, { ...who, scope: 'nightly' }, { model: backend.model, messages })
  goOn()
  await asking
  expect(backend.executed).toEqual(['a.txt'])
})

it('does not say that an allowed call started, where the route has shortened its input', async () => {
  const gate = createGate()
  function prepare({ messages }) {
    if (messages[1]) messages[1].content[0].input = { path: '…' }
  }
  const backend = createBackend({ gate, prepare })
  const chat = await ask(backend.transport)
  const { id } = callsIn(chat)[0].approval
  await gate.resolve({ ...who, approvalId: id, decision: 'allow' })
  await chat.addToolApprovalResponse({ id, approved: true })
  await chat.sendMessage({ text: 'never mind' })
  expect(backend.lastPrompt()).toContain('has not started')
  expect(backend.executed).toEqual([])
})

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
