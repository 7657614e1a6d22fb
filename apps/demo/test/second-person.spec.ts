import type { Page } from '@playwright/test'
import {
  answer,
  button,
  choice,
  controls,
  expectFinished,
  press,
  reply,
  send,
  skipAhead,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'
import { freePort } from './support/processes.ts'

const inbox = (page: Page) => page.locator('[data-tool-confirm="inbox"]')

async function askForRefund(page: Page, base = './') {
  await page.clock.install()
  await page.goto(`${base}?scenario=second-person`)
  await expect(reply(page)).toContainText('Waiting for approval by finance')
  await expect(reply(page).locator('[data-choice]')).toHaveText(['Withdraw'])
  await skipAhead(page)
}

test('a refund outlives a message, a closed tab and a crash, and runs once from the link', async ({
  page,
  context,
  startServer,
}) => {
  const env = { PORT: await freePort() }
  const server = await startServer(env)
  const asker = await context.newPage()
  await askForRefund(asker, server.url)
  await send(asker, 'Any news?')
  await expect(reply(asker)).toContainText('still waits')
  await expect(button(asker, 'Stop')).toBeHidden()
  const chatUrl = asker.url()
  await asker.close()
  await server.stop('SIGKILL')
  await startServer(env)

  await page.goto(/http\S+&id=\S+/.exec(server.output())![0])
  await expect(inbox(page)).toContainText(/demo.*A-1042.*249\.00 EUR/s)
  await expect(page).toHaveTitle(/^\(1\) /)
  await answer(inbox(page), 'allow_once')
  await skipAhead(page)
  await expect(inbox(page)).toContainText(/Allowed by finance-lead.*The tool ran/s)

  await page.goto(chatUrl)
  const chat = page.getByRole('region', { name: 'Conversation' })
  await expect(chat).toContainText(/Refunded 249\.00 EUR.*on its way.*Any news/s)
  await expect(controls(chat)).toContainText('Allowed by finance-lead')
  await expect(inbox(page)).toContainText(/Recent decisions.*A-1042.*The tool ran/s)
  await expect(page.getByRole('region', { name: 'Audit log' })).toContainText('finance-lead')
  await expectFinished(page, 1)
})

test('second-person: the refund outlives New chat, and the mock’s job runs it', async ({
  page,
}) => {
  await askForRefund(page)
  await button(page, 'New chat').click()
  await button(page, 'Asker').click()
  await expect(inbox(page)).toContainText(/Your requests.*A-1042/s)
  await button(page, 'Their link').click()
  await answer(inbox(page), 'allow_once')
  await skipAhead(page)
  await expect(inbox(page)).toContainText('The tool ran')
})

test('second-person: the inbox beside the chat denies, and the asker reads who and why', async ({
  page,
}) => {
  await askForRefund(page)
  await press(button(inbox(page), /^More/))
  await inbox(page).getByRole('textbox').fill('Refunded last week')
  await press(button(inbox(page), 'Deny with this reason'))
  await expect(controls(reply(page))).toContainText(/Denied by finance-lead.*Refunded last week/s)
  await expectFinished(page, 0)
})

test('second-person: a withdrawn call ends in the inbox too', async ({ page }) => {
  await askForRefund(page)
  await expect(choice(inbox(page), 'allow_once')).toBeVisible()
  await answer(reply(page), 'deny_once')
  await skipAhead(page)
  await expect(inbox(page)).toContainText('Withdrawn by demo')
  await expectFinished(page, 0)
})
