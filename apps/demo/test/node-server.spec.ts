import { spawnSync } from 'node:child_process'
import {
  type PostgresServer,
  skipPostgres,
  startPostgres,
} from '../../../packages/tool-confirm/test/server/postgres-server.ts'
import {
  answer,
  choose,
  controls,
  expectFinished,
  expectRuns,
  injectFault,
  openScenario,
  send,
  skipAhead,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'
import { freePort } from './support/processes.ts'

test('two tabs: an answer in one settles the card in the other', async ({
  page,
  context,
  startServer,
}) => {
  await openScenario(page, 'reissue', 1, (await startServer()).url)
  const other = await context.newPage()
  await other.goto(page.url())
  await answer(other, 'deny_once')
  await expect(controls(page).first()).toHaveAttribute('data-status', 'denied')
  await expect(waiting(other)).toContainText('denied before')
  await answer(page, 'allow_once')
  await expect(waiting(other)).toHaveCount(0)
  await expectFinished(page, 1)
  await expectFinished(other, 1)
})

for (const late of ['allow_once', 'deny_once']) {
  test(`two tabs: a late ${late} changes nothing, and its card says what ran`, async ({
    page,
    context,
    startServer,
  }) => {
    await openScenario(page, 'single', 1, (await startServer()).url)
    const other = await context.newPage()
    // With its stream and its sync cut off, this tab keeps its buttons after the other has answered.
    await other.route(/api\/chat.*scope=/, () => {})
    await other.goto(page.url())
    await expect(waiting(other)).toHaveCount(1)
    await other.route(/tool-confirm\/(pending|approvals)/, (route) => route.abort())
    await answer(page, 'allow_once')
    await expect(await choose(other, late)).toHaveAttribute('data-status', 'allowed')
    await expectFinished(page, 1)
  })
}

test('Offline: a dropped answer can be given again', async ({ page, startServer }) => {
  await openScenario(page, 'single', 1, (await startServer()).url)
  await injectFault(page, 'Offline')
  await expect((await choose(page, 'allow_once')).getByRole('alert')).toBeVisible()
  await expectRuns(page, 0)
  await injectFault(page, 'None')
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('a card stops saying "Connection lost" when its stream is back', async ({
  page,
  startServer,
}) => {
  await page.clock.install()
  await openScenario(page, 'single', 1, (await startServer()).url)
  await page.route(/api\/chat.*scope=/, (route) => route.abort())
  await page.reload()
  await expect(waiting(page)).toContainText('Connection lost')
  await page.unrouteAll()
  await skipAhead(page)
  await expect(waiting(page)).not.toContainText('Connection lost')
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

let postgres: PostgresServer | undefined
test.afterAll(() => postgres?.stop())

for (const store of ['SQLite', 'Redis', 'PostgreSQL']) {
  test(`a restart on ${store} cancels what waits, and keeps rules and receipts`, async ({
    page,
    startServer,
    launch,
  }) => {
    const env = { PORT: await freePort(), REDIS_URL: '', DATABASE_URL: '' }
    if (store === 'Redis') {
      const isMissing = !!spawnSync('redis-server', ['--version']).error
      test.skip(isMissing && !process.env.CI, 'redis-server is not installed')
      const port = await freePort()
      await launch(
        ['redis-server', '--bind', '127.0.0.1', '--port', port, '--save', ''],
        /Ready to accept/,
      )
      env.REDIS_URL = `redis://127.0.0.1:${port}`
    }
    if (store === 'PostgreSQL') {
      test.skip(skipPostgres, 'PostgreSQL is not installed')
      postgres = await startPostgres()
      env.DATABASE_URL = postgres.url
    }
    const server = await startServer(env)
    expect(server.store).toContain(store)
    await page.clock.install()
    await openScenario(page, 'single', 1, server.url)
    await answer(page, 'allow_always')
    await expectFinished(page, 1)
    await send(page, 'run npm test')
    await expect(waiting(page)).toHaveCount(1)
    await server.stop()
    await startServer(env)
    await skipAhead(page)
    await expect(controls(page, 'cancelled')).toHaveCount(1)
    await expectFinished(page, 0)

    await page.goto(`${server.url}?scenario=single`)
    await expect(controls(page)).toContainText('Allowed by a rule')
    await expectFinished(page, 1)
    const audit = page.getByRole('region', { name: 'Audit log' })
    await expect(audit).toContainText('Allowed by you')
    await expect(audit).toContainText('Receipt')
    await expect(audit).toContainText('npm test')
  })
}
