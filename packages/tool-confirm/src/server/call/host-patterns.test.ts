import { expect, test } from 'vitest'
import { ANA, setup } from '../../../test/server/harness.ts'
import { createGate, type GateOptions, memoryStore, type ToolPolicy } from '../index.ts'

const terminal: ToolPolicy = {
  allow: ['git status', 'npm run *'],
  ask: ['npm run deploy', 'git log -p'],
  deny: ['git push *'],
  validate: () => true,
}
const tools = { terminal }
const lenient: GateOptions = {
  tools: { terminal: { ...terminal, mode: 'allow' } },
  review: () => ({ effect: 'allow' }),
}

test('an allow pattern runs a call, and the card and the log name it', async () => {
  const { gate, open, ran, trail } = setup({ tools })
  const { call, frames } = open()
  const { key, result } = await call({ command: 'npm run lint' })
  await result
  const named = { status: 'allowed', by: 'policy', pattern: 'npm run *' }
  expect([frames[1], (await trail())[1], await gate.getApproval(key)]).toMatchObject([
    named,
    named,
    named,
  ])
  expect((await call({ command: 'git status && rm a' })).asks).toBe(true)
  expect(ran).toHaveLength(1)
})

test('a deny pattern beats every allow, and is named', async () => {
  const { open, ran, trail } = setup(lenient)
  const { call, frames } = open({ confirm: false })
  const { result } = await call({ command: 'git status && git push origin main' })
  expect(await result).toEqual({
    status: 'denied',
    message: expect.stringContaining('"git push *"'),
    why: expect.objectContaining({ values: { pattern: 'git push *' } }),
  })
  const named = { status: 'denied', by: 'policy', pattern: 'git push *' }
  expect([frames[1], (await trail())[1]]).toMatchObject([named, named])
  expect(ran).toEqual([])
})

test.each([
  ['npm run deploy', { pattern: 'npm run deploy', always_asks: 'policy' }],
  ['git -C web push', { pattern: 'git push *', always_asks: 'policy' }],
  ['git $ACTION', { always_asks: 'expansion' }],
])('%s asks under allow mode, confirm: false and a review that allows', async (command, why) => {
  const { open, ran, trail } = setup(lenient)
  const { start, answer, result } = await open({ confirm: false }).call({ command })
  expect(start).toMatchObject({ awaiting_confirmation: true, ...why })
  expect((await trail())[0]!.pattern).toBe(start.pattern)
  expect([(await answer('allow_session')).resolved, ran]).toEqual([false, []])
  await answer('allow').then(() => result)
  expect(ran).toEqual([{ command }])
})

test('no rule answers a call that matches an ask pattern', async () => {
  const { gate, open, ran } = setup({ tools })
  const { call, answered } = open()
  const before = await call({ command: 'git log -p' })
  await answered('allow_session', { command: 'git log' })
  expect(await gate.getApproval(before.key)).toMatchObject({
    status: 'pending',
    alwaysAsks: 'policy',
  })
  expect([(await call({ command: 'git log -p' })).asks, ran.length]).toEqual([true, 1])
})

test('an allow pattern yields to a block, a review and a second person', async () => {
  const status = { command: 'git status' }
  const strict: GateOptions[] = [
    { tools, review: () => ({ effect: 'ask' }) },
    { tools: { terminal: { ...terminal, mode: 'always-ask' } } },
    { tools: { terminal: { ...terminal, approvers: ['ops'] } } },
  ]
  for (const options of strict) {
    const { open, ran } = setup(options)
    expect([(await open().call(status)).asks, ran]).toEqual([true, []])
  }
  const { open, ran } = setup({ tools })
  await open().answered('deny_session')
  expect([(await (await open().call(status)).result).status, ran]).toEqual(['denied', []])
})

test('an edit into a deny pattern is refused, even if a laxer gate took it', async () => {
  const store = memoryStore()
  const { open, ran } = setup({ store, tools })
  const { key, answer, result } = await open().call()
  const editedArgs = { command: 'git push' }
  expect((await answer('allow', { editedArgs })).error).toContain('"git push *"')
  const lax = setup({ store, tools: { terminal: { validate: () => true } } }).gate
  await lax.resolve({ ...key, decision: 'allow', editedArgs })
  expect([(await result).status, ran]).toEqual(['denied', []])
})

test("what no person allowed is checked against the consuming gate's patterns", async () => {
  const store = memoryStore()
  const { gate, execute, ran } = setup({ store, tools })
  const lax = setup({ store }).gate.openRun({ ...ANA, confirm: false })
  for (const command of ['git push', 'npm run deploy', 'ls']) {
    const call = { toolName: 'terminal', args: { command } }
    await gate.openRun(ANA).consume({ ...(await lax.request(call)), ...call }, execute)
  }
  expect(ran).toEqual([{ command: 'ls' }])
})

test('a deny pattern that cannot apply asks, even under allow mode', async () => {
  const { open, ran } = setup({
    tools: { send_email: { mode: 'allow', deny: ['*@evil.example'] } },
  })
  const { start } = await open().call({ to: 'a@evil.example' }, 'send_email')
  expect([start.awaiting_confirmation, start.pattern, ran]).toEqual([true, '*@evil.example', []])
})

test('patterns on arguments decide a mail, and the card and the log name them', async () => {
  const patterns = { allow: [{ to: '*@corp.example' }], deny: [{ to: '*@rival.example' }] }
  const { open, ran, trail } = setup({ tools: { send_email: patterns } })
  const { call, frames } = open()
  for (const to of ['a@corp.example', 'b@rival.example'])
    await (
      await call({ to }, 'send_email')
    ).result
  const { start } = await call({ to: 'Bo <b@rival.example>' }, 'send_email')
  const named = [
    { status: 'allowed', pattern: 'to: *@corp.example' },
    { status: 'denied', pattern: 'to: *@rival.example' },
  ]
  expect(frames.filter(({ type }) => type === 'tool_decision')).toMatchObject(named)
  expect((await trail()).filter(({ type }) => type === 'decided')).toMatchObject(named)
  expect(start).toMatchObject({ awaiting_confirmation: true, pattern: 'to: *@rival.example' })
  expect(ran).toEqual([{ to: 'a@corp.example' }])
})

test('a call may lack a denied argument only if its schema lists that', async () => {
  const store = memoryStore()
  const options: GateOptions = {
    store,
    tools: { push: { mode: 'allow', deny: [{ force: true }] } },
  }
  const { gate, execute, ran } = setup(options)
  const call = { toolName: 'push', args: { branch: 'a' } }
  const declaration = { inputSchema: { properties: { branch: {}, force: {} } } }
  expect((await gate.openRun(ANA).request(call)).status).toBe('pending')
  const { approvalId } = await gate.openRun(ANA).request({ ...call, declaration })
  await setup(options)
    .gate.openRun(ANA)
    .consume({ approvalId, ...call }, execute)
  expect(ran).toEqual([call.args])
})

test('path patterns decide a write', async () => {
  const { open, ran } = setup({ tools: { write_file: { allow: ['src/**'], deny: ['**/.env'] } } })
  const ends: string[] = []
  for (const path of ['src/a.ts', 'src/.env', 'src/../b.ts']) {
    const { asks, result } = await open().call({ path }, 'write_file')
    ends.push(asks ? 'asks' : (await result).status)
  }
  expect([ends, ran]).toEqual([['done', 'denied', 'asks'], [{ path: 'src/a.ts' }]])
})

test('a key that ends in * names many tools, and the closest key wins', async () => {
  const { gate, open, ran } = setup({
    tools: {
      'mcp__*': { mode: 'deny' },
      'mcp__github__*': { mode: 'allow' },
      mcp__github__merge: { mode: 'always-ask' },
      guarded: { mode: 'allow', deny: ['rm *'] },
    },
  })
  const names = ['mcp__db__drop', 'mcp__github__list', 'mcp__github__merge', 'guarded', 'other']
  expect(names.map((name) => gate.modeOf(name))).toEqual([
    'deny',
    'allow',
    'always-ask',
    'ask',
    'ask',
  ])
  for (const name of names.slice(0, 2)) await (await open().call({ name }, name)).result
  expect(ran).toEqual([{ name: 'mcp__github__list' }])
})

test('a pattern written as a tool name throws with its right spelling, as does a malformed list', () => {
  expect(() => createGate({ tools: { 'Bash(rm:*)': { mode: 'deny' } } })).toThrow("deny: ['rm *']")
  for (const deny of ['rm *', [' '], [1]]) {
    expect(() => createGate({ tools: { terminal: { deny } } } as never)).toThrow('terminal, deny')
  }
})

test('a waiting card gets what the button covers part by part, or why there is none', async () => {
  const { call } = setup().open()
  const { start } = await call({ command: 'git log | head' })
  expect(start.choices?.[1]?.parts).toEqual([
    { kind: 'command', text: 'git log' },
    { kind: 'read-only' },
  ])
  expect(start).not.toHaveProperty('always_asks')
  expect((await call({ command: 'ls $HOME' })).start.always_asks).toBe('expansion')
})
