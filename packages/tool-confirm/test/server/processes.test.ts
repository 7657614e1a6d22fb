import { describe, expect, test } from 'vitest'
import { hurried, skipAhead } from './clocks.ts'
import { range, type Replies, startFleet } from './fleet.ts'
import { ANA, routesOf, until } from './harness.ts'
import { newDatabase, skipPostgres, startPostgres } from './postgres-server.ts'
import { skipRedis } from './redis-server.ts'

const timeout = 180_000

/** Lets the leases of dead gates lapse. A server that has only just started takes no gate for dead. */
const END_LEASES = {
  SQLite() {},
  async Redis({ cli }) {
    await cli(
      'EVAL',
      "for _, key in ipairs(redis.call('KEYS', '*:lease:*')) do redis.call('DEL', key) end",
      '0',
    )
    await cli('ACL', 'SETUSER', 'default', '-info')
  },
  PostgreSQL: ({ sql }) => sql('DELETE FROM tool_confirm_leases'),
}

/** A PostgreSQL that says it has been up for a day. */
async function longUp() {
  const database = await newDatabase()
  await database.sql(`ALTER DATABASE ${database.name} SET search_path = public, pg_catalog;
    CREATE FUNCTION public.pg_postmaster_start_time() RETURNS timestamptz
    LANGUAGE sql AS $$ SELECT now() - interval '1 day' $$`)
  return database
}

describe.each([
  { kind: 'PostgreSQL', gates: 3, count: 1000, skip: skipPostgres },
  { kind: 'Redis', gates: 2, count: 1000, skip: skipRedis },
  { kind: 'SQLite', gates: 2, count: 100, skip: false },
])('$gates processes on $kind', ({ kind, gates, count, skip }) => {
  const options = { skip, timeout }

  test(
    `racing allow against deny on ${count} approvals gives one winner each`,
    options,
    async () => {
      const { processes, executions } = await startFleet(kind, gates)
      const share = Math.ceil(count / processes.length)
      const ids: string[] = []
      for (const { ask } of processes) {
        ids.push(...(await ask('guard', range(Math.min(share, count - ids.length), ids.length))))
      }
      const winners: string[] = []
      for (const from of range(count / 10).map((batch) => batch * 10)) {
        const answers = (side: number) =>
          ids.slice(from, from + 10).map((approvalId, index) => ({
            approvalId,
            decision: index % 2 === side % 2 ? 'allow' : 'deny',
          }))
        const all = await Promise.all(processes.map(({ ask }, n) => ask('resolve', answers(n))))
        for (const index of range(10)) {
          const replies = all.map((own) => own[index])
          expect(replies.filter(({ resolved }) => resolved)).toHaveLength(1)
          expect(new Set(replies.map(({ status }) => status)).size).toBe(1)
          winners.push(replies[0].status)
        }
      }
      const results = (await Promise.all(processes.map(({ ask }) => ask('results')))).flat()
      expect(results.map(({ status }) => status)).toEqual(
        winners.map((status) => (status === 'allowed' ? 'done' : 'denied')),
      )
      expect(new Set(winners)).toEqual(new Set(['allowed', 'denied']))
      expect(executions()).toEqual(range(count).filter((n) => winners[n] === 'allowed'))
    },
  )

  test('racing to consume the same allows runs each once', options, async () => {
    const { processes, executions, gate } = await startFleet(kind, gates)
    const run = gate.openRun({ ...ANA, confirm: false })
    const calls = []
    for (const n of range(100)) {
      const { approvalId } = await run.request({ toolName: 'job', args: { n } })
      calls.push({ approvalId, args: { n } })
    }
    const all = await Promise.all(processes.map(({ ask }) => ask('consume', calls)))
    expect(range(100).map((n) => all.map((own) => own[n].status).sort())).toEqual(
      range(100).map(() => [...processes.slice(1).map(() => 'already-ran'), 'done']),
    )
    expect(executions()).toEqual(range(100))
  })

  test('twelve calls that race for three uses run three times', options, async () => {
    const { processes, executions, gate } = await startFleet(kind, gates)
    const { approvalId } = await gate.openRun(ANA).request({ toolName: 'job', args: { n: 0 } })
    const pick = { reach: { any: ['n'] }, times: 3 }
    await gate.resolve({ ...ANA, approvalId, decision: 'allow_session', ...pick })
    const share = 12 / gates
    await Promise.all(processes.map(({ ask }, n) => ask('guard', range(share, n * share))))
    // Each call has asked or been allowed by now, so a Stop of those that asked leaves the rest.
    const [, { pending }] = await routesOf(gate)('GET', 'pending')
    for (const { approval_id } of pending) await gate.cancel({ ...ANA, approvalId: approval_id })
    await Promise.all(processes.map(({ ask }) => ask('results')))
    expect([executions().length, pending.length]).toEqual([3, 9])
  })

  test(
    'a call for a second person runs once, whichever process is killed when',
    options,
    async () => {
      const start = kind === 'PostgreSQL' ? longUp : undefined
      const { processes, database, executions, gate, trail } = await startFleet(kind, 4, start)
      const [asking, answering, doomed, last] = processes
      const args = [...range(20).map((n) => ({ n })), { n: 20, hang: true }]
      const ids = (await asking.ask('request', args)).map(({ approvalId }) => approvalId)
      await asking.kill()

      const actor = { user: 'bo', roles: ['finance'] }
      const answers = ids.map((approvalId) => ({ approvalId, decision: 'allow', actor }))
      await answering.ask('resolve', answers.slice(0, 20))
      await answering.kill()
      expect(executions()).toEqual([])

      const endings = (await Promise.all([doomed.ask('job'), last.ask('job')])).flat()
      expect(endings.filter(({ status }) => status === 'done')).toHaveLength(20)
      expect(executions()).toEqual(range(20))

      await last.ask('resolve', answers.slice(20))
      void doomed.ask('job')
      await until(() => executions().length > 20)
      await doomed.kill()
      const approvalId = ids[20]
      const cutOff = { approvalId, toolName: 'refund', args: args[20] }
      expect([await last.ask('job'), await last.ask('consume', [cutOff])]).toEqual([
        [],
        [{ status: 'already-ran', message: expect.stringContaining('outcome is not known') }],
      ])
      expect(executions()).toEqual(range(21))
      skipAhead(60_000)
      await END_LEASES[kind](database)
      const mayHaveRun = [200, { status: 'allowed', outcome: 'started', unattended: true }]
      expect(await routesOf(gate)('GET', `approvals/${approvalId}`)).toMatchObject(mayHaveRun)
      expect(await routesOf(gate, actor)('GET', `inbox/${approvalId}?user=ana`)).toMatchObject(
        mayHaveRun,
      )
      const events = (await trail()).filter((event) => event.approvalId === approvalId)
      expect(events.map(({ type }) => type)).toEqual(['requested', 'decided', 'execution_started'])
    },
  )
})

describe.skipIf(skipPostgres)('processes on PostgreSQL', { timeout }, () => {
  const answersTo = (ids: string[]) =>
    ids.map((approvalId, n) => ({ approvalId, decision: n % 2 ? 'deny' : 'allow' }))
  const statusOf = (n: number) => (n % 2 ? 'denied' : 'allowed')

  test("a killed gate's decisions stand, and its waiting calls end with its lease", async () => {
    const { processes, database, executions, gate } = await startFleet('PostgreSQL', 2, longUp)
    const [doomed, other] = processes
    const ids = await doomed.ask<string[]>('guard', range(6))
    await doomed.ask('resolve', answersTo(ids.slice(0, 4)))
    await until(() => executions().length === 2)
    await doomed.kill()

    const statuses = () =>
      Promise.all(
        ids
          .slice(4)
          .map(async (approvalId) => (await gate.getApproval({ ...ANA, approvalId })).status),
      )
    skipAhead(15_000)
    expect(await statuses()).toEqual(['pending', 'pending'])
    await database.sql('UPDATE tool_confirm_leases SET lapses_at = lapses_at - 15000')
    expect(await statuses()).toEqual(['cancelled', 'cancelled'])
    const late = ids.map((approvalId) => ({ approvalId, decision: 'allow' }))
    expect(await other.ask('resolve', late)).toEqual(
      range(6).map((n) => ({ resolved: false, status: n < 4 ? statusOf(n) : 'cancelled' })),
    )
    expect(executions()).toEqual([0, 2])
  })

  test('a crash of the database under waiting calls loses no decision', async () => {
    const { processes, database, executions, gate } = await startFleet(
      'PostgreSQL',
      2,
      startPostgres,
    )
    const [waiting, answering] = processes
    const answers = answersTo(await waiting.ask<string[]>('guard', range(40)))
    await answering.ask('resolve', answers.slice(0, 20))
    await until(() => executions().length === 10)

    await database.kill()
    const failure = await hurried(() =>
      gate.resolve({ ...ANA, ...answers[20] }).catch((error) => error),
    )
    expect(failure.cause.message).toMatch(/PostgreSQL is out of reach.*ECONNREFUSED/)
    await database.relaunch()

    expect(await answering.ask('resolve', answers)).toEqual(
      range(40).map((n) => ({ resolved: n >= 20, status: statusOf(n) })),
    )
    const results = await waiting.ask<Replies>('results')
    expect(results.map(({ status }) => status)).toEqual(
      range(40).map((n) => (n % 2 ? 'denied' : 'done')),
    )
    expect(executions()).toEqual(range(20).map((n) => n * 2))
  })

  test('a crash of the database amid answers keeps each that was confirmed', async () => {
    const { processes, database, executions } = await startFleet('PostgreSQL', 2, startPostgres)
    const [waiting, answering] = processes
    const answers = answersTo(await waiting.ask<string[]>('guard', range(100)))
    const during = answering.ask('resolve', answers)
    await until(async () => {
      const decided = `SELECT FROM tool_confirm_approvals WHERE phase <> 'pending' LIMIT 1`
      return (await database.sql(decided)).length
    })
    await database.kill()
    await database.relaunch()

    const first = await during
    const again = await answering.ask('resolve', answers)
    expect(again.map(({ status }) => status)).toEqual(range(100).map(statusOf))
    expect(range(100).filter((n) => first[n].resolved && again[n].resolved)).toEqual([])
    // A call whose start was cut off is refused, and says so.
    const results = await waiting.ask('results')
    expect(executions()).toEqual(range(100).filter((n) => results[n].status === 'done'))
    expect(executions().filter((n) => n % 2)).toEqual([])
  })
})
