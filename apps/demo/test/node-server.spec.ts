import { spawnSync } from 'node:child_process'
import {
  type PostgresServer,
  skipPostgres,
  startPostgres,
} from '../../../packages/tool-confirm/test/server/postgres-server.ts'
import {
  answer,
  cards,
  choose,
  controls,
  expectChatWorks,
  expectFinished,
  expectRuns,
  injectFault,
  openScenario,
  reply,
  send,
  skipAhead,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'
import { freePort } from './support/processes.ts'

test('two tabs: an answer in one settles the card in the other, and both follow the chat', async ({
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
  await expect(reply(other)).toContainText(/found 0 vulnerabilities.*match the lockfile/s)

  await send(page, 'run pwd')
  await expect(other.locator('[data-role="user"]').last()).toHaveText('run pwd')
  await answer(reply(other), 'allow_once')
  for (const tab of [page, other]) {
    await expect(reply(tab)).toContainText('The result is simulated')
    await expectFinished(tab, 2)
  }
})

test('a password in an error stays in the server’s log', async ({ page, startServer }) => {
  const { url, output } = await startServer()
  await openScenario(page, 'tool-fails', 1, url)
  await answer(page, 'allow_once')
  await expect(cards(page)).toContainText('Failed')
  await expectFinished(page, 1)
  await send(page, 'review-fails')
  await expect(controls(reply(page))).toHaveAttribute('data-status', 'denied')
  await expect(reply(page)).toContainText('I was told')
  await expectFinished(page, 1)

  const chat = new URL(page.url()).searchParams.get('chat')
  for (const path of [`chat?model=model-a&session_id=${chat}`, 'tool-confirm/audit']) {
    const text = await (await page.request.get(`${url}api/${path}`)).text()
    expect(text).toMatch(/count_orders.*export_customers|export_customers.*count_orders/)
    expect(text).not.toContain('hunter2')
  }
  await expect(page.locator('body')).not.toContainText('hunter2')
  await expect.poll(output).toContain('hunter2')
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

test('after a crash and a restart, the page says what happened in plain words', async ({
  page,
  startServer,
}) => {
  const env = { PORT: await freePort() }
  const server = await startServer(env)
  await page.clock.install()
  await openScenario(page, 'single', 1, server.url)
  await server.stop('SIGKILL')
  await startServer(env)
  await skipAhead(page)
  const chat = page.getByRole('region', { name: 'Conversation' })
  await expect(chat.getByRole('alert')).toContainText('restarted')
  await expect(page.getByRole('main')).not.toContainText(/HTTP \d|Check the URL/)
  await expectChatWorks(page, 0)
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
    await expect(page.getByRole('main')).not.toContainText(/HTTP \d|Check the URL/)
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
