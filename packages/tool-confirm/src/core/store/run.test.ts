import { expect, it } from 'vitest'
import { openStore, ref, request } from '../../../test/store-helpers.ts'
import { agUiAdapter } from '../../adapters/ag-ui/index.ts'
import { langGraphAdapter } from '../../adapters/langgraph/index.ts'
import { useStreamApprovals } from '../../adapters/langgraph/react/index.ts'
import { mcpAdapter } from '../../adapters/mcp/index.ts'
import { sseAdapter, useSseChat } from '../../adapters/sse/index.ts'
import { useApprovalSync } from '../../query/use-approval-sync.ts'
import { createConfirmationStore } from './create-store.ts'

const REF = { scope: 'turn', approvalId: 'a' }

function setup(options = { session: 'chat' }) {
  const store = createConfirmationStore()
  const run = store.openRun({ scope: REF.scope, ...options })
  function ask(command, more = {}) {
    void run.ask(
      [{ approvalId: 'a', toolName: 'terminal', args: { command }, ...more }],
      async () => {},
    )
    return store.get(REF)
  }
  return { run, ask }
}

it('applies every outcome that overtakes its request, in order', () => {
  const { run, ask } = setup()
  run.settle({ approvalId: 'a', status: 'allowed', by: 'policy' })
  run.settle({ approvalId: 'a', status: 'allowed', execution: 'done' })
  const outcome = { status: 'cancelled', confirmed: false }
  expect(ask('ls', { outcome })).toMatchObject({
    status: 'allowed',
    by: 'policy',
    execution: 'done',
  })
})

it('says what its own Always allow covers, part by part', () => {
  const { choices } = setup().ask('git log | head')
  expect(choices.find(({ id }) => id === 'allow_session')?.parts).toEqual([
    { kind: 'command', text: 'git log' },
    { kind: 'read-only' },
  ])
})

it('says why it offers no Always allow, if the call is the reason', () => {
  expect(setup().ask('ls $A').alwaysAsks).toBe('expansion')
  expect(setup({ session: undefined }).ask('ls $A').alwaysAsks).toBeUndefined()
  const choices = [{ id: 'yes', effect: 'allow' }]
  expect(setup().ask('ls $A', { choices }).alwaysAsks).toBeUndefined()
  expect(setup().ask('ls', { choices, alwaysAsks: 'policy' }).alwaysAsks).toBe('policy')
})

const gate = { confirmUrl: '/tool-confirm' }
const stream = { interrupts: [], submit() {} }

it.each([
  ['unknown option "maxAutoAnswer"', () => createConfirmationStore({ maxAutoAnswer: 1 })],
  ['user must be of type string', () => createConfirmationStore({ user: 7 })],
  [
    'tools["a"]: unknown option "mode"',
    () => createConfirmationStore({ tools: { a: { mode: 1 } } }),
  ],
  ['reach must be one of', () => createConfirmationStore({ tools: { a: { reach: 'Exact' } } })],
  ['unknown option "sessionId"', () => setup({ sessionId: 'chat' })],
  ['scope must be of type string', () => setup({ scope: undefined })],
  ['unknown option "header"', (run) => sseAdapter(run, { ...gate, header: {} })],
  ['agent must be of type object', (run) => agUiAdapter(run, {})],
  ['resume must be of type function', (run) => langGraphAdapter(run, { resume: true })],
  ['unknown option "serverName"', (run) => mcpAdapter(run, { serverName: 'files' })],
  ['unknown option "history"', () => useSseChat({ ...gate, url: '/chat', history: '/h' })],
  ['unknown option "stores"', () => useStreamApprovals(stream, { stores: {} })],
  ['store must be of type object', () => useApprovalSync(gate)],
])('names a wrong option: %s', (message, misuse) => {
  expect(() => misuse(setup().run)).toThrow(message)
})

it('reads null as absent in a request and in an outcome', async () => {
  const { store, run, send, calls } = openStore()
  const nulls = { expiresInMs: null, choices: null, server: null, occurrence: null, outcome: null }
  void run.ask([request('a', { ...nulls, toolCallId: 'c' })], send)
  const call = { scope: 'turn', toolCallId: 'c', occurrence: null }
  expect(store.get(call)).toMatchObject({ status: 'pending', expiresAt: undefined })
  const sending = store.decide(ref('a'), 'allow_session')
  const outcome = { approvalId: 'a', status: 'allowed', editedArgs: null, by: null, rule: null }
  calls[0].resolve([outcome])
  await sending
  run.settle(outcome)
  expect(store.get(call)).toMatchObject({ status: 'allowed', by: 'user', editedArgs: undefined })
  expect(store.rules.list()).toHaveLength(1)
})

it('offers the standard choices where a request has an empty list', () => {
  const { store, run, send } = openStore()
  void run.ask([request('a', { choices: [] }), request('b')], send)
  const idsOf = (id) => store.get(ref(id)).choices.map((choice) => choice.id)
  expect(idsOf('a')).toEqual(idsOf('b'))
})
