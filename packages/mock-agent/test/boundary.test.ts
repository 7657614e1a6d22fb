import { expect, onTestFinished, test, vi } from 'vitest'
import { setUp } from './client.ts'

const LOG = { command: 'git log --oneline -n 3' }
const EDIT = { path: 'src/a.ts', old_string: 'a', new_string: 'b' }

function useFakeClock() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })
  onTestFinished(() => void vi.useRealTimers())
}

test('a denial runs nothing, and its reason reaches the model', async () => {
  const { chat, decide, ran } = setUp()
  const turn = await chat('single')
  await decide(await turn.ask(), 'deny', { reason: 'Use the changelog' })
  expect(await turn.reply()).toContain('Use the changelog')
  expect(turn.frames().find(({ type }) => type === 'tool_end')).toMatchObject({ status: 'denied' })
  expect(ran()).toEqual([])
})

test('an allow is good once: its id, replayed, does not answer the same call in a later turn', async () => {
  const { chat, decide, ran } = setUp()
  const first = await chat('single')
  const ask = await first.ask()
  const replies = await Promise.all([decide(ask, 'allow'), decide(ask, 'allow')])
  expect(new Set(replies)).toEqual(new Set([200, 409]))
  await first.reply()

  const second = await chat('single')
  await second.ask()
  expect(await decide(ask, 'allow')).toBe(409)
  expect(await decide(await second.ask(), 'deny')).toBe(200)
  await second.reply()
  expect(ran()).toEqual([LOG])
})

test.each([
  ['allow', 'deny', 1],
  ['deny', 'allow', 0],
])('after %s, %s changes nothing', async (first, second, runs) => {
  const { chat, decide, ran } = setUp()
  const turn = await chat('single')
  expect(await decide(await turn.ask(), first)).toBe(200)
  expect(await decide(await turn.ask(), second)).toBe(409)
  await turn.reply()
  expect(ran()).toHaveLength(runs)
})

test.each([
  ['another user', {}, 'bob', 404],
  ['another session', { session_id: 's2' }, 'ada', 404],
  ['an id never issued', { approval_id: 'made-up' }, 'ada', 404],
  ['edits to a tool with no validate', { edited_args: { command: 'git push' } }, 'ada', 400],
])('an allow with %s leaves the request intact', async (_, extra, user, status) => {
  const { chat, decide, ran } = setUp()
  const turn = await chat('single')
  expect(await decide(await turn.ask(), 'allow', extra, user)).toBe(status)
  expect(ran()).toEqual([])
  expect(await decide(await turn.ask(), 'allow')).toBe(200)
  await turn.reply()
  expect(ran()).toEqual([LOG])
})

test.each([
  { toolName: 'terminal', args: { command: 'git push' } },
  { toolName: 'python', args: LOG },
])('an allow made for %j leaves the request intact', async (call) => {
  const { backend, chat, decide, ran } = setUp()
  const turn = await chat('single')
  const approvalId = String((await turn.ask()).approval_id)
  const answer = { user: 'ada', session: 's1', approvalId, decision: 'allow_once' } as const
  expect(await backend.gate.resolve({ ...answer, call })).toMatchObject({ resolved: false })
  expect(await decide(await turn.ask(), 'deny')).toBe(200)
  await turn.reply()
  expect(ran()).toEqual([])
})

test('an expired approval cannot be allowed, and reads as expired', async () => {
  useFakeClock()
  const { chat, decide, ran } = setUp()
  const turn = await chat('expiry')
  const ask = await turn.ask()
  await vi.advanceTimersByTimeAsync(3001)
  expect(await decide(ask, 'allow')).toBe(409)
  expect(await turn.reply()).toContain('expired')
  expect(turn.frames().find(({ type }) => type === 'tool_end')).toMatchObject({ status: 'expired' })
  expect(ran()).toEqual([])
})

test('edited arguments are validated, and are what runs and what is recorded', async () => {
  const { chat, decide, send, ran } = setUp()
  const turn = await chat('edit-file')
  const ask = await turn.ask()
  expect(await decide(ask, 'allow', { edited_args: { ...EDIT, path: '.env' } })).toBe(400)
  expect(await decide(ask, 'allow', { edited_args: EDIT })).toBe(200)
  await turn.reply()
  expect(ran()).toEqual([EDIT])
  const { events } = await (await send('GET', 'tool-confirm/audit')).json()
  const decided = events.find(({ type }: { type: string }) => type === 'decided')
  expect(decided.edited).toBe(true)
  expect(decided.argsDigest).not.toBe(ask.args_digest)
})

test('a tool that always asks accepts no remembering choice', async () => {
  const { chat, decide, ran } = setUp()
  const turn = await chat('always-ask')
  expect(await decide(await turn.ask(), 'allow_session')).toBe(400)
  expect(ran()).toEqual([])
})

test('a disconnect leaves no timer and no pending record', async () => {
  useFakeClock()
  const { chat, decide, send, ran } = setUp()
  const turn = await chat('single')
  const ask = await turn.ask()
  expect(vi.getTimerCount()).toBeGreaterThan(0)
  await turn.disconnect()
  await vi.waitUntil(() => vi.getTimerCount() === 0)
  expect(await (await send('GET', 'tool-confirm/pending')).json()).toEqual({ pending: [] })
  expect(await decide(ask, 'allow')).toBe(409)
  expect(ran()).toEqual([])
})

test('a call that outlives its stream can be allowed, until a new message ends it', async () => {
  const { chat, decide, ran } = setUp({ onDisconnect: 'wait' })
  const turn = await chat('group')
  const [first, third] = [await turn.ask(), await turn.ask(2)]
  await turn.disconnect()
  expect(await decide(first, 'allow')).toBe(200)
  await expect.poll(ran).toHaveLength(1)
  await (await chat('hello')).reply()
  expect(await decide(third, 'allow')).toBe(409)
  expect(ran()).toHaveLength(1)
})
