import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { ANA, setup, tempDir, until } from './harness.ts'
import { skipRedis, startRedis } from './redis-server.ts'

type Replies = { status: string; resolved?: boolean }[]

async function servers(kind: string) {
  const dir = tempDir()
  const log = join(dir, 'executions')
  writeFileSync(log, '')
  const redis = kind === 'Redis' ? await startRedis() : undefined
  onTestFinished(() => redis?.stop())
  const location = redis?.url ?? join(dir, 'gate.db')

  async function start() {
    const script = new URL('gate-process.ts', import.meta.url)
    const child = fork(script, [location, log], { execArgv: ['--no-warnings'] })
    async function kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit')
    }
    onTestFinished(kill)
    async function ask<Reply = Replies>(order: string, input?: unknown) {
      child.send({ order, input })
      return (await once(child, 'message'))[0] as Reply
    }
    await ask('ping')
    return { ask, kill }
  }

  const [first, second] = await Promise.all([start(), start()])
  const store = redis ? redisStore({ url: location }) : sqliteStore({ path: location })
  const executions = () => readFileSync(log, 'utf8').split('\n').filter(Boolean).map(Number)
  return { first, second, executions, ...setup({ store }) }
}

const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index)

describe.each([
  { kind: 'Redis', count: 1000, skip: skipRedis },
  { kind: 'SQLite', count: 100, skip: false },
])('two processes on $kind', ({ kind, count, skip }) => {
  const options = { skip, timeout: 180_000 }

  test(
    `racing allow against deny on ${count} approvals gives one winner each`,
    options,
    async () => {
      const { first, second, executions } = await servers(kind)
      const half = count / 2
      const ids = [
        ...(await first.ask<string[]>('guard', range(half))),
        ...(await second.ask<string[]>('guard', range(half, half))),
      ]
      const winners: string[] = []
      for (const from of range(count / 10).map((batch) => batch * 10)) {
        const answers = (side: number) =>
          ids.slice(from, from + 10).map((approvalId, index) => ({
            approvalId,
            decision: index % 2 === side ? 'allow' : 'deny',
          }))
        const [a, b] = await Promise.all([
          first.ask('resolve', answers(0)),
          second.ask('resolve', answers(1)),
        ])
        expect(b).toEqual(a.map(({ resolved, status }) => ({ resolved: !resolved, status })))
        winners.push(...a.map(({ status }) => status))
      }
      const results = [...(await first.ask('results')), ...(await second.ask('results'))]
      expect(results.map(({ status }) => status)).toEqual(
        winners.map((status) => (status === 'allowed' ? 'done' : 'denied')),
      )
      expect(new Set(winners)).toEqual(new Set(['allowed', 'denied']))
      expect(executions().sort((a, b) => a - b)).toEqual(
        range(count).filter((n) => winners[n] === 'allowed'),
      )
    },
  )

  test('racing to consume the same allows runs each once', options, async () => {
    const { first, second, executions, gate } = await servers(kind)
    const run = gate.openRun({ ...ANA, confirm: false })
    const calls = []
    for (const n of range(100)) {
      const { approvalId } = await run.request({ toolName: 'job', args: { n } })
      calls.push({ approvalId, args: { n } })
    }
    const [a, b] = await Promise.all([first.ask('consume', calls), second.ask('consume', calls)])
    expect(a.map(({ status }, n) => [status, b[n]!.status].sort())).toEqual(
      range(100).map(() => ['already-ran', 'done']),
    )
    expect(executions().sort((x, y) => x - y)).toEqual(range(100))
  })

  test('a call whose process is killed while it runs never runs again', options, async () => {
    const { first, second, executions, gate, trail } = await servers(kind)
    const args = { n: 7, hang: true }
    const { approvalId } = await gate.openRun(ANA).request({ toolName: 'job', args })
    await gate.resolve({ ...ANA, approvalId, decision: 'allow' })
    void first.ask('consume', [{ approvalId, args }])
    await until(() => executions().length)
    await first.kill()

    expect(await second.ask('consume', [{ approvalId, args }])).toEqual([
      { status: 'already-ran', message: expect.stringContaining('outcome is not known') },
    ])
    expect(executions()).toEqual([7])
    expect((await trail()).map(({ type }) => type)).toEqual([
      'requested',
      'decided',
      'execution_started',
    ])
  })
})
