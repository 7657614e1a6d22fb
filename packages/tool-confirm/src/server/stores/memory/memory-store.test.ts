import { expect, onTestFinished, test, vi } from 'vitest'
import { ANA, LOG, LOG_CALL } from '../../../../test/server/harness.ts'
import { setupUnmasked as setup } from '../../../../test/server/unmasked.ts'
import { create, event, record, user } from '../../../testing/suite/check.ts'
import { memoryStore } from '../../index.ts'

test('forgets the oldest finished calls past its bound, but never one that waits', async () => {
  const { gate, open, execute, ran } = setup()
  const waiting = await open().call()
  const run = gate.openRun({ ...ANA, confirm: false })
  const oldest = await run.request(LOG_CALL)
  await run.consume({ ...oldest, ...LOG_CALL }, execute)
  await Promise.all(Array.from({ length: 10_000 }, (_, n) => run.guard('job', () => {})({ n })))
  expect(await gate.getApproval({ ...ANA, ...oldest })).toBeUndefined()
  expect((await run.consume({ ...oldest, ...LOG_CALL }, execute)).status).toBe('denied')
  await waiting.answer('allow')
  await waiting.result
  expect(ran).toEqual([LOG, LOG])
})

test("a stopped run's allow stays unusable once its mark is crowded out", async () => {
  const store = memoryStore()
  const { gate, execute, ran } = setup({ store })
  const turn = { ...ANA, scope: 'turn' }
  const { approvalId } = await gate.openRun({ ...turn, confirm: false }).request(LOG_CALL)
  await store.stopRun(turn)
  for (let n = 0; n < 40_000; n++) void store.stopRun({ ...ANA, scope: `${n}` })
  await gate.openRun(ANA).consume({ approvalId, ...LOG_CALL }, execute)
  expect([store.isStopped(turn), ran]).toEqual([false, []])
})

test('bounds the text of finished calls and of events, with what their rules cover', async () => {
  const store = memoryStore()
  const covers = 'x'.repeat(1_000_000)
  const names = Array.from({ length: 100 }, (_, n) => `a${n}`)
  for (const id of names) {
    const approval = record(id, { phase: 'closed', choices: [{ id, effect: 'allow', covers }] })
    await store.commit({ user, approval, events: [{ ...event(id), rule: { id, covers } }] })
  }
  expect(names.filter((id) => store.get(user, id) !== undefined)).toEqual(names.slice(-15))
  expect((await store.audit(user, 100)).events).toHaveLength(15)
})

test('refuses large arguments past maxArgsLength by name, and still takes small ones', async () => {
  const { open, ran } = setup({ store: memoryStore({ maxArgsLength: 50_000 }) })
  const large = { text: 'x'.repeat(30_000) }
  const first = await open().call(large)
  const { result } = await open().call(large)
  expect(await result).toMatchObject({ message: expect.stringContaining('maxArgsLength (50000)') })
  await open().answered('allow')
  await first.answer('deny')
  await open().answered('allow', large)
  expect(ran).toEqual([LOG, large])
})

test('forgets a started call that never reports, after retention', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const store = memoryStore({ retentionMs: 1000 })
  await create(store, record('started', { phase: 'started' }), record('waits'))
  vi.advanceTimersByTime(1000)
  expect([store.get(user, 'started'), store.get(user, 'waits')?.id]).toEqual([undefined, 'waits'])
})
