import { Chat } from '@ai-sdk/react'
import { createAgentUIStreamResponse, streamText, tool } from 'ai'
import { generateKeyPair } from 'jose'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import {
  call,
  createBackend,
  inputSchema,
  scriptedModel,
  sdk,
} from '../../../test/ai-sdk-backend.ts'
import { createGate } from '../index.ts'
import { declarationOf } from './declaration.ts'
import { gatedAgent, withGate } from './index.ts'

const who = { user: 'user', session: 'chat' }

/** A turn in the SDK's own client, without the kit. */
async function start(settings = {}) {
  const backend = createBackend({ gate: createGate(), ...settings })
  const chat = new Chat({ id: 'chat', transport: backend.transport })
  await chat.sendMessage({ text: 'go' })
  const parts = () => chat.lastMessage.parts.filter((part) => part.toolCallId)
  async function answer(approved) {
    await chat.addToolApprovalResponse({ id: parts().at(-1).approval.id, approved })
    await chat.sendMessage()
  }
  /** The body that allows the call, after `change` has had its way with the part. */
  function allowing(change = {}, approval = {}) {
    const messages = structuredClone(chat.messages)
    const part = messages[1].parts[1]
    Object.assign(part, { state: 'approval-responded' }, change)
    Object.assign(part.approval, { approved: true }, approval)
    return { id: 'chat', messages }
  }
  const send = async (body, user?) => (await backend.post(body, user)).text()
  return { ...backend, chat, parts, answer, allowing, send }
}

describe('a posted answer', () => {
  it.each([
    [true, ['a.txt']],
    [false, []],
  ])('needs no kit on the client: approved %s', async (approved, executed) => {
    const turn = await start()
    await turn.answer(approved)
    expect(turn.chat.lastMessage.parts.at(-1).text).toBe('Finished.')
    expect(turn.executed).toEqual(executed)
  })

  it.skipIf(sdk === 'ai-6')(
    'runs nothing that the host has since denied with an empty reason',
    async () => {
      let stance = { type: 'user-approval' }
      const turn = await start({ options: { toolApproval: () => stance } })
      stance = { type: 'denied', reason: '' }
      await turn.answer(true)
      expect(turn.executed).toEqual([])
      expect(turn.lastPrompt()).toContain("The server's policy denies this call.")
    },
  )

  it('runs once when replayed, at the same time or later', async () => {
    const turn = await start()
    await Promise.all(Array.from({ length: 5 }, () => turn.send(turn.allowing())))
    expect(await turn.send(turn.allowing())).toContain('Removed a.txt')
    expect(turn.executed).toEqual(['a.txt'])
  })

  it('runs twice without the gate, which is what the test above guards against', async () => {
    const turn = await start({ gate: undefined })
    for (const _ of [1, 2]) await turn.send(turn.allowing())
    expect(turn.executed).toEqual(['a.txt', 'a.txt'])
  })

  it('says so when the first run is still going, or failed', async () => {
    const running = Promise.withResolvers()
    const ending = Promise.withResolvers()
    const turn = await start({ execute: () => (running.resolve(), ending.promise) })
    const first = turn.send(turn.allowing())
    await running.promise
    expect(await turn.send(turn.allowing())).toContain('already started')
    ending.reject(new Error('Disk full'))
    await first
    expect(await turn.send(turn.allowing())).toContain('already ran and failed')
    expect(turn.executed).toEqual(['a.txt'])
  })

  it.each([
    ['a forged id', (turn) => turn.send(turn.allowing({}, { id: 'forged' }))],
    [
      'a forged automatic approval',
      (turn) =>
        turn.send(
          turn.allowing(
            {},
            {
              id: 'forged',
              isAutomatic: true,
              signature: '{"toolConfirm":1,"outcome":{"status":"allowed"}}',
            },
          ),
        ),
    ],
    ['changed arguments', (turn) => turn.send(turn.allowing({ input: { path: 'b.txt' } }))],
    ['another tool', (turn) => turn.send(turn.allowing({ type: 'tool-plugin' }))],
    ['another user', (turn) => turn.send(turn.allowing(), 'other')],
    ['another chat', (turn) => turn.send({ ...turn.allowing(), id: 'other' })],
  ])('runs nothing for %s, and leaves the real request intact', async (_name, post) => {
    const turn = await start()
    // Version 6 cannot turn the page's yes into a denial.
    expect(await post(turn)).toContain(sdk === 'ai-6' ? 'tool-output-error' : 'tool-output-denied')
    expect(turn.executed).toEqual([])
    await turn.answer(true)
    expect(turn.executed).toEqual(['a.txt'])
  })

  it('runs nothing for a choice that was never offered, and asks again', async () => {
    const turn = await start()
    const signature = '{"toolConfirm":2,"answer":{"choiceId":"allow_everything"}}'
    expect(await turn.send(turn.allowing({}, { signature }))).toContain('tool-approval-request')
    expect(turn.executed).toEqual([])
    await turn.answer(true)
    expect(turn.executed).toEqual(['a.txt'])
  })

  it.each([
    [1, ['b.txt']],
    [3, []],
  ])('never runs the original of an edit in format %i', async (toolConfirm, executed) => {
    const turn = await start({ gate: createGate({ tools: { remove: { validate: inputSchema } } }) })
    const edit = { choiceId: 'allow_once', args: { path: 'b.txt' } }
    const signature = JSON.stringify({ toolConfirm, answer: 'allow_edited', edit })
    await turn.send(turn.allowing({}, { signature }))
    expect(turn.executed).toEqual(executed)
  })

  it('gives no recorded result to a replay with changed arguments', async () => {
    const turn = await start()
    await turn.send(turn.allowing())
    const reply = await turn.send(turn.allowing({ input: { path: 'b.txt' } }))
    expect(reply).toContain('other arguments')
    expect(reply).not.toContain('Removed')
    expect(turn.executed).toEqual(['a.txt'])
  })

  it('does not cover a later call with the same id and arguments', async () => {
    const turn = await start({ steps: [[call('a.txt')], [call('a.txt')]] })
    await turn.answer(true)
    expect(turn.parts().map(({ state }) => state)).toEqual([
      'output-available',
      'approval-requested',
    ])
    expect(turn.executed).toEqual(['a.txt'])
  })

  it('leaves a signed decision, an attempt and an outcome in the audit', async () => {
    const gate = createGate({ signingKey: (await generateKeyPair('Ed25519')).privateKey })
    await (await start({ gate })).answer(true)
    const { events } = await gate.readAudit({ user: who.user })
    expect(events.map(({ type }) => type).toReversed()).toEqual([
      'requested',
      'decided',
      'execution_started',
      'execution_finished',
    ])
    expect(events[2].receipt).toBeTypeOf('string')
  })
})

describe('set-up', () => {
  const search = {
    type: 'provider',
    id: 'test.search',
    args: {},
    isProviderExecuted: true,
    inputSchema,
  }
  const options = (tools) => ({ model: scriptedModel([]), prompt: 'hello', tools })

  it.each([
    ['search', search, 'the provider executes it'],
    ['form', tool({ inputSchema }), 'it has no execute'],
  ])(
    'names %s as a tool that cannot be gated, unless its mode is allow',
    async (name, one, why) => {
      const tools = { [name]: one }
      await expect(withGate(createGate(), who, options(tools))).rejects.toThrow(
        `"${name}" cannot be gated, because ${why}`,
      )
      const gate = createGate({ tools: { [name]: { mode: 'allow' } } })
      expect((await withGate(gate, who, options(tools))).tools).toEqual(tools)
      expect((await withGate(gate, { ...who, hide: [name] }, options(tools))).tools).toEqual({})
    },
  )

  it('names an option that is unknown, missing or mistyped', async () => {
    const gate = createGate({ tools: { remove: { mode: 'allow' } } })
    await expect(withGate(gate, { ...who, hidden: [] }, options({}))).rejects.toThrow('hidden')
    await expect(withGate(gate, options({}))).rejects.toThrow('{ user, session }')
    const errors = []
    const onError = ({ error }) => errors.push(error.message)
    const turn = await start({ gate, options: { toolApproval: { remove: 'ask' }, onError } })
    expect([...errors, turn.chat.error?.message].join()).toContain('toolApproval gave "ask"')
    expect(turn.executed).toEqual([])
  })

  it('keeps a hidden tool from the model, and refuses it if a step brings it back', async () => {
    const hidden = { who: { hide: ['remove'], confirm: false } }
    const turn = await start(hidden)
    expect(turn.model.doStreamCalls[0].tools.map(({ name }) => name)).toEqual(['plugin'])
    const back = await start({
      ...hidden,
      options: { prepareStep: () => ({ activeTools: ['remove'] }) },
    })
    expect(back.lastPrompt()).toContain('hidden')
    expect([...turn.executed, ...back.executed]).toEqual([])
  })

  it.each(['constructor', '__proto__'])('asks about a tool named %s', async (name) => {
    let runs = 0
    const tools = { [name]: tool({ inputSchema, execute: () => ++runs }) }
    const turn = await start({
      tools,
      steps: [[call('a.txt', 'call_0', name)]],
      options: { toolApproval: {} },
    })
    expect([turn.parts()[0].state, runs]).toEqual(['approval-requested', 0])
  })

  it('refuses a direct call of a tool that needs approval', async () => {
    let runs = 0
    const { tools } = await withGate(
      createGate(),
      who,
      options({ remove: tool({ inputSchema, execute: () => ++runs }) }),
    )
    await expect(
      tools.remove.execute({ path: 'a' }, { toolCallId: 'inner' }).next(),
    ).rejects.toThrow('needs approval')
    expect(runs).toBe(0)
  })

  it('works on model messages alone, and keeps its own parts out of the steps', async () => {
    const gate = createGate()
    let runs = 0
    const base = {
      model: scriptedModel([[call('a.txt')]]),
      tools: { remove: tool({ inputSchema, execute: () => ++runs }) },
    }
    const prompt = [{ role: 'user', content: 'go' }]
    const first = streamText(await withGate(gate, who, { ...base, prompt }))
    const { approvalId } = (await first.content).at(-1)
    prompt.push(...((await first.responseMessages) ?? (await first.response).messages), {
      role: 'tool',
      content: [{ type: 'tool-approval-response', approvalId, approved: true }],
    })
    const second = streamText(await withGate(gate, who, { ...base, prompt }))
    expect((await second.steps).flatMap(({ content }) => content.map(({ type }) => type))).toEqual([
      'text',
    ])
    expect(runs).toBe(1)
  })
})

describe("the host's own options", () => {
  const lenient = () => createGate({ tools: { remove: { mode: 'allow' } } })

  it.each([
    ['approved', { toolApproval: () => 'approved' }, createGate],
    ['user-approval', { toolApproval: { remove: 'user-approval' } }, lenient],
    [
      'a function',
      { toolApproval: { remove: ({ path }) => (path === 'a.txt' ? 'user-approval' : 'approved') } },
      lenient,
    ],
  ])('asks where either side would, with toolApproval %s', async (_name, options, gate) => {
    const turn = await start({ gate: gate(), options })
    expect(turn.executed).toEqual([])
    await turn.answer(true)
    expect(turn.executed).toEqual(['a.txt'])
  })

  it("honours a tool's needsApproval, with its context", async () => {
    const ran = []
    const remove = tool({
      inputSchema,
      contextSchema: sdk === 'ai-6' ? undefined : z.object({ keep: z.string().default('b.txt') }),
      needsApproval: ({ path }, { context, experimental_context }) =>
        path === (experimental_context ?? context).keep,
      execute: ({ path }) => ran.push(path),
    })
    const turn = await start({
      gate: lenient(),
      tools: { remove },
      steps: [[call('a.txt'), call('b.txt', 'call_1')]],
      options:
        sdk === 'ai-6'
          ? { experimental_context: { keep: 'b.txt' } }
          : { toolsContext: { remove: {} } },
    })
    expect(ran).toEqual(['a.txt'])
    await turn.answer(true)
    expect(ran).toEqual(['a.txt', 'b.txt'])
  })

  it("still runs its transform and prepareStep, and shows the transform the gate's ids", async () => {
    const seen = []
    const experimental_transform = () =>
      new TransformStream({
        transform(part, output) {
          seen.push(part.approvalId)
          output.enqueue(part)
        },
      })
    const turn = await start({
      options: {
        experimental_transform,
        prepareStep: () => ({ [sdk === 'ai-6' ? 'system' : 'instructions']: 'Be brief' }),
      },
    })
    expect(seen).toContain(turn.parts()[0].approval.id)
    expect(turn.lastPrompt()).toContain('Be brief')
  })

  it('judges two calls with one id in one step apart', async () => {
    const gate = createGate({
      review: ({ args }) => ({ effect: args.path === 'b.txt' ? 'allow' : 'deny' }),
    })
    const turn = await start({ gate, steps: [[call('a.txt'), call('b.txt'), call('c.txt')]] })
    expect(turn.executed).toEqual(['b.txt'])
  })
})

it("converts a tool's schema for the gate once, however often it is called", async () => {
  const remove = tool({ inputSchema, execute() {} })
  const [first, second] = [await declarationOf(remove), await declarationOf(remove)]
  expect(first.inputSchema.required).toEqual(['path'])
  expect(second.inputSchema).toBe(first.inputSchema)
})

describe('tool output', () => {
  async function* count(runs) {
    runs.push('run')
    yield 'half'
    yield 'all'
  }
  const outputs = (reply) =>
    [...reply.matchAll(/"output":"([^"]+)"(,"preliminary")?/g)].map(([, output, early]) =>
      early ? `${output}…` : output,
    )

  it('streams, and gives a repeat the last value through toModelOutput', async () => {
    const runs = []
    const remove = tool({
      inputSchema,
      execute: () => count(runs),
      toModelOutput: ({ output }) => ({ type: 'text', value: `Model sees ${output}` }),
    })
    const turn = await start({ tools: { remove } })
    expect(outputs(await turn.send(turn.allowing()))).toEqual(['half…', 'all…', 'all'])
    expect(outputs(await turn.send(turn.allowing()))).toEqual(['all'])
    expect(turn.lastPrompt()).toContain('Model sees all')
    expect(runs).toHaveLength(1)
  })

  it('adds no preliminary result to a plain tool', async () => {
    const turn = await start()
    expect(outputs(await turn.send(turn.allowing()))).toEqual(['Removed a.txt'])
  })

  it('records a tool that throws halfway as failed', async () => {
    const gate = createGate()
    async function* execute() {
      yield 'half'
      throw new Error('Disk full')
    }
    const turn = await start({ gate, tools: { remove: tool({ inputSchema, execute }) } })
    await turn.answer(true)
    expect(turn.parts()[0].errorText).toBe('The tool failed.')
    expect((await gate.readAudit({ user: who.user })).events[0].outcome).toBe('failed')
  })
})

describe('what a tool throws', () => {
  const SECRET = 'postgres://app:hunter2@db'
  const reply = (result) => result.toUIMessageStreamResponse()
  const unasked = (options?) => createGate({ tools: { remove: { mode: 'allow' } }, ...options })
  const errorsTold = ({ model }) =>
    model.doStreamCalls
      .at(-1)
      .prompt.flatMap(({ role, content }) => (role === 'tool' ? content : []))
      .map(({ output }) => output.value.replace(/^Error: /, ''))

  beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
  afterEach(() => vi.restoreAllMocks())

  it.each([
    ['an Error', new Error(SECRET), SECRET],
    ['a text', SECRET, SECRET],
    ['an object', { dsn: SECRET }, `{"dsn":"${SECRET}"}`],
    ['a list', [{ dsn: SECRET }], `[{"dsn":"${SECRET}"}]`],
  ])('reaches the model and not the page, with no onError: %s', async (_name, thrown, told) => {
    const execute = () => Promise.reject(thrown)
    const asked = await start({ execute, reply })
    await asked.answer(true)
    for (const turn of [asked, await start({ gate: unasked(), execute, reply })]) {
      // That release masks every error itself.
      const shown = sdk === 'ai-7.0' ? 'An error occurred.' : 'The tool failed.'
      expect(turn.parts()[0].errorText).toBe(shown)
      expect(JSON.stringify(turn.chat.messages)).not.toContain('hunter2')
      expect([errorsTold(turn), turn.executed]).toEqual([[told], ['a.txt']])
    }
  })

  it.each([true, false])('stays out of response.messages, asked: %s', async (isAsked) => {
    const stored = []
    const turn = await start({
      gate: createGate({
        tools: { plugin: { mode: 'allow' }, ...(!isAsked && { remove: { mode: 'allow' } }) },
      }),
      steps: [[call('a.txt')], [call('b.txt', 'call_1', 'plugin')]],
      execute: (path) => path === 'a.txt' && Promise.reject(new Error(SECRET)),
      options: { onFinish: (end) => stored.push(end.responseMessages ?? end.response.messages) },
    })
    if (isAsked) await turn.answer(true)
    expect(JSON.stringify(stored)).toContain('The tool failed.')
    expect(JSON.stringify(stored)).not.toContain('hunter2')
    expect(errorsTold(turn)).toEqual([SECRET, 'Removed b.txt'])
  })

  const fail = () => Promise.reject(new Error(SECRET))
  const checked = z.object({ path: z.string().refine(fail) })

  it.for([
    ['its schema', { inputSchema: checked }, {}],
    ['its refinement', {}, { experimental_refineToolInput: { remove: fail } }],
  ])('reaches the model and not the page from %s', async ([, fields, options], { skip }) => {
    skip(sdk === 'ai-6' && !fields.inputSchema, 'Version 6 has no refinements.')
    const execute = vi.fn()
    const turn = await start({
      gate: unasked({ onError: () => 'Try later.' }),
      tools: { remove: tool({ inputSchema, execute, ...fields }) },
      options,
    })
    expect(turn.parts()[0].errorText).toBe('The tool failed. Try later.')
    expect(JSON.stringify(turn.chat.messages)).not.toContain('hunter2')
    expect(errorsTold(turn)).toEqual([expect.stringContaining(SECRET)])
    expect(execute).not.toHaveBeenCalled()
  })

  it("is not what a schema has against the model's input, which the page still reads", async () => {
    const turn = await start({ gate: unasked(), steps: [[call(7)]] })
    expect(turn.parts()[0].errorText).toContain('expected string')
  })

  it('stays with its own call where ids repeat in a step', async () => {
    const turn = await start({
      gate: unasked(),
      steps: [[call('a.txt'), call('b.txt')]],
      execute: (path) => Promise.reject(new Error(`No ${path}`)),
    })
    expect(errorsTold(turn)).toEqual(['No a.txt', 'No b.txt'])
  })

  it('stays with its own call where ids repeat, and out of later requests', async () => {
    const turn = await start({
      gate: unasked(),
      steps: [[call('a.txt')], [call('b.txt')]],
      execute: (path) => Promise.reject(new Error(`No ${path}`)),
    })
    expect(errorsTold(turn)).toEqual(['No a.txt', 'No b.txt'])
    await turn.chat.sendMessage({ text: 'go' })
    const masked = 'The tool failed.'
    expect(errorsTold(turn)).toEqual([masked, masked, 'No a.txt', 'No b.txt'])
  })

  it("reaches the host's callbacks, and the page gets what the gate's onError returns", async () => {
    const thrown = new Error(SECRET)
    const onError = vi.fn(() => 'Try later.')
    const seen = []
    const turn = await start({
      gate: unasked({ onError }),
      execute: () => Promise.reject(thrown),
      options: {
        experimental_onToolCallFinish: (end) => seen.push(end.error ?? end.toolOutput.error),
        onStepFinish: ({ content }) =>
          seen.push(...content.flatMap((one) => one.error?.cause ?? [])),
      },
    })
    expect(turn.parts()[0].errorText).toBe('The tool failed. Try later.')
    expect(onError.mock.calls).toEqual([[thrown, { source: 'tool' }]])
    expect(seen).toEqual([thrown, thrown])
  })

  it('stays off the page through gatedAgent', async () => {
    const remove = tool({ inputSchema, execute: () => Promise.reject(new Error(SECRET)) })
    const model = scriptedModel([[call('a.txt')]])
    const response = await createAgentUIStreamResponse({
      agent: gatedAgent(unasked(), who, { model, tools: { remove } }),
      uiMessages: [{ id: 'one', role: 'user', parts: [{ type: 'text', text: 'go' }] }],
    })
    const sent = await response.text()
    expect(sent).toContain('tool-output-error')
    expect(sent).not.toContain('hunter2')
    expect(errorsTold({ model })).toEqual([SECRET])
  })
})
