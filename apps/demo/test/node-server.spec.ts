import { spawnSync } from 'node:child_process'
import {
  answer,
  choose,
  controls,
  expectChatWorks,
  expectFinished,
  expectRuns,
  injectFault,
  openScenario,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'
import { freePort } from './support/processes.ts'

test('Reload: the same card returns and works, and then never asks again', async ({
  page,
  startServer,
}) => {
  await openScenario(page, 'single', 1, (await startServer()).url)
  const id = (await waiting(page).getAttribute('data-approval-id'))!
  await page.reload()
  await expect(waiting(page)).toHaveAttribute('data-approval-id', id)
  await expect(waiting(page)).toContainText('git log --oneline -n 3')
  await expect(page.locator('[data-role="user"]')).toHaveCount(0)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)

  const synced = page.waitForResponse(/tool-confirm\/pending/)
  await page.reload()
  await synced
  await expectFinished(page, 1)
  await expectChatWorks(page, 1)
})

test('Reload: a new message closes the restored calls unrun', async ({ page, startServer }) => {
  await openScenario(page, 'group', 3, (await startServer()).url)
  await page.reload()
  await expect(waiting(page)).toHaveCount(3)
  await expectChatWorks(page, 0)
  const left = await page.evaluate(async () => (await fetch('api/tool-confirm/pending')).json())
  expect(left).toEqual({ pending: [] })
})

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
    await other.goto(page.url())
    await expect(waiting(other)).toHaveCount(1)
    // With its sync cut off, this tab keeps its buttons after the other has answered.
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

for (const store of ['SQLite', 'Redis']) {
  test(`a restart on ${store} cancels what waits, and keeps rules and receipts`, async ({
    page,
    startServer,
    launch,
  }) => {
    const env = { PORT: await freePort(), REDIS_URL: '' }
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
    const server = await startServer(env)
    await openScenario(page, 'single', 1, server.url)
    await answer(page, 'allow_always')
    await expectFinished(page, 1)
    await send(page, 'run npm test')
    await expect(waiting(page)).toHaveCount(1)
    await server.stop()
    await startServer(env)
    await expect(controls(page, 'cancelled')).toHaveCount(1)
    await expectFinished(page, 0)

    await page.goto(`${server.url}?scenario=single`)
    await expect(controls(page)).toContainText('Allowed by a rule')
    await expectFinished(page, 1)
    const audit = page.getByRole('region', { name: 'Audit log' })
    await expect(audit).toContainText('Allowed by you')
    await expect(audit).toContainText('Receipt')
  })
}
