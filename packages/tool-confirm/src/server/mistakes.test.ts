import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { ANA, LOG, LOG_CALL, setup } from '../../test/server/harness.ts'
import { addAnswers } from './ai-sdk/add-answers.ts'
import { canUseTool } from './claude/index.ts'
import { createGate, memoryStore, verifyReceipt } from './index.ts'

test.each(['hidden', 'tools'])('a run refuses the unknown option %s', (name) => {
  const options = { ...ANA, [name]: ['terminal'] }
  expect(() => createGate().openRun(options)).toThrow(`${name} is not a known name`)
  expect(() => createGate().stream(options, vi.fn())).toThrow(`${name} is not a known name`)
})

test('a list takes the `who` of a route, with its signal', async () => {
  const { gate } = setup()
  const who = { ...ANA, signal: new AbortController().signal }
  await gate.openRun(who).request(LOG_CALL)
  expect(await gate.listWaiting(who)).toHaveLength(1)
  expect(await gate.listRules(who)).toEqual([])
})

test.each<object>([
  { scope: '' },
  { confirm: 'false' },
  { emit: [] },
  { signal: new AbortController() },
  { hide: [/rm/] },
])('a run refuses the mistyped option in %j', (wrong) => {
  const [name] = Object.keys(wrong)
  expect(() => createGate().openRun({ ...ANA, ...wrong })).toThrow(name)
  expect(() => createGate().stream({ ...ANA, ...wrong }, vi.fn())).toThrow(name)
})

test.each<object>([{ needsApproval: true }, { ask: 'yes' }, { remember: 0 }, { signal: 'now' }])(
  'a call with %j is refused by name, however it is made',
  async (wrong) => {
    const { open, execute, ran } = setup()
    const { run } = open({ confirm: false })
    const refused = { status: 'denied', message: expect.stringContaining(Object.keys(wrong)[0]) }
    expect(await run.request({ ...LOG_CALL, ...wrong })).toMatchObject(refused)
    expect(await run.authorize({ ...LOG_CALL, ...wrong })).toMatchObject(refused)
    expect(await run.guard('terminal', execute)(LOG, wrong)).toMatchObject(refused)
    expect(ran).toEqual([])
  },
)

test('every other function names an option that it does not know', async () => {
  const { gate, execute, ran } = setup()
  const run = gate.openRun({ ...ANA, confirm: false })
  const { approvalId } = await run.request(LOG_CALL)
  const wrong = { ...LOG_CALL, approvalId, tenant: 'acme' }
  const key = { ...ANA, ...wrong, scope: run.scope }
  const named = 'tenant is not a known name'
  for (const method of ['getApproval', 'cancel', 'stop', 'revokeRule']) {
    await expect(gate[method](key)).rejects.toThrow(`gate.${method}: ${named}`)
  }
  for (const method of ['listWaiting', 'inbox', 'listRules', 'readAudit']) {
    const query = { user: ANA.user, tenant: 'acme' }
    await expect(gate[method](query)).rejects.toThrow(`gate.${method}: ${named}`)
  }
  await expect(verifyReceipt('any', { ...wrong, signers: [] })).rejects.toThrow(named)
  const message = expect.stringContaining(named)
  expect(await gate.resolve({ ...key, decision: 'deny' })).toMatchObject({ error: message })
  expect(await run.consume(key, execute)).toMatchObject({ message })
  expect(await gate.redeem('any', { ...wrong, signers: [] }, execute)).toMatchObject({ message })
  expect(() => gate.handler({ authenticate: vi.fn(), tenant: 1 } as never)).toThrow(named)
  expect(() => canUseTool(run, { tenant: 1 } as never)).toThrow(named)
  expect(() => gate.stream({ ...ANA, emit: vi.fn() } as never, vi.fn())).toThrow('emit')
  expect(ran).toEqual([])
})

test('a state can be spread into a key, whether it waits or is decided', async () => {
  const { gate } = setup()
  const waiting = await gate.openRun(ANA).request(LOG_CALL)
  await gate.resolve({ ...ANA, ...waiting, decision: 'allow' })
  const decided = await gate.getApproval({ ...ANA, ...waiting })
  expect(await gate.getApproval({ ...ANA, ...decided! })).toMatchObject({ status: 'allowed' })
})

test('what onAsk gets can be spread into an answer, but not with other args', async () => {
  const onAsk = vi.fn()
  const { gate, open, ran } = setup({ onAsk })
  const { result } = await open().call()
  const answer = { ...onAsk.mock.calls[0]![0], decision: 'allow' }
  const misnamed = await gate.resolve({ ...answer, args: { command: 'ls' } })
  expect([misnamed.error, ran]).toEqual([expect.stringContaining('editedArgs'), []])
  expect(await gate.resolve(answer)).toMatchObject({ resolved: true })
  await result
  expect(ran).toEqual([LOG])
})

test.each([
  ['listAllowed', 'user'],
  ['readAudit', 'session'],
  ['readAudit', 'toolName'],
  ['inbox', 'status'],
  ['listRules', 'toolName'],
  ['listWaiting', 'scope'],
])('%s refuses %s, which would pass for a filter', async (method, name) => {
  const listing = createGate()[method]({ user: ANA.user, [name]: 'a' })
  await expect(listing).rejects.toThrow(`${name} is not a known name`)
})

test.each<object>([
  { user: 'ana', sessionId: 'chat-1' },
  { user: 7, session: 'chat-1' },
])('addAnswers does not take %j for a chat with nothing to do', async (who) => {
  await expect(addAnswers(createGate(), who as never, [])).rejects.toThrow('{ user, session }')
})

test('a summarize that rejects is logged, and the call goes on', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const { open, ran } = setup({ summarize: (() => Promise.reject(new Error('late'))) as never })
  await open().answered('allow')
  expect(log).toHaveBeenCalledWith('tool-confirm: summarize failed: late')
  expect(ran).toEqual([LOG])
})

test('Stop needs a scope', async () => {
  await expect(createGate().stop(ANA as never)).rejects.toThrow('scope')
})

test('a store that lacks a method is refused at set-up', () => {
  expect(() => createGate({ store: { ...memoryStore(), stopRun: undefined! } })).toThrow('stopRun')
})

test('guard refuses a policy in place of labels, and a tool with no function', () => {
  const run = createGate().openRun(ANA)
  expect(() => run.guard('terminal', vi.fn(), { mode: 'deny' } as never)).toThrow('mode is not')
  expect(() => run.guard('terminal', undefined as never)).toThrow('must be the function')
})

test('resolve refuses the wire’s name for an edit, and runs nothing', async () => {
  const { open, ran } = setup({ tools: { terminal: { validate: () => true } } })
  const { answer, result } = await open().call()
  const misspelt = await answer('allow', { edited_args: { command: 'ls' } } as never)
  expect([misspelt.error, ran]).toEqual([expect.stringContaining('editedArgs'), []])
  await answer('allow')
  await result
  expect(ran).toEqual([LOG])
})

test.each(['parse', 'safeParse'] as const)('a refusal by Zod’s %s names the field', async (how) => {
  const schema = z.object({ command: z.string('Give text') })
  const { open } = setup({ tools: { terminal: { validate: (args) => schema[how](args) } } })
  const { answer } = await open().call()
  expect((await answer('allow', { editedArgs: { command: 1 } })).error).toBe(
    'The edited arguments are not valid: command: Give text',
  )
})

test('the handler says what to do with one of Node’s own requests', async () => {
  const handle = createGate().handler({ authenticate: () => 'ana' })
  await expect(handle({ url: '/tool-confirm', headers: {} } as never)).rejects.toThrow(
    'getRequestListener',
  )
})
