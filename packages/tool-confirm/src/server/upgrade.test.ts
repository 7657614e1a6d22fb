import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ANA, routesOf, setup, tempDir } from '../../test/server/harness.ts'
import { skipRedis, startRedis } from '../../test/server/redis-server.ts'
import * as released from '../../test/server/released.ts'
import type { GateOptions } from './index.ts'
import { redisStore } from './stores/redis/index.ts'
import { sqliteStore } from './stores/sqlite/index.ts'

const REFUND = { toolName: 'refund', args: { order: 7 } }
const BO = { user: 'bo', roles: ['finance'] }

/** The store of each release, on the same data. */
async function storesOn(kind: string) {
  if (kind === 'SQLite') {
    const path = join(tempDir(), 'gate.db')
    return [released.sqliteStore({ path }), sqliteStore({ path })] as const
  }
  const server = await startRedis()
  const { url } = server
  onTestFinished(() => server.stop())
  return [released.redisStore({ url }), redisStore({ url })] as const
}

describe.each(['SQLite', 'Redis'])('beside a gate of the first release, on %s', (kind) => {
  const options = { skip: kind === 'Redis' && skipRedis }

  async function gates(today: GateOptions = {}) {
    const [oldStore, store] = await storesOn(kind)
    const old = released.createGate({
      store: oldStore,
      tools: { refund: { validate: () => true } },
    })
    onTestFinished(() => old.close())
    return { old, ...setup({ store, ...today }) }
  }

  test('the asker cannot allow a call that needs a second person', options, async () => {
    const tools = { refund: { approvers: ['finance'], validate: () => true } }
    const { old, gate, open, execute, ran } = await gates({ tools })
    const guarded = await open().call(REFUND.args, 'refund')
    const requested = { ...ANA, approvalId: (await gate.openRun(ANA).request(REFUND)).approvalId }
    for (const key of [guarded.key, requested]) {
      for (const decision of ['allow', 'allow_session', 'allow_always']) {
        const editedArgs = { order: 8 }
        expect((await old.resolve({ ...key, decision })).resolved).toBe(false)
        expect((await old.resolve({ ...key, decision, editedArgs })).resolved).toBe(false)
      }
    }
    // A rule that the old gate saves for the tool tries the calls that wait.
    const own = await old.openRun(ANA).request(REFUND)
    await old.resolve({ ...ANA, approvalId: own.approvalId, decision: 'allow_always' })
    await old.openRun({ ...ANA, confirm: false }).consume({ ...requested, ...REFUND }, execute)
    await gate.openRun(ANA).consume({ ...own, ...REFUND }, execute)
    expect([(await gate.inbox(BO)).calls.length, ran]).toEqual([2, []])

    await old.resolve({ ...guarded.key, decision: 'deny' })
    expect((await guarded.result).status).toBe('denied')
    await gate.resolve({ ...requested, decision: 'allow', actor: BO })
    await old.openRun(ANA).consume({ ...requested, ...REFUND }, execute)
    expect(await gate.getApproval(requested)).toMatchObject({ approver: 'bo', outcome: 'done' })
    expect([await gate.inbox(BO), ran]).toEqual([{ calls: [] }, [REFUND.args]])
  })

  test("the old gate remembers no more than today's card offered", options, async () => {
    const { old, open, ran } = await gates()
    const { key, result } = await open().call({ patch: 'one' }, 'apply_patch')
    await old.resolve({ ...key, decision: 'allow_session' })
    await result
    const other = { toolName: 'apply_patch', args: { patch: 'two' } }
    expect((await old.openRun(ANA).request(other)).status).toBe('pending')
    expect([(await open().call(other.args, other.toolName)).asks, ran.length]).toEqual([true, 1])
  })

  test('the old gate cannot use an allow of a run that was stopped', options, async () => {
    const { old, gate, execute, ran } = await gates()
    const { approvalId } = await gate.openRun({ ...ANA, scope: 'turn' }).request(REFUND)
    await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
    await gate.stop({ ...ANA, scope: 'turn' })
    const result = await old.openRun(ANA).consume({ approvalId, ...REFUND }, execute)
    expect([result.status, ran]).toEqual(['cancelled', []])
  })

  test('Stop ends a run that waits in the old gate', options, async () => {
    const { old, gate, execute, ran } = await gates()
    const turn = { ...ANA, scope: 'turn-1' }
    const asked = Promise.withResolvers()
    const run = old.openRun({ ...turn, emit: asked.resolve })
    const result = run.guard('terminal', execute)({ command: 'ls' })
    await asked.promise
    const [, { cancelled }] = await routesOf(gate)('DELETE', 'runs/turn-1?session_id=chat-1')
    expect([cancelled.length, (await result).status]).toEqual([1, 'cancelled'])
    expect([run.signal.aborted, ran]).toEqual([true, []])
  })
})
