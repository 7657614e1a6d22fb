import { expect, test } from 'vitest'
import { ANA, LOG, LOG_CALL, setup } from '../../../../test/server/harness.ts'
import { memoryStore, type Rule } from '../../index.ts'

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

test('can be seeded with saved rules, and refuses a damaged one', async () => {
  const first = setup()
  await first.open().answered('allow_always')
  const [saved] = JSON.parse(JSON.stringify(await first.gate.listRules(ANA))) as [Rule]
  const store = memoryStore()
  const damaged = { ...saved, match: undefined } as never
  expect(() => store.commit({ user: 'ana', addRule: damaged })).toThrow(/corrupt.*match/)
  await store.commit({ user: 'ana', addRule: saved })
  const { open, ran } = setup({ store })
  await (
    await open().call()
  ).result
  expect(ran).toEqual([LOG])
})
