import { useChat } from '@ai-sdk/react'
import { act, render, renderHook, waitFor } from '@testing-library/react'
import { DefaultChatTransport, lastAssistantMessageIsCompleteWithToolCalls, tool } from 'ai'
import { Activity, useEffect } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import {
  call,
  CONTEXT,
  createBackend,
  inputSchema,
  lostReply,
  sdk,
  serverError,
  stall,
  testGate,
} from '../../../test/ai-sdk-backend.ts'
import {
  Chat,
  claimIn,
  expectClaim,
  expectIdle,
  openTab,
  waitingTab,
} from '../../../test/ai-sdk-chat.tsx'
import { guideKeeper, overlayKeeper, plainKeeper } from '../../../test/ai-sdk-keepers.ts'
import { createConfirmationStore } from '../../index.ts'
import { useChatApprovals } from './index.ts'

const storedCalls = ({ stored }) =>
  stored.flatMap(({ parts }) => parts).filter(({ toolCallId }) => toolCallId)

/** Sends again for as long as the last message holds an Allow, in any of its steps. */
const whileAllowed = ({ messages }) =>
  messages
    .at(-1)
    .parts.some(({ state, approval }) => state === 'approval-responded' && approval.approved)

describe.each([
  ["the guide's way", guideKeeper],
  ['by replacing the last message', plainKeeper],
  ['by laying answers over it', overlayKeeper],
])('a server that keeps the history %s', (_name, makeKeeper) => {
  async function start() {
    const keeper = makeKeeper()
    const gate = testGate()
    const backend = createBackend({ gate, keeper })
    const open = () =>
      openTab(backend, { messages: keeper.stored, sendAutomaticallyWhen: whileAllowed })
    const tab = open()
    await tab.say('go')
    await tab.expectStatus('a.txt', 'pending')
    return { keeper, gate, backend, tab, open }
  }

  it('gives the model a message that is typed while a card waits, and cancels the call', async () => {
    const { backend, tab, open } = await start()
    const older = open()
    await tab.say('never mind')
    await tab.expectFinished()
    expect(backend.lastPrompt()).toContain('never mind')
    await expectClaim(tab, 'not-run')
    await expectClaim(open(), 'not-run')
    await tab.say('one more')
    await tab.expectFinished()
    expect(backend.lastPrompt()).toContain('one more')
    await older.click('a.txt', 'allow_once')
    await expectIdle(older)
    expect(backend.executed).toEqual([])
  })

  it.each(['deny_once', 'allow_once'])('lets the result stand against a late %s', async (late) => {
    const { keeper, backend, tab, open } = await start()
    const older = open()
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    await older.click('a.txt', late)
    await expectClaim(older, 'done')
    await expectIdle(older)
    await backend.idle()
    expect(storedCalls(keeper)).toMatchObject([
      { state: 'output-available', output: 'Removed a.txt' },
    ])
    const reloaded = open()
    await expectClaim(reloaded, 'done')
    expect(reloaded.card('a.txt')).toHaveTextContent('Allowed by you')
    expect(backend.bodies).toHaveLength(3)
    expect(backend.executed).toEqual(['a.txt'])
  })
})

describe("the guide's history", () => {
  it('loses no later turn to an answer from an older tab', async () => {
    const keeper = guideKeeper()
    const backend = createBackend({ gate: testGate(), keeper })
    const tab = await waitingTab(backend)
    const older = openTab(backend, { messages: keeper.stored })
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    await tab.say('later')
    await tab.expectFinished()
    const before = structuredClone(keeper.stored)
    await older.click('a.txt', 'deny_once')
    await expectClaim(older, 'done')
    expect(keeper.stored).toEqual(before)
    expect(backend.model.doStreamCalls).toHaveLength(3)
  })

  it('keeps the result when two tabs answer while the tool runs', async () => {
    const { promise, resolve } = Promise.withResolvers()
    const keeper = guideKeeper()
    const backend = createBackend({ gate: testGate(), keeper, execute: () => promise })
    const one = await waitingTab(backend)
    const two = openTab(backend, { messages: keeper.stored })
    await one.click('a.txt', 'allow_once')
    await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
    await two.click('a.txt', 'deny_once')
    await two.expectFinished()
    expect(claimIn(two)).toBe('allowed')
    resolve()
    await one.expectFinished()
    expect(storedCalls(keeper)).toMatchObject([
      { state: 'output-available', output: 'Removed a.txt' },
    ])
  })

  it('stores the arguments that ran', async () => {
    const keeper = guideKeeper()
    const gate = testGate({ tools: { remove: { validate: inputSchema } } })
    const tab = await waitingTab(createBackend({ gate, keeper }))
    const editedArgs = { path: 'b.txt' }
    await act(
      async () =>
        void tab.chat.store.decide(tab.chat.store.list()[0], 'allow_once', { editedArgs }),
    )
    await tab.expectFinished()
    expect(storedCalls(keeper)).toMatchObject([{ input: editedArgs, output: 'Removed b.txt' }])
  })
})

describe.each(['user', 'system'])('a route that appends a %s message', (role) => {
  function backendWith(steps?) {
    const prepare = ({ messages }) => messages.push({ role, content: CONTEXT })
    return createBackend({
      gate: testGate(),
      steps,
      prepare,
      options: { allowSystemInMessages: true },
    })
  }

  it('runs the allowed calls, and keeps that message after their results', async () => {
    const backend = backendWith([[call('a.txt')], [call('b.txt')]])
    const tab = await waitingTab(backend)
    await tab.click('a.txt', 'allow_session')
    await tab.expectFinished()
    const roles = backend.model.doStreamCalls.map(({ prompt }) =>
      prompt.map((one) => one.role).join(' '),
    )
    expect(roles.slice(1)).toEqual([
      `user assistant tool ${role}`,
      `user assistant tool ${role} assistant tool`,
    ])
    expect(claimIn(tab)).toBe('done')
    expect(backend.executed).toEqual(['a.txt', 'b.txt'])
  })

  it('gives a retry the recorded result', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    backend.faults.push(lostReply)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFailure('a.txt')
    await tab.click('a.txt', 'allow_once')
    await expectClaim(tab, 'done')
    expect(backend.executed).toEqual(['a.txt'])
  })
})

describe.each(['an unchanged backend', 'the gate'])('on %s', (kind) => {
  const gated = kind === 'the gate'
  const backendWith = (settings = {}) =>
    createBackend({
      gate: gated && testGate({ tools: { locate: { mode: 'allow' } } }),
      ...settings,
    })

  it('takes a Deny, and a later Allow changes nothing', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend, { sendAutomaticallyWhen: whileAllowed })
    await tab.click('a.txt', 'deny_once')
    await tab.expectFinished()
    await act(() => tab.chat.store.decide(tab.chat.store.list()[0], 'allow_once'))
    await tab.expectStatus('a.txt', 'denied')
    await openTab(backend, { messages: tab.stored() }).expectStatus('a.txt', 'denied')
    expect(backend.model.doStreamCalls).toHaveLength(2)
    expect(backend.executed).toEqual([])
  })

  it('sends one resume for addToolApprovalResponse and then sendMessage', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    await act(async () => {
      await tab.chat.addToolApprovalResponse({
        id: tab.chat.store.list()[0].approvalId,
        approved: true,
      })
      void tab.chat.sendMessage()
    })
    await tab.expectFinished()
    expect(backend.bodies).toHaveLength(2)
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('gives the buttons back, with a warning, when a resume fails in a hidden chat', async () => {
    const backend = backendWith()
    const messages = (await waitingTab(backend)).stored()
    const store = createConfirmationStore()
    const page = (mode) => (
      <Activity mode={mode}>
        <Chat id="chat" store={store} transport={backend.transport} messages={messages} />
      </Activity>
    )
    const view = render(page('visible'))
    await act(async () => view.rerender(page('hidden')))
    backend.faults.push(serverError)
    await act(() => store.decide(store.list()[0], 'allow_once'))
    expect(store.list()).toMatchObject([{ status: 'pending', errorCode: 'no-result' }])
  })

  it('does not take a stop() that comes with a change of chat for Stop', async () => {
    const backend = backendWith()
    const messages = (await waitingTab(backend)).stored()
    let chat
    function Shell({ id, stop }) {
      useEffect(() => {
        void stop()
        return () => void stop()
      }, [id, stop])
      return null
    }
    function App({ id }) {
      const raw = useChat({
        id,
        messages: id === 'chat' ? messages : [],
        transport: backend.transport,
      })
      const now = useChatApprovals(raw, backend.endpoint || {})
      useEffect(() => void (chat = now))
      return <Shell id={id} stop={now.stop} />
    }
    const view = render(<App id="other" />)
    for (const id of ['chat', 'other', 'chat'])
      await act(async () => view.rerender(<App id={id} />))
    expect(chat.store.list()).toMatchObject([{ status: 'pending' }])
    await act(async () => void chat.store.decide(chat.store.list()[0], 'allow_once'))
    await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
  })

  it("sends the turn's body with an Allow, after a visit to another chat", async () => {
    const backend = backendWith()
    const tab = openTab(backend)
    await act(() => tab.chat.sendMessage({ text: 'go' }, { body: { workspace: 'shop' } }))
    await tab.expectStatus('a.txt', 'pending')
    const messages = tab.stored()
    tab.rerender({ key: 'other', id: 'other' })
    await tab.say('hello')
    await tab.expectFinished()
    tab.rerender({ messages })
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.bodies.map(({ workspace }) => workspace)).toEqual(['shop', undefined, 'shop'])
  })

  it('takes its calls out of an app-wide store when it unmounts, but not while it is hidden', async () => {
    const backend = backendWith()
    const messages = (await waitingTab(backend)).stored()
    const store = createConfirmationStore()
    const page = (id, mode = 'visible') => (
      <Activity mode={mode}>
        <Chat
          key={id}
          id={id}
          store={store}
          transport={backend.transport}
          messages={id === 'chat' ? messages : []}
        />
      </Activity>
    )
    const view = render(page('chat'))
    const counts = []
    for (const next of [page('chat', 'hidden'), page('chat'), page('other'), page('chat')]) {
      await act(async () => view.rerender(next))
      counts.push(store.list().length)
    }
    expect(counts).toEqual([1, 1, 0, 1])
    await act(async () => void store.decide(store.list()[0], 'allow_once'))
    await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
  })

  describe('a tool that the page runs', () => {
    async function start(options = {}) {
      const backend = backendWith({
        steps: [[call('a.txt', 'call_0', 'locate')]],
        tools: { locate: tool({ inputSchema, needsApproval: true }) },
      })
      // The gate names such tools itself.
      const tab = await waitingTab(backend, {
        settings: gated ? {} : { pageTools: ['locate'] },
        ...options,
      })
      const output = { tool: 'locate', toolCallId: 'call_0', output: 'Oslo' }
      return { backend, tab, output }
    }

    async function expectGoesOn(backend, tab) {
      await tab.expectFinished()
      await expectClaim(tab, 'done')
      expect(backend.lastPrompt()).toContain('Oslo')
      expect(backend.bodies).toHaveLength(2)
    }

    it.each([
      ['chat', {}],
      ['chat', { sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls }],
      ['raw', {}],
    ])('is sent once its output is there, through %s with %o', async (which, options) => {
      const { backend, tab, output } = await start(options)
      await tab.click('a.txt', 'allow_once')
      await tab.expectStatus('a.txt', 'sending')
      expect(backend.bodies).toHaveLength(1)
      await act(() => tab[which].addToolOutput(output))
      await expectGoesOn(backend, tab)
    })

    it('is not denied by output that comes while it waits', async () => {
      const { backend, tab, output } = await start()
      await act(() => tab.chat.addToolOutput(output))
      await expectGoesOn(backend, tab)
    })

    it('can be denied', async () => {
      const { backend, tab } = await start()
      await tab.click('a.txt', 'deny_once')
      await tab.expectFinished()
      await tab.expectStatus('a.txt', 'denied')
      expect(backend.bodies).toHaveLength(2)
    })
  })
})

it.each([
  [
    'each in its own message',
    (parts) => parts.map((part, index) => ({ id: `m${index}`, parts: [part] })),
  ],
  ['all in the streaming message', (parts) => [{ id: 'one', parts }]],
])(
  'reads the store no more for a chunk with 1,000 decided calls than with 10, %s',
  (_name, lay) => {
    function readsForOneChunk(count) {
      const parts = Array.from({ length: count }, (_, index) => ({
        type: 'tool-remove',
        toolCallId: `call_${index}`,
        state: 'output-available',
        input: {},
        output: 'Removed',
        approval: { id: `approval-${index}`, approved: true },
      }))
      const history = lay(parts).map((message) => ({ ...message, role: 'assistant' }))
      const store = createConfirmationStore()
      const spies = ['get', 'list', 'openRun'].map((name) => vi.spyOn(store, name))
      let setMessages
      function Page() {
        const raw = useChat({ id: 'chat', messages: history })
        useChatApprovals({ ...raw, status: 'streaming' }, { store })
        useEffect(() => void (setMessages = raw.setMessages))
        return null
      }
      render(<Page />)
      expect(store.list()).toHaveLength(count)
      for (const spy of spies) spy.mockClear()
      const last = history.at(-1)
      const grown = {
        ...last,
        parts: [...structuredClone(last.parts), { type: 'text', text: 'More' }],
      }
      act(() => void setMessages(history.with(-1, grown)))
      return spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0)
    }
    expect(readsForOneChunk(1000)).toBe(readsForOneChunk(10))
  },
)

it('names the versions that it needs, when useChat is from before approvals', () => {
  function Page() {
    useChatApprovals({ ...useChat(), addToolApprovalResponse: undefined })
    return null
  }
  expect(() => render(<Page />)).toThrow('^6.0.0 || ^7.0.0')
})

it.each([{ confirmURL: '/confirm' }, { pageTools: 'locate' }, { store: 'one' }])(
  'names the bad option in %j',
  (options) => {
    expect(() => renderHook(() => useChatApprovals(useChat(), options))).toThrow(
      Object.keys(options)[0],
    )
  },
)

describe('with no gate', () => {
  const KEYS = ['type', 'toolCallId', 'state', 'input', 'approval', 'text']
  const ONLY_IN = { 'output-available': 'output', 'output-error': 'errorText' }
  const APPROVAL_KEYS = ['id', 'approved', 'reason']

  /** Answers 422 to any other key. Pydantic AI 2.33's `request_types.py` admits all of these, and forbids unknown ones. */
  function strictBackend() {
    const backend = createBackend()
    const refused = []
    function fetch(url, init) {
      for (const part of JSON.parse(init.body).messages.flatMap(({ parts }) => parts)) {
        const admitted = [...KEYS, ONLY_IN[part.state]]
        refused.push(...Object.keys(part).filter((key) => !admitted.includes(key)))
        if (part.approval?.reason && typeof part.approval.approved !== 'boolean')
          refused.push('reason')
        refused.push(
          ...Object.keys(part.approval ?? {}).filter((key) => !APPROVAL_KEYS.includes(key)),
        )
      }
      return refused.length > 0
        ? new Response('Extra keys', { status: 422 })
        : backend.fetch(url, init)
    }
    return { ...backend, refused, transport: new DefaultChatTransport({ fetch }) }
  }

  it("shows an approval's descriptor", async () => {
    const descriptor = { prompt: 'Remove it for good?', account: 'acme-prod' }
    const part = { type: 'tool-remove', toolCallId: 'call_0', state: 'approval-requested' }
    const parts = [{ ...part, input: { path: 'a.txt' }, approval: { id: 'one', descriptor } }]
    const tab = openTab(createBackend(), { messages: [{ id: 'reply', role: 'assistant', parts }] })
    await tab.expectStatus('a.txt', 'pending')
    for (const text of Object.values(descriptor)) expect(tab.card('a.txt')).toHaveTextContent(text)
  })

  async function loseAllow(tab, backend) {
    backend.faults.push(lostReply)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFailure('a.txt')
  }

  it.each([
    ['nothing', () => {}, 'ended-here', []],
    ['Stop', (tab) => act(() => tab.chat.stop()), 'ended-here', []],
    ['a lost Allow', loseAllow, 'may-have-run', ['a.txt']],
    [
      'a lost Allow and a retry of the request',
      (tab, backend) => loseAllow(tab, backend).then(() => act(() => tab.chat.sendMessage())),
      'may-have-run',
      ['a.txt'],
    ],
    [
      'a lost Allow and a Deny',
      (tab, backend) =>
        loseAllow(tab, backend)
          .then(() => tab.click('a.txt', 'deny_once'))
          .then(tab.expectFinished),
      'may-have-run',
      ['a.txt'],
    ],
  ])('writes no key of its own: a new message after %s', async (_name, before, claim, executed) => {
    const backend = strictBackend()
    const tab = await waitingTab(backend)
    await before(tab, backend)
    await tab.say('next')
    await tab.expectFinished()
    await expectClaim(openTab(backend, { messages: tab.stored() }), claim)
    expect(backend.refused).toEqual([])
    expect(backend.executed).toEqual(executed)
  })

  it('lets a stored rule answer only in the tab that asked, not in one that resumes the stream', async () => {
    const backend = createBackend()
    const items = new Map()
    const storage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
    }
    const newStore = () => createConfirmationStore({ storage, user: 'user' })
    const one = await waitingTab(backend, { store: newStore() })
    await one.click('a.txt', 'allow_always')
    await one.expectFinished()

    let copy
    backend.faults.push(async (send) => (copy = await send()).clone())
    const release = stall(backend)
    await one.say('go')
    await waitFor(() => expect(one.chat.status).toBe('streaming'))
    const fetch = (url, init) => (init.method === 'GET' ? copy.clone() : backend.fetch(url, init))
    const transport = new DefaultChatTransport({ fetch })
    const two = openTab(backend, {
      store: newStore(),
      transport,
      resume: true,
      messages: one.stored().slice(0, -1),
    })
    await waitFor(() => expect(two.chat.status).toBe('streaming'))
    release()
    await one.expectFinished()
    await expectIdle(two)
    await two.expectStatus('a.txt', 'pending')
    expect(backend.executed).toEqual(['a.txt', 'a.txt'])
  })
})

describe('on a gated route with checks of its own', () => {
  /** A gated route whose schema admits only what a plain `useChat` puts in a user's message. */
  function strictRoute(refusal) {
    const backend = createBackend({ gate: testGate() })
    const parts = z.array(z.strictObject({ type: z.literal('text'), text: z.string() }))
    const refused = []
    async function fetch(url, init) {
      const said = JSON.parse(init.body).messages.filter(({ role }) => role === 'user')
      const { error } = parts.safeParse(said.flatMap((message) => message.parts))
      if (!error) return backend.fetch(url, init)
      refused.push(error)
      return refusal(error)
    }
    return { ...backend, refused, transport: new DefaultChatTransport({ fetch }) }
  }

  it("sends a message again without the turn's name, if a strict route refuses that", async () => {
    const backend = strictRoute(({ message }) => new Response(message, { status: 400 }))
    const tab = await waitingTab(backend, { settings: backend.endpoint })
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    await tab.say('next')
    await tab.expectFinished()
    expect([backend.refused.length, backend.executed]).toEqual([1, ['a.txt']])
    expect(tab.stored().map(({ role }) => role)).toEqual(['user', 'assistant', 'user', 'assistant'])

    const reloaded = openTab(backend, { settings: backend.endpoint, messages: tab.stored() })
    await act(async () => void reloaded.chat.regenerate({ messageId: tab.stored()[1].id }))
    await reloaded.expectStatus('a.txt', 'pending')
    expect([backend.refused.length, backend.executed]).toEqual([2, ['a.txt']])
  })

  it('leaves it to the person to try again, if the route does not say that it refused', async () => {
    const backend = strictRoute(serverError)
    const tab = openTab(backend, { settings: backend.endpoint })
    await tab.say('go')
    await waitFor(() => expect(tab.stored()[0].parts).toEqual([{ type: 'text', text: 'go' }]))
    expect([tab.chat.status, backend.bodies]).toEqual(['error', []])
    await act(async () => void tab.chat.regenerate())
    await tab.expectStatus('a.txt', 'pending')
  })

  it.runIf(sdk === 'newest')('runs an edit as the route refines it, and shows that', async () => {
    const remove = ({ path }) => ({ path: path.trim().replaceAll('../', '') })
    const backend = createBackend({
      gate: testGate({ tools: { remove: { validate: inputSchema } } }),
      options: { experimental_refineToolInput: { remove } },
    })
    const tab = await waitingTab(backend)
    const { store } = tab.chat
    const editedArgs = { path: ' ../b.txt' }
    await act(async () => void store.decide(store.list()[0], 'allow_once', { editedArgs }))
    await tab.expectFinished()
    expect(backend.executed).toEqual(['b.txt'])
    expect(store.list()).toMatchObject([{ execution: 'done', editedArgs: { path: 'b.txt' } }])
  })
})

describe.runIf(sdk === 'newest').each([false, true])(
  "OpenAI's hosted MCP call, behind the gate: %s",
  (gated) => {
    const REQUEST = {
      type: 'mcp_approval_request',
      id: 'mcpr_1',
      server_label: 'files',
      name: 'remove',
      arguments: '{"path":"a.txt"}',
    }
    const RESULT = {
      ...REQUEST,
      type: 'mcp_call',
      id: 'mcp_1',
      approval_request_id: REQUEST.id,
      status: 'completed',
      output: 'Removed',
    }
    const TEXT = { type: 'message', id: 'msg_1' }
    const item = (when, one) => ({
      type: `response.output_item.${when}`,
      output_index: 0,
      item: one,
    })

    async function start(keeper?) {
      const { createOpenAI } = await import('@ai-sdk/openai')
      /** For each request, the answers that OpenAI was sent. */
      const answers = []
      async function fetch(_url, { body }) {
        answers.push(
          JSON.parse(body)
            .input.filter(({ type }) => type === 'mcp_approval_response')
            .map(({ approve }) => approve),
        )
        const delta = { type: 'response.output_text.delta', item_id: TEXT.id, delta: 'Finished.' }
        const events = [
          ...(answers.length === 2 && answers[1][0] ? [item('done', RESULT)] : []),
          ...(answers.length === 1
            ? [item('done', REQUEST)]
            : [item('added', TEXT), delta, item('done', TEXT)]),
          {
            type: 'response.completed',
            response: { usage: { input_tokens: 1, output_tokens: 1 } },
          },
        ]
        return new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
      }
      const openai = createOpenAI({ apiKey: 'none', baseURL: 'http://127.0.0.1/v1', fetch })
      const files = openai.tools.mcp({
        serverLabel: 'files',
        serverUrl: 'http://127.0.0.1/mcp',
        requireApproval: 'always',
      })
      const gate = gated && testGate({ tools: { files: { mode: 'allow' } } })
      const backend = createBackend({
        gate,
        keeper,
        model: openai.responses('gpt-5'),
        tools: { files },
      })
      return { answers, backend, tab: await waitingTab(backend) }
    }

    async function loseRequest(tab, backend) {
      backend.faults.push(serverError)
      await tab.click('a.txt', 'allow_once')
      await tab.expectFailure('a.txt')
    }

    it.each([
      ['Stop', (tab) => act(() => tab.chat.stop())],
      ['a new message', () => {}],
      ['addMessage', () => {}, guideKeeper],
      ['an Allow that failed', loseRequest],
    ])('is never approved after %s', async (_name, interrupt, keeper) => {
      const { answers, backend, tab } = await start(keeper?.())
      await interrupt(tab, backend)
      await tab.say('never mind')
      await tab.expectFinished()
      expect(answers).toEqual([[], [false]])
    })

    it('is not approved by a history that 0.2.0 stored after Stop', async () => {
      const { answers, backend, tab } = await start()
      const messages = tab.stored()
      const [part] = storedCalls({ stored: messages })
      Object.assign(part, {
        state: 'output-error',
        errorText: 'Cancelled.',
        toolMetadata: { toolConfirmV1: { ended: 'cancelled' } },
      })
      part.approval.approved = true
      const restored = openTab(backend, { messages })
      await restored.say('next')
      await restored.expectFinished()
      expect(answers).toEqual([[], [false]])
    })

    it('stays allowed when its result comes under a new id', async () => {
      const { answers, tab } = await start()
      await tab.click('a.txt', 'allow_once')
      await tab.expectFinished()
      expect(storedCalls({ stored: tab.stored() })).toMatchObject([
        { state: 'approval-responded' },
        { toolCallId: RESULT.id, output: { output: 'Removed' } },
      ])
      await tab.expectStatus('a.txt', 'allowed')
      await tab.say('thanks')
      await tab.expectFinished()
      await expectClaim(tab, 'allowed')
      expect(answers).toEqual([[], [true], [true]])
    })
  },
)
