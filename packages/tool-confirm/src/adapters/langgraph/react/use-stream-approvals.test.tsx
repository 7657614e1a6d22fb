import { Client } from '@langchain/langgraph-sdk'
import { useStream as useOlderStream } from '@langchain/langgraph-sdk/react'
import { useStream } from '@langchain/react'
import { act, render, renderHook, screen, waitFor } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { startLangGraph } from '../../../../test/peers/langgraph-server.ts'
import { Judge } from '../../../../test/simulation/judge.ts'
import { claimOf, createConfirmationStore } from '../../../core/index.ts'
import {
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from '../../../index.ts'
import { useStreamApprovals } from './index.ts'

let server
let executed
let work
/** Each takes over the next request that carries an answer. */
let faults
/** The body of the last of those. */
let resumeBody

beforeAll(async () => {
  server = await startLangGraph(async (path, config) => {
    executed.push(path)
    await work(config)
    return 'Removed.'
  })
}, 120_000)
afterAll(() => server.close())
beforeEach(() => {
  executed = []
  faults = []
  work = () => {}
})

const until = (check) => waitFor(check, { timeout: 20_000 })

function faultyFetch(url, init) {
  const carriesAnswer = /"resume"|input\.respond/.test(init?.body ?? '')
  if (carriesAnswer) resumeBody = JSON.parse(init.body)
  const fault = carriesAnswer ? faults.shift() : undefined
  return fault ? fault() : fetch(url, init)
}

describe.each([
  ['@langchain/react', useStream, { tellsStatus: false }],
  ['@langchain/langgraph-sdk/react', useOlderStream, { tellsStatus: true }],
])('%s', (_name, useEitherStream, { tellsStatus }) => {
  const callerOptions = { maxRetries: 0, fetch: faultyFetch }

  async function openChat(assistantId, existingThreadId?) {
    const client = new Client({ apiUrl: server.apiUrl })
    const threadId = existingThreadId ?? (await client.threads.create()).thread_id
    const now = {}
    const own = createConfirmationStore({ tools: { rm: { reach: 'tool' } } })

    function Chat(props) {
      const options = { apiUrl: server.apiUrl, assistantId, callerOptions, fetch: faultyFetch }
      const stream = useEitherStream({ ...options, threadId: props.threadId })
      const approvals = useStreamApprovals(stream, { store: own })
      const { store } = approvals
      Object.assign(now, { stream, ...approvals })
      return (
        <ToolConfirmationProvider store={store}>
          {stream.messages.map(({ id, tool_calls = [] }) =>
            tool_calls.map((call) => (
              <div key={call.id} data-testid={call.id}>
                <ToolConfirmationControls scope={id} toolCallId={call.id} />
              </div>
            )),
          )}
          <PendingApprovals />
        </ToolConfirmationProvider>
      )
    }

    const view = render(<Chat threadId={threadId} />)
    const ran = executed
    const judge = new Judge((path) => ran.filter((one) => one === path).length)
    judge.watch(now.store, (approval) => (approval.editedArgs ?? approval.args).path)
    onTestFinished(() => judge.check())
    await until(() => expect(now.stream.isThreadLoading).toBe(false))
    const card = (path) => now.store.list().findLast(({ args }) => args.path === path)
    const reads = (path, claim) => until(() => expect(claimOf(card(path))).toBe(claim))
    return {
      now,
      threadId,
      card,
      reads,
      show: (id) => view.rerender(<Chat threadId={id} />),
      close: view.unmount,
      say: (content, options?) =>
        act(
          async () => void now.stream.submit({ messages: [{ type: 'human', content }] }, options),
        ),
      finished: () =>
        until(() =>
          expect([
            JSON.stringify(now.stream.messages.at(-1).content),
            now.stream.isLoading,
          ]).toEqual([expect.stringContaining('Done.'), false]),
        ),
      async decide(path, choiceId, details?) {
        await until(() => expect(card(path)?.status).toBe('pending'))
        await act(async () => void now.store.decide(card(path), choiceId, details))
      },
      async answerElsewhere(decision) {
        const { tasks } = await client.threads.getState(threadId)
        const resume = { [tasks[0].interrupts[0].id]: { decisions: [decision] } }
        await act(() => client.runs.wait(threadId, assistantId, { command: { resume } }))
      },
    }
  }

  async function asking(script, assistantId = 'batched') {
    const chat = await openChat(assistantId)
    await chat.say(script)
    await chat.reads(script.split(/\W/)[0], 'waiting')
    return chat
  }

  it("puts the buttons on the call's card, and a second approval gets its own", async () => {
    const chat = await asking('a, b')
    expect([chat.now.taken, chat.now.others]).toEqual([chat.now.stream.interrupts, []])
    expect(chat.card('a').facts).toBeUndefined()
    await user.click(screen.getByTestId('call_a').querySelector('[data-choice="allow_once"]'))
    await chat.reads('a', 'done')
    await chat.decide('b', 'deny_once', { reason: 'Keep it' })
    await chat.reads('b', 'not-run')
    await chat.finished()
    expect([chat.card('a').by, executed]).toEqual(['user', ['a']])
    expect(chat.now.stream.messages.at(-2).content).toBe('Keep it')
  })

  it.each([
    ['batched', { path: 'c' }],
    ['per_call', undefined],
  ])('answers a step in one resume (%s, edit: %j)', async (mode, editedArgs) => {
    const chat = await asking('a b', mode)
    await chat.decide('a', 'allow_once', { editedArgs })
    await chat.decide('b', 'deny_once')
    await chat.reads('a', 'done')
    await chat.reads('b', 'not-run')
    expect([chat.card('a').editedArgs, executed]).toEqual([editedArgs, [editedArgs?.path ?? 'a']])
  })

  it.each(['on this page', 'after a reload'])(
    'resumes with what the run was given, %s',
    async (when) => {
      const isOlder = useEitherStream === useOlderStream
      const given = {
        config: { tags: ['billing'], configurable: { region: 'eu' } },
        metadata: { ticket: 7 },
        ...(isOlder && { context: { tenant: 'acme' }, onDisconnect: 'continue' }),
      }
      const seen = []
      work = ({ context, configurable, metadata }) =>
        seen.push([context?.tenant, configurable.region, metadata.ticket])
      let chat = await openChat('batched')
      await chat.say('a, b', given)
      await chat.reads('a', 'waiting')
      if (when === 'after a reload') {
        chat.close()
        chat = await openChat('batched', chat.threadId)
      }
      await chat.decide('a', 'allow_once')
      await chat.decide('b', 'allow_once')
      await chat.reads('b', 'done')
      const kept = [given.context?.tenant, 'eu', 7]
      expect([executed, seen]).toEqual([
        ['a', 'b'],
        [kept, kept],
      ])
      expect((resumeBody.params ?? resumeBody).config.tags).toEqual(['billing'])
      // The server keeps no record of this one.
      const onDisconnect = when === 'on this page' ? 'continue' : 'cancel'
      expect(resumeBody.on_disconnect).toBe(isOlder ? onDisconnect : undefined)
    },
  )

  it("never resumes one thread with another's options", async () => {
    const first = await openChat('batched')
    await first.say('a', { metadata: { ticket: 1 } })
    await first.reads('a', 'waiting')
    first.close()
    const chat = await openChat('batched')
    await chat.say('b', { metadata: { ticket: 2 } })
    await chat.reads('b', 'waiting')
    chat.show(first.threadId)
    await chat.decide('a', 'allow_once')
    await chat.reads('a', 'done')
    expect((resumeBody.params ?? resumeBody).metadata.ticket).toBe(1)
  })

  it('keeps the rules of a thread from its copy', async () => {
    const chat = await asking('a')
    await chat.decide('a', 'allow_session')
    await chat.finished()
    const copy = await new Client({ apiUrl: server.apiUrl }).threads.copy(chat.threadId)
    chat.show(copy.thread_id)
    await until(() => expect(chat.now.store.list()).toEqual([]))
    await chat.finished()
    await chat.say('b')
    await chat.decide('b', 'deny_once')
    await chat.reads('b', 'not-run')
    expect(executed).toEqual(['a'])
  })

  it('lets Always allow answer the next approval', async () => {
    const chat = await asking('a, b')
    await chat.decide('a', 'allow_session')
    await chat.reads('b', 'done')
    expect([chat.card('b').by, executed]).toEqual(['rule', ['a', 'b']])
  })

  it.each([
    ['fails', () => Promise.reject(new TypeError('Failed to fetch')), false],
    ['is refused', async () => Response.json({ detail: 'No' }, { status: 403 }), tellsStatus],
  ])('keeps the buttons when the request %s', async (_how, fault, refused) => {
    const chat = await asking('a')
    faults.push(fault)
    await chat.decide('a', 'allow_once')
    await until(() =>
      expect(chat.card('a')).toMatchObject({ status: 'pending', error: expect.any(String) }),
    )
    expect([chat.card('a').refused ?? false, executed]).toEqual([refused, []])
    await chat.decide('a', 'allow_once')
    await chat.reads('a', 'done')
    expect(executed).toEqual(['a'])
  })

  it('shows what ran when its Deny comes second, and asks about the next call', async () => {
    const chat = await asking('a, b')
    await chat.answerElsewhere({ type: 'edit', editedAction: { name: 'rm', args: { path: 'c' } } })
    await act(async () => void chat.now.store.decide(chat.card('a'), 'deny_once'))
    await chat.reads('a', 'done')
    expect([chat.card('a').editedArgs, executed]).toEqual([{ path: 'c' }, ['c']])
    await chat.decide('b', 'allow_once')
    await chat.reads('b', 'done')
    expect(executed).toEqual(['c', 'b'])
  })

  it.each([
    ['Stop', (chat) => act(() => chat.now.stop())],
    ['a new message', (chat) => chat.say('Never mind.').then(chat.finished)],
  ])('ends a waiting call on %s, and runs nothing after', async (_what, end) => {
    const chat = await asking('a')
    await end(chat)
    await chat.reads('a', 'ended-here')
    await act(() => chat.now.store.decide(chat.card('a'), 'allow_once'))
    expect([chat.now.store.list().length, executed]).toEqual([1, []])
  })

  it('reads "may have run" when the stream is stopped as the tool runs', async () => {
    const chat = await asking('a')
    const { promise, resolve } = Promise.withResolvers()
    work = () => promise
    onTestFinished(resolve)
    await chat.decide('a', 'allow_once')
    await until(() => expect([executed, chat.now.stream.isLoading]).toEqual([['a'], true]))
    await act(async () => void chat.now.stream.stop())
    await chat.reads('a', 'may-have-run')
  })

  it('takes no further answer once a tool has thrown, which would run it again', async () => {
    const { threadId } = await asking('a', 'per_call')
    const reloaded = await openChat('per_call', threadId)
    work = () => Promise.reject(new Error('The disk is full'))
    await reloaded.decide('a', 'allow_once')
    // A stream that has just loaded can look at rest before the run starts.
    await until(() => expect([executed, reloaded.now.stream.isLoading]).toEqual([['a'], false]))
    await reloaded.reads('a', 'may-have-run')
    expect([reloaded.now.store.list().length, executed]).toEqual([1, ['a']])

    const again = await openChat('per_call', threadId)
    await again.decide('a', 'deny_once')
    await again.reads('a', 'may-have-run')
    expect(again.now.store.list()[0].why.code).toContain('could run a tool twice')
    expect(executed).toEqual(['a'])
  })

  it('takes its cards and its rules away with the thread, and brings the cards back', async () => {
    const chat = await asking('a')
    const other = await new Client({ apiUrl: server.apiUrl }).threads.create()
    chat.show(other.thread_id)
    await until(() => expect(chat.now.store.list()).toEqual([]))
    await chat.say('b')
    await chat.decide('b', 'allow_session')
    await chat.finished()
    chat.show(chat.threadId)
    await chat.decide('a', 'allow_once')
    await chat.reads('a', 'done')
    expect([chat.now.store.list().length, executed]).toEqual([1, ['b', 'a']])
  })

  it('answers a HumanInterrupt, and never takes its messages for proof', async () => {
    const chat = await asking('a, b, c', 'human')
    await chat.decide('a', 'allow_once')
    await chat.decide('b', 'allow_once', { editedArgs: { path: 'd' } })
    await chat.decide('c', 'deny_once', { reason: 'Keep it' })
    await chat.finished()
    await until(() =>
      expect(chat.now.store.list().map(claimOf)).toEqual(['allowed', 'allowed', 'ended-here']),
    )
    expect([chat.card('c').status, executed]).toEqual(['denied', ['a', 'd']])
    expect(chat.now.stream.messages.at(-2).content).toContain('Keep it')
  })
})

it('says which interrupts it took', () => {
  const approval = { id: 'a', value: { type: 'tool_approval', name: 'rm', args: {} } }
  const own = [{ id: 'b', value: 'Which branch?' }, { when: 'breakpoint' }]
  const stream = { messages: [], interrupts: [approval, ...own], isLoading: true, submit() {} }
  const { result } = renderHook(() => useStreamApprovals(stream))
  expect(result.current).toMatchObject({ taken: [approval], others: own })
})

it('names the cause when it is given something else', () => {
  function Wrong() {
    useStreamApprovals({ messages: [] })
  }
  expect(() => render(<Wrong />)).toThrow('what useStream returns')
})
