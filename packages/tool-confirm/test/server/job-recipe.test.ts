// The files of docs/guides/second-person.md, as they are printed, on the real pg-boss and PostgreSQL.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PgBoss } from 'pg-boss'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createGate } from '../../src/server/index.ts'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { call, createBackend } from '../ai-sdk-backend.ts'
import { guideKeeper } from '../ai-sdk-keepers.ts'
import { blockOf } from '../runtimes/guide.ts'
import { until } from './harness.ts'
import { newDatabase, skipPostgres } from './postgres-server.ts'

const APP = 'export const { model, tools, load, save, signedIn } = globalThis.recipeApp'
const FINANCE = { user: 'bo', roles: ['finance'] }

/** Inside the package, so that the files can import what it develops against. */
function writeRecipe() {
  const dir = mkdtempSync(join(import.meta.dirname, '../.snippets-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  writeFileSync(join(dir, 'app.ts'), APP)
  for (const name of ['gate.ts', 'job.ts', 'queue.ts', 'worker.ts']) {
    writeFileSync(join(dir, name), blockOf('second-person.md', name))
  }
  return (name) => import(join(dir, name))
}

test.skipIf(skipPostgres)('the job of the guide runs each allowed call once', async () => {
  const { url, sql } = await newDatabase()
  const keeper = guideKeeper()
  // The asker's requests go to another process's gate, which starts no job.
  const tools = { refund: { approvers: ['finance'] } }
  const before = createGate({ store: postgresStore({ url }), tools })
  const steps = []
  const chat = createBackend({ gate: before, keeper, steps })
  chat.tools.refund = chat.tools.remove
  vi.stubEnv('DATABASE_URL', url)
  vi.stubGlobal('recipeApp', {
    model: chat.model,
    tools: chat.tools,
    load: async () => structuredClone(keeper.stored),
    save: async (_id, messages) => void (keeper.stored = JSON.parse(JSON.stringify(messages))),
    signedIn: async () => FINANCE,
  })
  const work = vi.spyOn(PgBoss.prototype, 'work')
  const load = writeRecipe()
  await load('worker.ts')
  const [{ boss }, { gate, confirm }] = [await load('queue.ts'), await load('gate.ts')]
  onTestFinished(async () => {
    await boss.stop()
    await Promise.all([gate.close(), before.close()])
    vi.restoreAllMocks()
    vi.unstubAllEnvs()
    vi.unstubAllGlobals()
  })

  async function say(text) {
    const message = { id: crypto.randomUUID(), role: 'user', parts: [{ type: 'text', text }] }
    await (await chat.post({ id: 'chat', message })).text()
  }
  async function ask(path) {
    steps[0] = [call(path, path, 'refund')]
    await say('go')
    const [{ approvalId }] = await gate.listWaiting({ user: 'user', session: 'chat' })
    return { user: 'user', session: 'chat', approvalId, decision: 'allow', actor: FINANCE }
  }
  /** Spares the workers their two seconds between polls. */
  const worked = (holds) =>
    until(() => {
      for (const { value } of work.mock.settledResults) boss.notifyWorker(value)
      return holds()
    })
  async function expectFinished(path) {
    const parts = () => keeper.stored.flatMap((message) => message.parts)
    await worked(() => parts().some(({ output }) => output === `Removed ${path}`))
    expect(parts().at(-1).text).toBe('Finished.')
    expect(chat.lastPrompt()).toContain(`Removed ${path}`)
  }

  // Allowed over HTTP, after the chat has moved on.
  const { approvalId } = await ask('heard')
  await say('Any news?')
  const body = JSON.stringify({ user: 'user', session_id: 'chat', decision: 'allow' })
  const headers = { 'content-type': 'application/json' }
  const reply = await confirm(
    new Request(`http://app.test/tool-confirm/inbox/${approvalId}`, {
      method: 'POST',
      headers,
      body,
    }),
  )
  expect(reply.status).toBe(200)
  await expectFinished('heard')

  await before.resolve(await ask('unheard'))
  expect(await boss.getSchedules()).toMatchObject([{ name: 'sweep', cron: '* * * * *' }])
  await boss.send('sweep')
  await expectFinished('unheard')

  const answer = await ask('retried')
  vi.spyOn(console, 'error').mockImplementation(() => {})
  vi.spyOn(chat.model, 'doStream').mockRejectedValueOnce(new Error('The model is down.'))
  await gate.resolve(answer)
  const retryNow = `UPDATE pgboss.job SET start_after = now() WHERE state = 'retry' RETURNING id`
  await worked(async () => (await sql(retryNow)).length)
  await expectFinished('retried')

  expect(chat.executed).toEqual(['heard', 'unheard', 'retried'])
  expect(await gate.listAllowed()).toEqual({ calls: [] })
})
