import {
  answer,
  button,
  cards,
  composer,
  controls,
  expectChatWorks,
  expectFinished,
  expectRuns,
  openScenario,
  reply,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

test('Reload: the conversation returns, and Allow brings the result and the reply', async ({
  page,
  startServer,
}) => {
  await openScenario(page, 'single', 1, (await startServer()).url)
  const id = (await waiting(page).getAttribute('data-approval-id'))!
  await page.reload()
  await expect(page.locator('[data-role="user"]')).toHaveText(/^What changed/)
  await expect(reply(page)).toContainText('I’ll start with the latest commits.')
  await expect(waiting(reply(page))).toHaveAttribute('data-approval-id', id)
  await expect(waiting(page)).toHaveCount(1)
  await expect(cards(page)).toContainText('git log --oneline -n 3')
  await expect(button(page, 'Stop')).toBeVisible()
  await answer(page, 'allow_once')
  await expect(reply(page)).toContainText(/Retry failed payments.*Three commits landed/s)
  await expectFinished(page, 1)

  await page.reload()
  await expect(reply(page)).toContainText(/Retry failed payments.*Three commits landed/s)
  await expect(controls(page)).toHaveAttribute('data-status', 'allowed')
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

test('Reload: both runs of a comparison return', async ({ page, startServer }) => {
  await openScenario(page, 'compare', 2, (await startServer()).url)
  await page.reload()
  await answer(page.getByRole('region', { name: 'Model A' }), 'deny_once')
  await answer(page.getByRole('region', { name: 'Model B' }), 'allow_once')
  await expectFinished(page, 1)
})

test('a bare URL starts a new chat, and leaves the old one waiting', async ({
  page,
  startServer,
}) => {
  const { url } = await startServer()
  await openScenario(page, 'single', 1, url)
  const first = page.url()
  await page.goto(url)
  await expect(controls(page)).toHaveCount(1)
  await expect(reply(page)).toContainText('Refund a payment')
  await page.goto(first)
  await answer(reply(page), 'allow_once')
  await expectFinished(page, 1)
})

test('a message that could not be sent is retried in place', async ({ page, startServer }) => {
  await page.goto(`${(await startServer()).url}?scenario=`)
  await composer(page).waitFor()
  await page.route('**/api/chat', (route) => route.abort(), { times: 1 })
  await send(page, 'run pwd')
  await expect(page.getByRole('alert')).toContainText('could not be reached')
  await expectRuns(page, 0)
  await button(page, 'Try again').click()
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
  await expect(page.locator('[data-role="user"]')).toHaveText(['run pwd'])
  await expect(page.getByRole('alert')).toHaveCount(0)
})
