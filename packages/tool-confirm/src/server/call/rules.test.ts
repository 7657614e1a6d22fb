import { expect, test } from 'vitest'
import { ANA, holdable, LOG, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'

onEveryStore((storage) => {
  test('a session rule stays with its user and session', async () => {
    const { open, ran } = setup({ store: storage()() })
    await open().answered('session_allow')
    const { call, frames } = open()
    await (
      await call()
    ).result
    expect(frames[1]).toMatchObject({ by: 'rule', rule: { covers: 'git log …' } })
    expect((await open({ session: 'chat-2' }).call()).asks).toBe(true)
    expect((await open({ user: 'bo' }).call()).asks).toBe(true)
    expect(ran).toHaveLength(2)
  })

  test('allow_always and the audit log outlive the gate, for that user only', async () => {
    const connect = storage()
    const before = setup({ store: connect() })
    await before.open().answered(' Allow_Forever ')
    const events = await before.trail()
    await before.gate.close()
    const { open, ran, trail } = setup({ store: connect() })
    expect(await trail()).toEqual(events)
    await (
      await open({ session: 'chat-2' }).call()
    ).result
    expect((await open({ user: 'bo' }).call()).asks).toBe(true)
    expect(ran).toEqual([LOG])
  })

  test('a new rule releases the matching calls that wait, and no other', async () => {
    const { gate, open, ran } = setup({ store: storage()() })
    const { call } = open()
    const matching = [await call(), await call({ command: 'git log -3' }), await open().call()]
    const others = [await call({ command: 'git push' }), await open({ session: 'chat-2' }).call()]
    await matching[0]!.answer('allow_session')
    await Promise.all(matching.map(({ result }) => result))
    expect(ran).toHaveLength(3)
    for (const { key } of others) expect((await gate.getApproval(key))?.status).toBe('pending')
  })

  test('deny_session blocks the whole tool and drops its allows, until it is revoked', async () => {
    const { gate, open, ran } = setup({ store: storage()() })
    const { call, answered } = open()
    await answered('allow_session')
    const waiting = await call({ command: 'git status' })
    await answered('block_session', { command: 'git push' })
    expect(await waiting.result).toMatchObject({ message: expect.stringContaining('blocked') })
    expect((await (await open({ confirm: false }).call()).result).status).toBe('denied')
    const rules = await gate.listRules(ANA)
    expect(rules).toMatchObject([{ effect: 'deny' }])
    expect(await gate.revokeRule({ user: 'bo', ruleId: rules[0]!.id })).toBe(false)
    expect(await gate.revokeRule({ user: 'ana', ruleId: rules[0]!.id })).toBe(true)
    expect((await call()).asks).toBe(true)
    expect(ran).toHaveLength(1)
  })

  test('a revoked part goes from the other rule that saved it too', async () => {
    const { gate, open, ran } = setup({ store: storage()() })
    const { call, answered } = open()
    await answered('allow_session', { command: 'ls' })
    await answered('allow_session', { command: 'npm test | tail' })
    const reads = (await gate.listRules(ANA)).find(({ covers }) => covers === 'read-only commands')
    await gate.revokeRule({ user: 'ana', ruleId: reads.id })
    expect(await gate.listRules(ANA)).toMatchObject([{ covers: 'npm test …' }])
    expect((await call({ command: 'cat a' })).asks).toBe(true)
    await (
      await call({ command: 'npm test' })
    ).result
    expect(ran).toHaveLength(3)
  })

  test('an answer that loses leaves no rule', async () => {
    const { store, hold } = holdable(storage()())
    const { gate, open, ran } = setup({ store })
    const { answer, result } = await open().call()
    const writing = hold('allowed')
    const allowing = answer('allow_always')
    await writing.reached
    const deny = await answer('deny')
    writing.release()
    const allow = await allowing
    await result
    expect([deny.resolved, allow.resolved, ran]).toEqual([true, false, []])
    expect(await gate.listRules(ANA)).toEqual([])
  })
})

const command = (text: string) => [{ command: text }, 'terminal'] as const
const edit = (path: string) => [{ path }, 'edit_file'] as const
const fetchOf = (url: string) => [{ url }, 'fetch'] as const

test.each<[readonly [unknown, string, string?], readonly [unknown, string, string?], number]>([
  [command('git log'), command('git log --oneline'), 2],
  [command('git log'), command('git push'), 1],
  [command('git log'), command('git log && rm -r x'), 1],
  [command('git log'), command('git log $(id)'), 1],
  [command('git log'), command('git log > f'), 1],
  [command('git log && git status'), command('git status; git log -1'), 2],
  [command('bash -c "ls"'), command('bash -c "id"'), 1],
  [command('sudo ls'), command('sudo ls /root'), 1],
  [command('rm a'), command('rm b'), 1],
  [command('rm a'), command('rm a'), 2],
  [edit('/w/app/a'), edit('/w/app/lib/b'), 2],
  [edit('/w/app/a'), edit('/w/app-old/x'), 1],
  [edit('/w/app/a'), edit('/w/app/../x'), 1],
  [fetchOf('https://a.test/1'), fetchOf('https://a.test/2'), 2],
  [fetchOf('https://a.test/1'), fetchOf('https://a.test.b.test/1'), 1],
  [[{}, 'send', 'a.b'], [{}, 'send', 'a_b'], 1],
])('always allowing %j and then calling %j runs %d', async (first, second, runs) => {
  const { open, ran } = setup()
  const { call, answered } = open()
  await answered('allow_session', ...first)
  const { answer, result } = await call(...second)
  await answer('deny')
  await result
  expect(ran).toHaveLength(runs)
})

test("a tool's reach overrides the usual one", async () => {
  const { open, ran } = setup({ tools: { terminal: { reach: 'tool' } } })
  await open().answered('allow_session')
  await (
    await open().call({ command: 'git push' })
  ).result
  expect(ran).toHaveLength(2)
})
