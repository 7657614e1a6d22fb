import { act, waitFor } from '@testing-library/react'
import { tool } from 'ai'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import {
  call,
  createBackend,
  cutBefore,
  inputSchema,
  sdk,
  stall,
  testGate,
  THINKING,
} from '../../../test/ai-sdk-backend.ts'
import {
  claimIn,
  expectClaim,
  expectIdle,
  openTab,
  refocus,
  takeClock,
  waitingTab,
} from '../../../test/ai-sdk-chat.tsx'
import { guideKeeper } from '../../../test/ai-sdk-keepers.ts'
import { fire } from '../../../test/fire.ts'
import { createConfirmationStore } from '../../index.ts'

const HOUR = 3_600_000
const toolPart = (messages) => messages[1].parts.find(({ toolCallId }) => toolCallId)
const forEver = Object.assign([], { repeat: [call('a.txt')] })
const editable = () => testGate({ tools: { remove: { validate: inputSchema } } })

const answer = (tab, choice, details, path = 'a.txt') =>
  act(async () => {
    const approval = tab.chat.store.list().findLast(({ args }) => args.path === path)
    void tab.chat.store.decide(approval, choice, details)
  })

describe('with no confirmUrl', () => {
  it('claims nothing on Stop, and "did not run" once the next request has told the gate', async () => {
    const backend = createBackend({ gate: testGate() })
    const tab = await waitingTab(backend)
    await act(() => tab.chat.stop())
    expect(claimIn(tab)).toBe('ended-here')
    expect(JSON.stringify(tab.stored())).not.toContain('did not run')
    await tab.say('next')
    await tab.expectFinished()
    await expectClaim(tab, 'not-run')
    await expectClaim(openTab(backend, { messages: tab.stored() }), 'not-run')
    expect(backend.lastPrompt()).toContain('did not run')
    expect(backend.executed).toEqual([])
  })

  it('reads Allowed in both tabs and in the history, after Allow in one and "thanks" in the other', async () => {
    const backend = createBackend({ gate: testGate() })
    const one = await waitingTab(backend)
    const two = openTab(backend, { messages: one.stored() })
    await one.click('a.txt', 'allow_once')
    await one.expectFinished()
    await two.say('thanks')
    await two.expectFinished()
    for (const tab of [one, two]) await expectClaim(tab, 'done')
    await waitFor(() =>
      expect(toolPart(two.stored())).toMatchObject({
        state: 'output-available',
        output: 'Removed a.txt',
      }),
    )
    await two.say('and again')
    await two.expectFinished()
    expect(backend.lastPrompt()).not.toMatch(/did not run|toolConfirm/)
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('says "may have run" in a second tab, after an Allow and a restart', async () => {
    const before = createBackend({ gate: testGate() })
    const after = createBackend({ gate: testGate() })
    const one = await waitingTab(before)
    const two = openTab(after, { messages: one.stored() })
    await one.click('a.txt', 'allow_once')
    await one.expectFinished()
    await two.click('a.txt', 'deny_once')
    await two.expectFinished()
    await expectClaim(two, 'may-have-run')
    await waitFor(() => expect(toolPart(two.stored()).state).toBe('output-error'))
    expect(after.lastPrompt()).toContain('not known')
    expect([before.executed, after.executed]).toEqual([['a.txt'], []])
  })

  it('shows what ran in a tab that answers after another has edited', async () => {
    const backend = createBackend({ gate: editable() })
    const one = await waitingTab(backend)
    const two = openTab(backend, { messages: one.stored() })
    await answer(one, 'allow_once', { editedArgs: { path: 'b.txt' } })
    await one.expectFinished()
    await two.click('a.txt', 'allow_once')
    await two.expectFinished()
    for (const tab of [one, two]) {
      expect(tab.chat.store.list()).toMatchObject([
        { status: 'allowed', editedArgs: { path: 'b.txt' } },
      ])
      expect(tab.stored()[1].parts.filter(({ toolCallId }) => toolCallId)).toMatchObject([
        { input: { path: 'b.txt' }, output: 'Removed b.txt' },
      ])
    }
    expect(backend.lastPrompt()).not.toContain('a.txt')
    expect(backend.executed).toEqual(['b.txt'])
  })

  it('gives the cause of a refused edit, and lets no new rule answer that call', async () => {
    const gate = editable()
    const backend = createBackend({ gate, steps: [[call('a.txt'), call('b.txt', 'call_1')]] })
    const tab = await waitingTab(backend)
    await answer(tab, 'allow_once', { editedArgs: { path: 7 } })
    await tab.click('b.txt', 'allow_session')
    await waitFor(() => expect(tab.chat.store.list()[0].error).toBeDefined())
    const [refused] = tab.chat.store.list()
    expect(refused).toMatchObject({
      refused: true,
      retryable: false,
      error: expect.stringMatching(/not valid/),
    })
    expect(document.body).not.toHaveTextContent(/may have run|try again/i)
    expect(tab.chat.error).toBeUndefined()
    expect(backend.model.doStreamCalls).toHaveLength(1)
    expect(backend.executed).toEqual(['b.txt'])
    await answer(tab, 'allow_once', { editedArgs: { path: 'c.txt' } })
    await tab.expectFinished()
    expect(tab.stored()[1].parts.filter(({ toolCallId }) => toolCallId)).toHaveLength(2)
    expect(backend.executed).toEqual(['b.txt', 'c.txt'])
  })

  it("does not run the original of an edit, though another chat's rule had allowed it", async () => {
    const backend = createBackend({ gate: editable() })
    const one = await waitingTab(backend)
    const other = await waitingTab(backend, { id: 'other' })
    await other.click('a.txt', 'allow_always')
    await other.expectFinished()
    await answer(one, 'allow_once', { editedArgs: { path: 'b.txt' } })
    await expectClaim(one, 'not-run')
    expect(backend.executed).toEqual(['a.txt'])
  })

  it("leaves an open edit waiting at the gate, when another chat's rule would allow it", async () => {
    const backend = createBackend({ gate: editable() })
    const store = createConfirmationStore()
    const one = await waitingTab(backend, { store })
    const [edited] = store.list()
    act(() => store.drafts.set(edited, { editing: true }))
    const other = await waitingTab(backend, { id: 'other', store })
    await other.click('a.txt', 'allow_always')
    await other.expectFinished()
    await act(
      async () => void store.decide(edited, 'allow_once', { editedArgs: { path: 'b.txt' } }),
    )
    await one.expectFinished()
    expect(backend.executed).toEqual(['a.txt', 'b.txt'])
  })

  it('resumes after one expiry, and rests at the second', async () => {
    const wait = takeClock()
    const backend = createBackend({ gate: testGate(), steps: forEver })
    const tab = await waitingTab(backend)
    await wait(HOUR)
    await waitFor(() =>
      expect(tab.chat.store.list().map(({ status }) => status)).toEqual(['expired', 'pending']),
    )
    for (const _ of [1, 2, 3]) await wait(HOUR)
    expect(tab.chat.store.list().map(({ status }) => status)).toEqual(['expired', 'expired'])
    expect(backend.model.doStreamCalls).toHaveLength(2)
  })

  it('comes to rest with no gate, Always allow and a model that always calls one tool', async () => {
    const backend = createBackend({ steps: forEver })
    const tab = await waitingTab(backend, { store: createConfirmationStore({ maxAutoAnswers: 3 }) })
    await tab.click('a.txt', 'allow_session')
    await waitFor(() => expect(tab.chat.store.list()[4]?.status).toBe('pending'))
    await expectIdle(tab)
    expect(backend.executed).toHaveLength(4)
  })
})

describe.each(['an unchanged backend', 'the gate'])('on %s', (kind) => {
  const gated = kind === 'the gate'
  const backendWith = (settings = {}) => createBackend({ gate: gated && testGate(), ...settings })
  const notRun = /did not run|cancelled/i

  it('never says "did not run" after a reload while the allowed tool runs', async () => {
    const { promise, resolve } = Promise.withResolvers()
    const backend = backendWith({ execute: () => promise })
    const tab = await waitingTab(backend)
    const saved = tab.stored()
    await tab.click('a.txt', 'allow_once')
    await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
    const reloaded = openTab(backend, { messages: saved })
    await reloaded.say('next')
    await reloaded.expectFinished()
    await expectClaim(reloaded, gated ? 'allowed' : 'ended-here')
    expect(backend.lastPrompt()).not.toContain('did not run')
    resolve()
    await tab.expectFinished()
    await reloaded.say('and now')
    await reloaded.expectFinished()
    await expectClaim(reloaded, gated ? 'done' : 'ended-here')
  })

  it('keeps what it knows when an older history is loaded after Allow', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    const older = tab.stored()
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    act(() => void tab.chat.setMessages(older))
    await tab.say('next')
    await tab.expectFinished()
    expect(claimIn(tab)).toBe('done')
    expect(backend.lastPrompt()).not.toMatch(notRun)
    await expectClaim(openTab(backend, { messages: tab.stored() }), 'done')
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('has one state for a call under two message ids', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    const [asked, waiting] = tab.stored()
    const twice = openTab(backend, { messages: [asked, waiting, { ...waiting, id: 'copy' }] })
    await twice.expectStatus('a.txt', 'pending')
    expect(twice.chat.store.list()).toHaveLength(1)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    const restored = openTab(backend, {
      messages: [asked, waiting, { ...tab.stored()[1], id: 'copy' }],
    })
    await restored.say('next')
    await restored.expectFinished()
    expect(restored.chat.store.list().map(({ status }) => status)).toEqual(['allowed', 'allowed'])
    expect(backend.lastPrompt()).not.toMatch(notRun)
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('does not give the model a partial value as the result, after Stop between two yields', async () => {
    const { promise, resolve } = Promise.withResolvers()
    async function* execute() {
      yield 'half of it'
      await promise
      yield 'all of it'
    }
    const backend = backendWith({
      tools: { remove: tool({ inputSchema, execute, needsApproval: true }) },
    })
    const tab = await waitingTab(backend)
    await tab.click('a.txt', 'allow_once')
    await waitFor(() => expect(toolPart(tab.stored()).output).toBe('half of it'))
    await act(() => tab.chat.stop())
    await tab.say('next')
    await tab.expectFinished()
    resolve()
    expect(backend.lastPrompt()).toMatch(/may have run|not known/)
    expect(backend.lastPrompt()).not.toContain('half of it')
    expect(claimIn(tab)).toBe('allowed')
  })

  it('reads a 403 as a refusal, once, unless the SDK hides the status', async () => {
    const backend = backendWith()
    const tab = await waitingTab(backend)
    backend.faults.push(() => Response.json({ error: 'This chat is locked.' }, { status: 403 }))
    await tab.click('a.txt', 'allow_once')
    await tab.expectFailure('a.txt')
    const showsStatus = sdk === 'newest'
    expect(tab.card('a.txt').textContent.split('locked')).toHaveLength(showsStatus ? 2 : 1)
    expect(tab.card('a.txt').textContent.includes('may have run')).toBe(!showsStatus)
    await waitFor(() => expect(tab.chat.status).toBe(showsStatus ? 'ready' : 'error'))
    await act(() => tab.chat.stop())
    expect(claimIn(tab)).toBe(showsStatus ? 'ended-here' : 'may-have-run')
    expect(backend.executed).toEqual([])
  })

  it('records a tool that throws as failed', async () => {
    const tab = await waitingTab(
      backendWith({ execute: () => Promise.reject(new Error('Disk full')) }),
    )
    await tab.click('a.txt', 'allow_once')
    await expectClaim(tab, 'failed')
  })
})

describe('with confirmUrl', () => {
  async function connected(settings = {}) {
    const gate = testGate()
    const backend = createBackend({ gate, ...settings })
    const tab = await waitingTab(backend, { settings: backend.endpoint })
    const { approvalId } = tab.chat.store.list()[0]
    return { gate, backend, tab, key: { user: 'user', session: 'chat', approvalId } }
  }

  it.each([
    ['Stop', ({ chat }) => chat.stop()],
    [
      'an edited message',
      ({ chat }) => chat.sendMessage({ text: 'other', messageId: chat.messages[0].id }),
    ],
    ['regenerate', ({ chat }) => chat.regenerate()],
    ['regenerate on the unwrapped chat', ({ raw }) => raw.regenerate()],
  ])(
    'cancels at the gate on %s, so that a reloaded tab cannot allow the call',
    async (_name, drop) => {
      const { gate, backend, tab, key } = await connected()
      const saved = tab.stored()
      // Only the gate's own route may do it.
      backend.faults.push(() => new Promise(() => {}))
      await act(async () => void drop(tab))
      await waitFor(async () => expect((await gate.getApproval(key)).status).toBe('cancelled'))
      backend.faults.length = 0
      const reloaded = openTab(backend, { messages: saved })
      await reloaded.click('a.txt', 'allow_once')
      await expectClaim(reloaded, 'not-run')
      expect(backend.executed).toEqual([])
    },
  )

  it('confirms Stop on the card and in the history, and the next turn works', async () => {
    const { backend, tab } = await connected()
    await act(() => tab.chat.stop())
    await expectClaim(tab, 'not-run')
    await waitFor(() => expect(toolPart(tab.stored()).errorText).toContain('did not run'))
    await tab.say('go')
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('starts nothing after Stop, though a rule allows it and the route goes on', async () => {
    const { promise, resolve } = Promise.withResolvers()
    const steps = ['a.txt', 'b.txt', 'c.txt'].map((path) => [call(path)])
    const { backend, tab } = await connected({ steps, execute: () => promise })
    await tab.click('a.txt', 'allow_session')
    await waitFor(() => expect(backend.executed).toEqual(['a.txt']))
    await act(() => tab.chat.stop())
    await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
    await expectClaim(tab, 'allowed')
    resolve()
    await backend.idle()
    expect(backend.executed).toEqual(['a.txt'])
    await refocus()
    await expectClaim(tab, 'done')
  })

  it.each([
    ['allow_once', 'done', ['a.txt']],
    ['deny_once', 'not-run', []],
  ])('learns of %s in another tab, and sends nothing', async (choice, claim, executed) => {
    const wait = takeClock()
    const { backend, tab } = await connected()
    const other = openTab(backend, { messages: tab.stored() })
    await other.click('a.txt', choice)
    await other.expectFinished()
    await wait(3000)
    await expectClaim(tab, claim)
    const asked = backend.endpoint.requests.length
    await wait(60_000)
    expect(backend.endpoint.requests).toHaveLength(asked)
    expect(backend.bodies).toHaveLength(2)
    expect(backend.executed).toEqual(executed)
  })

  it('goes on when the call is allowed at the gate itself', async () => {
    const { gate, backend, tab, key } = await connected()
    await gate.resolve({ ...key, decision: 'allow_once' })
    await refocus()
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })

  it("leaves the original's call waiting after a message in a forked chat", async () => {
    const { backend, tab } = await connected()
    const fork = openTab(backend, {
      id: 'chat-2',
      messages: tab.stored(),
      settings: backend.endpoint,
    })
    await fork.say('next')
    await fork.expectFinished()
    expect(backend.endpoint.requests).not.toContain('DELETE runs')
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  })

  it.each([
    ['some-session', false],
    ['some-session', true],
    ['shop:chat', true],
  ])('stops a call of the session %s, restored %s', async (session, isRestored) => {
    const { backend, tab } = await connected({ who: { session } })
    const stopper = isRestored
      ? openTab(backend, { messages: tab.stored(), settings: backend.endpoint })
      : tab
    await stopper.expectStatus('a.txt', 'pending')
    await act(async () => {})
    await act(() => stopper.chat.stop())
    await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
    await expectClaim(stopper, 'not-run')
  })

  it('says "Revoked" after a reload', async () => {
    const { gate, backend, tab } = await connected()
    await tab.click('a.txt', 'allow_session')
    await tab.expectFinished()
    await gate.revokeRule({ user: 'user', ruleId: tab.chat.store.list()[0].rule.id })
    const reloaded = openTab(backend, { messages: tab.stored(), settings: backend.endpoint })
    await waitFor(() => expect(reloaded.card('a.txt')).toHaveTextContent('Revoked'))
  })

  it('follows a history that is replaced from outside, and sends nothing', async () => {
    const { backend, tab } = await connected()
    const other = openTab(backend, { messages: tab.stored() })
    await other.click('a.txt', 'allow_once')
    await other.expectFinished()
    await other.say('go')
    await other.expectStatus('a.txt', 'pending')
    act(() => void tab.chat.setMessages(other.stored()))
    expect(tab.chat.store.list().map(({ status }) => status)).toEqual(['allowed', 'pending'])
    await refocus()
    expect(backend.endpoint.requests).not.toContain('DELETE runs')
    expect(backend.bodies).toHaveLength(3)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt', 'a.txt'])
  })

  it("leaves a call to the person, when another chat's rule has allowed it", async () => {
    const { backend, tab } = await connected()
    const other = await waitingTab(backend, { id: 'other' })
    await other.click('a.txt', 'allow_always')
    await other.expectFinished()
    await refocus()
    await tab.click('a.txt', 'deny_once')
    await expectClaim(tab, 'not-run')
    expect(backend.executed).toEqual(['a.txt'])
  })
})

it.each([
  ['on the page', () => undefined],
  ['on the server', guideKeeper],
])(
  'leaves a regenerated call waiting when the stopped request comes late, with the history %s',
  async (_name, keeper) => {
    const gate = testGate()
    const backend = createBackend({ gate, keeper: keeper() })
    let sendLate
    backend.faults.push((send) => ((sendLate = send), new Promise(() => {})))
    const tab = openTab(backend, { settings: backend.endpoint })
    await tab.say('go')
    await waitFor(() => expect(sendLate).toBeDefined())
    await act(() => tab.chat.regenerate())
    await tab.expectStatus('a.txt', 'pending')
    await (await sendLate()).text()
    expect(await gate.listWaiting({ user: 'user', session: 'chat' })).toHaveLength(1)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFinished()
    expect(backend.executed).toEqual(['a.txt'])
  },
)

it('takes an edit that the app makes with setMessages, after a regenerate', async () => {
  const backend = createBackend({ gate: testGate(), keeper: guideKeeper() })
  const tab = openTab(backend, { settings: backend.endpoint })
  await act(() => tab.chat.sendMessage({ text: 'hello' }))
  await act(() => tab.chat.regenerate())
  await act(async () =>
    tab.chat.setMessages(([first]) => [{ ...first, parts: [{ type: 'text', text: 'go' }] }]),
  )
  await act(() => tab.chat.regenerate())
  expect(tab.chat.error).toBeUndefined()
  await tab.expectStatus('a.txt', 'pending')
})

it("keeps a message's files, metadata and id when it names the turn", async () => {
  const backend = createBackend({ gate: testGate() })
  const tab = openTab(backend, { settings: backend.endpoint })
  const file = { type: 'file', mediaType: 'text/plain', filename: 'a.txt' }
  const list = [new File(['A'], file.filename, { type: file.mediaType })]
  // jsdom cannot make a `FileList`.
  vi.stubGlobal('FileList', Set)
  onTestFinished(() => vi.unstubAllGlobals())
  const metadata = { mood: 'calm' }
  await act(() => tab.chat.sendMessage({ text: 'hello', files: new Set(list), metadata }))
  const [first] = backend.bodies[0].messages
  expect(first).toMatchObject({ role: 'user', metadata, parts: [file, { text: 'hello' }] })
  await act(() => tab.chat.sendMessage({ text: 'hi', messageId: first.id }))
  const tag = { toolConfirmV1: { session: 'chat', askedAt: expect.any(Number) } }
  expect(backend.bodies[1].messages).toMatchObject([
    { parts: [{ text: 'hi', providerMetadata: tag }] },
  ])
  expect(backend.bodies[1].messages[0].id).toBe(first.id)
  await tab.expectFinished()
})

describe('a slow model whose call needs no answer', () => {
  async function start({ opening = THINKING, withUrl = true, ...settings } = {}) {
    const gate = testGate({ tools: { remove: { mode: 'allow' } } })
    const backend = createBackend({ gate, ...settings })
    const network = { isDown: false }
    const fetch = (url, init) =>
      network.isDown
        ? Promise.reject(new TypeError('Failed to fetch'))
        : backend.endpoint.fetch(url, init)
    const tab = openTab(backend, { settings: withUrl ? { ...backend.endpoint, fetch } : {} })
    const release = stall(backend, opening)
    await tab.say('go')
    await waitFor(() => expect(backend.model.doStreamCalls).toHaveLength(1))
    await waitFor(() =>
      expect(document.body.textContent.includes('One moment.')).toBe(opening.length > 0),
    )
    const goOn = () => act(async () => (release(), backend.idle()))
    return { backend, tab, network, goOn }
  }

  it.each([
    ['in mid-reply', {}],
    ['with no confirmUrl', { withUrl: false }],
    ['before its first word', { opening: [] }],
  ])('starts nothing after "never mind" %s, and the order holds', async (_name, settings) => {
    const keeper = guideKeeper()
    const { backend, tab, goOn } = await start({ keeper, ...settings })
    await tab.say('never mind')
    await tab.expectFinished()
    await goOn()
    expect(backend.executed).toEqual([])
    expect(keeper.stored.map(({ role }) => role)).toEqual([
      'user',
      'assistant',
      'user',
      'assistant',
    ])
    expect(JSON.stringify(keeper.stored[1])).toContain('a.txt')
    expect(JSON.stringify(tab.stored())).not.toContain('a.txt')
  })

  it.each([
    ['call', THINKING],
    ['chunk, in a route that passes no signal', []],
  ])('starts nothing after a Stop that comes before its first %s', async (_name, opening) => {
    const { backend, tab, goOn } = await start({ opening })
    await act(() => tab.chat.stop())
    await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
    await goOn()
    expect(backend.executed).toEqual([])
    await act(() => tab.chat.regenerate())
    expect(backend.executed).toEqual(['a.txt'])
    expect(backend.lastPrompt()).not.toContain('askedAt')
  })

  it('lets a regenerate run, where the route answers it from its own copy of the message', async () => {
    let first
    const keeper = { take: ({ messages }) => ({ messages: (first ??= messages) }) }
    const { backend, tab, goOn } = await start({ opening: [], keeper })
    await act(() => tab.chat.stop())
    await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
    await goOn()
    await act(() => tab.chat.regenerate())
    expect(backend.executed).toEqual(['a.txt'])
  })

  it('says that a call did not run, after Stop while its arguments stream', async () => {
    const opening = [
      { type: 'tool-input-start', id: 'call_0', toolName: 'remove' },
      { type: 'tool-input-delta', id: 'call_0', delta: '{"path":"a.t' },
    ]
    const { backend, tab, goOn } = await start({ opening: [...THINKING, ...opening] })
    await waitFor(() => expect(toolPart(tab.stored())?.input).toEqual({ path: 'a.t' }))
    await act(() => tab.chat.stop())
    await waitFor(() => expect(toolPart(tab.stored()).errorText).toContain('did not run'))
    await goOn()
    await tab.say('next')
    await tab.expectFinished()
    expect(backend.lastPrompt()).not.toContain('may have run')
    expect(backend.executed).toEqual([])
  })

  it.each([[THINKING], [[]]])(
    'says that a Stop is unconfirmed while offline, and then shows what ran: %#',
    async (opening) => {
      const { backend, tab, network, goOn } = await start({ opening })
      network.isDown = true
      await act(() => tab.chat.stop())
      await waitFor(() => expect(tab.chat.store.stops.isInDoubt()).toBe(true))
      await goOn()
      expect(backend.executed).toEqual(['a.txt'])
      network.isDown = false
      act(() => fire('online'))
      await waitFor(() =>
        expect(tab.chat.store.list()).toMatchObject([{ toolName: 'remove', execution: 'done' }]),
      )
      expect(tab.chat.store.stops.isInDoubt()).toBe(false)
      await tab.say('next')
      await tab.expectFinished()
      expect(backend.lastPrompt()).toContain('already ran')
      expect(backend.executed).toEqual(['a.txt'])
    },
  )

  it('stops at the gate after the stream has broken', async () => {
    const backend = createBackend({ gate: testGate({ tools: { remove: { mode: 'allow' } } }) })
    backend.faults.push(cutBefore('text-start'))
    const tab = openTab(backend, { settings: backend.endpoint })
    await tab.say('go')
    await waitFor(() => expect(tab.chat.status).toBe('error'))
    await act(() => tab.chat.stop())
    await waitFor(() => expect(backend.endpoint.requests).toContain('DELETE runs'))
  })

  it.runIf(sdk === 'newest')('goes on in a chat with a queue', async () => {
    const backend = createBackend({ gate: testGate({ tools: { remove: { mode: 'allow' } } }) })
    const tab = openTab(backend, { experimental_queue: true, settings: { queue: true } })
    const release = stall(backend)
    await tab.say('go')
    await waitFor(() => expect(tab.chat.status).toBe('streaming'))
    await tab.say('next')
    release()
    await waitFor(() => expect(tab.chat.messages).toHaveLength(4))
    expect(backend.executed).toEqual(['a.txt'])
  })
})

it("keeps a tool's error from a second tab, where the route masks it", async () => {
  const backend = createBackend({
    gate: testGate(),
    execute: () => Promise.reject(new Error('postgres://app:hunter2@db')),
    reply: (result) => result.toUIMessageStreamResponse({ onError: () => 'Masked' }),
  })
  const one = await waitingTab(backend)
  const two = openTab(backend, { messages: one.stored() })
  await one.click('a.txt', 'allow_once')
  await one.expectFinished()
  await two.say('next')
  await two.expectFinished()
  await expectClaim(two, 'failed')
  expect(JSON.stringify([one.stored(), two.stored()])).not.toContain('hunter2')
  expect(backend.executed).toEqual(['a.txt'])
})
