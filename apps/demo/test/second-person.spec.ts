import type { Page } from '@playwright/test'
import {
  answer,
  button,
  choice,
  controls,
  expectFinished,
  expectRuns,
  press,
  reply,
  skipAhead,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

const inbox = (page: Page) => page.locator('[data-tool-confirm="inbox"]')

async function askForRefund(page: Page, base = './') {
  await page.clock.install()
  await page.goto(`${base}?scenario=second-person`)
  await expect(reply(page)).toContainText('Waiting for approval by finance')
  await expect(reply(page).locator('[data-choice]')).toHaveText(['Withdraw'])
  await skipAhead(page)
}

test('two signed-in users: one asks, the other allows, and the chat goes on', async ({
  page,
  browser,
  startServer,
}) => {
  const { url } = await startServer()
  await askForRefund(page, url)
  const approval_id = await waiting(reply(page)).getAttribute('data-approval-id')
  const session_id = new URL(page.url()).searchParams.get('chat')
  const data = { session_id, approval_id, decision: 'allow_once' }
  expect((await page.request.post(`${url}api/tool-confirm`, { data })).status()).toBe(403)
  await page.reload()
  await expectRuns(page, 0)

  await using approver = await browser.newPage()
  await approver.goto(`${url}?view=inbox`)
  await expect(inbox(approver)).toContainText(/demo.*A-1042.*249\.00 EUR/s)
  await expect(inbox(approver).getByRole('link')).toHaveAttribute('href', `?chat=${session_id}`)
  await answer(inbox(approver), 'allow_once')

  await expect(reply(page)).toContainText(/Refunded 249\.00 EUR.*on its way/s)
  await expect(controls(reply(page))).toContainText('Allowed by finance-lead')
  await skipAhead(page)
  await expect(controls(inbox(page), 'allowed')).toHaveCount(1)
  await expectFinished(page, 1)
  await expect(page.getByRole('region', { name: 'Audit log' })).toContainText('finance-lead')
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
  await expectFinished(page, 0)
})
