import { createGate, memoryStore } from 'tool-confirm/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setUp } from './client.ts'

const TURNS = 'chat?session_id=s1'
const REPLAY = `${TURNS}&scope=turn`

async function abandoned(prompt: string) {
  const client = setUp({ onDisconnect: 'wait' })
  const turn = await client.chat(prompt, { scope: 'turn' })
  const ask = await turn.ask()
  await turn.disconnect()
  const turns = async (user?: string) =>
    (await (await client.send('GET', TURNS, undefined, user)).json()).turns
  const replay = async () => client.read(await client.send('GET', REPLAY))
  return { ...client, ask, turns, replay }
}

test('a turn whose page has gone is read from its start, then followed to its end', async () => {
  const { ask, turns, replay, decide, ran } = await abandoned('single')
  expect(await turns()).toMatchObject([{ scope: 'turn', text: 'single', done: false }])
  const again = await replay()
  expect(await again.ask()).toMatchObject({ approval_id: ask.approval_id })
  await decide(ask, 'allow')
  expect(await again.reply()).toMatch(/^I’ll start.*Three commits/)
  const [{ done, frames }] = await turns()
  expect(done).toBe(true)
  expect(frames.at(-1)).toEqual(again.frames().at(-1))
  expect(ran()).toHaveLength(1)
})

test('reading a finished turn runs nothing again', async () => {
  const { ask, replay, decide, ran } = await abandoned('single')
  await decide(ask, 'allow')
  const first = await (await replay()).reply()
  expect(await (await replay()).reply()).toBe(first)
  expect(ran()).toHaveLength(1)
})

test('a replay does not push a deadline back', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const { ask, replay } = await abandoned('single')
  vi.setSystemTime(Date.now() + 60_000)
  const left = Number((await (await replay()).ask()).expires_in_ms)
  expect(left).toBeGreaterThan(0)
  expect(left).toBeLessThanOrEqual(Number(ask.expires_in_ms) - 60_000)
})

test('another user neither lists nor reads the chat', async () => {
  const { turns, send } = await abandoned('single')
  expect(await turns('other')).toEqual([])
  expect((await send('GET', REPLAY, undefined, 'other')).status).toBe(404)
})

test('a request with no session is a 400 that says so', async () => {
  const response = await setUp().send('GET', 'chat')
  expect(response.status).toBe(400)
  expect(await response.text()).toContain('session_id')
})

test('a turn that is left to the job goes on in a backend that starts later', async () => {
  const saved = new Map()
  const save = (turn) => saved.set(turn.scope, structuredClone(turn))
  const store = memoryStore()
  const first = setUp({ store, archive: { turns: [], save } })
  const { approval_id: approvalId } = await (
    await first.chat('second-person', { scope: 'turn' })
  ).ask()
  await vi.waitUntil(() => saved.size)
  expect(await (await first.chat('Any news?')).reply()).toContain('still waits')
  await first.backend.gate.close()

  // Allowed while no backend is up, so that no audit event starts the job.
  const actor = { user: 'bo', roles: ['finance'] }
  await createGate({ store }).resolve({
    user: 'ada',
    session: 's1',
    approvalId,
    decision: 'allow',
    actor,
  })
  const second = setUp({ store, archive: { turns: [...saved.values()], save } })
  const replay = second.read(await second.send('GET', REPLAY))
  await Promise.all([second.backend.runJob(), second.backend.runJob()])
  expect(await replay.reply()).toContain('on its way')
  expect(replay.frames()).toContainEqual(
    expect.objectContaining({ type: 'tool_end', status: 'done' }),
  )
  expect([first.ran().length, second.ran().length]).toEqual([0, 1])
})
