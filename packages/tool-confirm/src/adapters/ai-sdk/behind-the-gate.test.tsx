import { act, waitFor } from '@testing-library/react'
import { generateKeyPair } from 'jose'
import { expect, it } from 'vitest'
import {
  call,
  createBackend,
  cutBefore,
  lostReply,
  sdk,
  serverError,
  testGate,
} from '../../../test/ai-sdk-backend.ts'
import { openTab, takeClock, waitingTab } from '../../../test/ai-sdk-chat.tsx'
import { createGate } from '../../server/index.ts'

const HOUR = 3_600_000

it.each([
  ['allow_once', 'allow_once', 'allowed', ['a.txt']],
  ['allow_once', 'deny_once', 'allowed', ['a.txt']],
  ['deny_once', 'allow_session', 'denied', []],
])(
  '%s in one tab, then %s in another, reads %s in both',
  async (first, second, status, executed) => {
    const gate = testGate()
    const backend = createBackend({ gate })
    const one = await waitingTab(backend)
    const two = openTab(backend, { messages: one.stored() })
    for (const [tab, choice] of [
      [one, first],
      [two, second],
    ]) {
      await tab.click('a.txt', choice)
      await tab.expectFinished()
      await tab.expectStatus('a.txt', status)
    }
    // Version 6 leaves each tab's own answer in its part, beside the gate's word.
    const [inOne, inTwo] = [one, two]
      .map((tab) => tab.stored()[1].parts[1])
      .map((part) => (sdk === 'ai-6' ? part.callProviderMetadata : part))
    expect(inTwo).toEqual(inOne)
    expect(await gate.listRules({ user: 'user' })).toEqual([])
    expect(backend.executed).toEqual(executed)
  },
)

it.each([
  [
    'before any reply',
    lostReply,
    (tab) => tab.expectFailure('a.txt').then(() => tab.click('a.txt', 'allow_once')),
  ],
  [
    'before the result',
    cutBefore('tool-output-available'),
    (tab) => act(() => tab.chat.sendMessage()),
  ],
])(
  'gives the recorded result to a retry, when the stream dropped %s',
  async (_when, fault, retry) => {
    const backend = createBackend({ gate: testGate() })
    const tab = await waitingTab(backend)
    backend.faults.push(fault)
    await tab.click('a.txt', 'allow_once')
    await waitFor(() => expect(tab.chat.status).toBe('error'))
    await retry(tab)
    await tab.expectFinished()
    expect(tab.stored()[1].parts[1].output).toBe('Removed a.txt')
    expect(backend.executed).toEqual(['a.txt'])
  },
)

it("does not run a call on Deny, though another chat's new rule had allowed it", async () => {
  const backend = createBackend({ gate: testGate() })
  const one = await waitingTab(backend)
  const other = await waitingTab(backend, { id: 'other' })
  await other.click('a.txt', 'allow_always')
  await other.expectFinished()
  await one.click('a.txt', 'deny_once')
  await one.expectFinished()
  await one.expectStatus('a.txt', 'cancelled')
  expect(backend.executed).toEqual(['a.txt'])
})

it('cancels a stopped call at the gate with the next turn, so another tab cannot run it', async () => {
  const backend = createBackend({ gate: testGate() })
  const one = await waitingTab(backend)
  const two = openTab(backend, { messages: one.stored() })
  await one.say('next')
  await one.expectFinished()
  await two.click('a.txt', 'allow_once')
  await two.expectStatus('a.txt', 'cancelled')
  expect(backend.executed).toEqual([])
})

it('tells the model that a call ran, when this tab stopped it too late', async () => {
  const backend = createBackend({ gate: testGate() })
  const one = await waitingTab(backend)
  const two = openTab(backend, { messages: one.stored() })
  await one.click('a.txt', 'allow_once')
  await one.expectFinished()
  await two.say('next')
  await two.expectFinished()
  expect(backend.lastPrompt()).toContain('already ran')
  expect(backend.executed).toEqual(['a.txt'])
})

it.each([[[]], [['b.txt']]])(
  'goes on after a deadline, with %j allowed in time',
  async (allowed) => {
    const wait = takeClock()
    const backend = createBackend({
      gate: testGate(),
      steps: [[call('a.txt'), call('b.txt', 'call_1')]],
    })
    const tab = await waitingTab(backend)
    for (const path of allowed) await tab.click(path, 'allow_once')
    await wait(HOUR)
    await tab.expectFinished()
    // An answer that was only staged reaches the gate after the deadline that both calls share.
    for (const path of ['a.txt', 'b.txt']) await tab.expectStatus(path, 'expired')
    expect(backend.lastPrompt()).toContain('expired')
    expect(backend.bodies).toHaveLength(2)
    expect(backend.executed).toEqual([])
  },
)

it('reports a deadline only once, if the server is down', async () => {
  const wait = takeClock()
  const backend = createBackend({ gate: testGate() })
  const tab = await waitingTab(backend)
  backend.faults.push(serverError)
  await wait(HOUR)
  await waitFor(() => expect(tab.chat.status).toBe('error'))
  await wait(HOUR)
  expect(backend.bodies).toHaveLength(2)
  await tab.say('next')
  await tab.expectFinished()
  await tab.expectStatus('a.txt', 'expired')
})

it('neither a closed chat nor a stale one resumes by itself, and the next turn works', async () => {
  const wait = takeClock()
  const backend = createBackend({ gate: testGate() })
  const tab = await waitingTab(backend)
  tab.unmount()
  await wait(HOUR)
  const restored = openTab(backend, { messages: tab.stored() })
  await restored.expectStatus('a.txt', 'expired')
  expect(backend.bodies).toHaveLength(1)
  await restored.say('next')
  await restored.expectFinished()
  await restored.expectStatus('a.txt', 'expired')
  expect(backend.lastPrompt()).toContain('expired')
})

it.each([
  [false, 'unknown'],
  [true, 'unknown'],
])('after a restart, with an earlier lost allow %s, reads %s', async (lost, status) => {
  const before = createBackend({ gate: testGate() })
  const after = createBackend({ gate: testGate() })
  const tab = await waitingTab(before)
  if (lost) {
    before.faults.push(lostReply)
    await tab.click('a.txt', 'allow_once')
    await tab.expectFailure('a.txt')
  }
  tab.rerender({ transport: after.transport })
  await tab.click('a.txt', 'allow_once')
  await tab.expectFinished()
  await tab.expectStatus('a.txt', status)
  expect(after.executed).toEqual([])
})

it('offers nothing to remember for an always-ask tool', async () => {
  const tab = await waitingTab(
    createBackend({ gate: testGate({ tools: { remove: { mode: 'always-ask' } } }) }),
  )
  expect(tab.chat.store.list()[0].choices.map(({ id }) => id)).toEqual(['allow_once', 'deny_once'])
})

it('marks a denied call that comes again, and refuses the fourth', async () => {
  const backend = createBackend({
    gate: testGate(),
    steps: Array.from({ length: 4 }, () => [call('a.txt')]),
  })
  const tab = await waitingTab(backend)
  for (let asked = 1; asked <= 3; asked++) {
    await waitFor(() => expect(tab.chat.store.list()).toHaveLength(asked))
    await tab.click('a.txt', 'deny_once')
  }
  await tab.expectFinished()
  expect(tab.chat.store.list().map(({ repeat, by }) => [!!repeat, by])).toEqual([
    [false, 'user'],
    [true, 'user'],
    [true, 'user'],
    [false, 'policy'],
  ])
  expect(backend.executed).toEqual([])
})

it.each([
  [
    'what Always allow covers',
    { reach: 'tool' },
    {
      choices: expect.arrayContaining([
        expect.objectContaining({ parts: [{ kind: 'tool', text: 'remove' }] }),
      ]),
    },
  ],
  ['why a call always asks', { mode: 'always-ask' }, { alwaysAsks: 'policy' }],
  ['the pattern that makes a call ask', { mode: 'allow', ask: ['*.txt'] }, { pattern: '*.txt' }],
])('shows %s, live and after a reload', async (_what, remove, shown) => {
  const backend = createBackend({ gate: createGate({ tools: { remove } }) })
  const tab = await waitingTab(backend)
  const reloaded = openTab(backend, { messages: tab.stored() })
  for (const { chat } of [tab, reloaded]) expect(chat.store.list()).toMatchObject([shown])
})

it('passes a field that it does not know from the gate to the card, but no receipt', async () => {
  const gate = testGate({ signingKey: (await generateKeyPair('Ed25519')).privateKey })
  const openRun = (who) => {
    const run = gate.openRun(who)
    const request = run.request.bind(run)
    return Object.assign(run, { request: async (one) => ({ ...(await request(one)), cost: 3 }) })
  }
  const getApproval = async (key) => ({ ...(await gate.getApproval(key)), paid: true })
  const tab = await waitingTab(createBackend({ gate: { ...gate, openRun, getApproval } }))
  await tab.click('a.txt', 'allow_once')
  await tab.expectFinished()
  expect(tab.chat.store.list()).toMatchObject([{ status: 'allowed', cost: 3, paid: true }])
  expect(JSON.stringify(tab.stored())).not.toContain('receipt')
})

it.each([
  ['behind the gate, with no confirmUrl', () => testGate()],
  ['with no gate', () => undefined],
])('a pick with a count answers the rest of its step and later steps, %s', async (_how, gate) => {
  const steps = [[call('b.txt'), call('a.txt', 'call_1')], [call('c.txt')], [call('d.txt')]]
  const backend = createBackend({ gate: gate(), steps })
  const tab = await waitingTab(backend)
  const { store } = tab.chat
  const pick = { reach: { any: ['path'] }, times: 2 }
  await act(async () => void store.decide(store.list().at(-1), 'allow_session', pick))
  await tab.expectStatus('c.txt', 'allowed')
  await tab.expectStatus('d.txt', 'pending')
  expect(tab.card('d.txt')).toHaveTextContent('used up')
  expect(backend.executed.map(String).sort()).toEqual(['a.txt', 'b.txt', 'c.txt'])
})

it('takes a pick after a reload, and its count outlives the next', async () => {
  const gate = testGate()
  const steps = [[call('a.txt')], [call('b.txt')], [call('c.txt')]]
  const backend = createBackend({ gate, steps })
  const reloaded = openTab(backend, { messages: (await waitingTab(backend)).stored() })
  const { store } = reloaded.chat
  const pick = { reach: { any: ['path'] }, times: 1 }
  await act(async () => void store.decide(store.list()[0], 'allow_session', pick))
  await reloaded.expectStatus('c.txt', 'pending')
  const again = openTab(backend, { messages: reloaded.stored() }).chat.store.list()
  expect(again.map(({ rule }) => rule?.times)).toEqual([1, 0, undefined])
  expect(again[2].picks.missed).toMatchObject({ differs: [], times: 0 })
  expect(backend.executed.map(String)).toEqual(['a.txt', 'b.txt'])
})

it('asks again with the cause, when the gate refuses a pick that came in the history', async () => {
  const backend = createBackend({ gate: testGate() })
  const tab = await waitingTab(backend)
  backend.faults.push((_send, body) =>
    backend.post(JSON.parse(JSON.stringify(body).replace('[\\"path\\"]', '[\\"nope\\"]'))),
  )
  const { store } = tab.chat
  await act(
    async () => void store.decide(store.list()[0], 'allow_session', { reach: { any: ['path'] } }),
  )
  await tab.expectFailure('a.txt')
  expect(tab.card('a.txt')).toHaveTextContent('nothing named “nope”')
  expect(backend.executed).toEqual([])
  await tab.click('a.txt', 'allow_once')
  await tab.expectFinished()
  expect(backend.executed).toEqual(['a.txt'])
})
