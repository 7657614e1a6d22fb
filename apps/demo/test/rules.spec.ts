import {
  answer,
  button,
  cards,
  controls,
  expectFinished,
  expectRuns,
  openScenario,
  press,
  reply,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

test('Always allow covers later calls, in that chat only', async ({ page }) => {
  await openScenario(page, 'repeat')
  await answer(page, 'allow_session')
  await expectFinished(page, 3)
  await expect(controls(page)).toContainText(['by you', 'by a rule', 'by a rule'])
  await button(page, 'New chat').click()
  await expect(controls(page)).toHaveCount(0)
  await send(page, 'search for tide tables')
  await expect(waiting(page)).toHaveCount(1)
  await expectRuns(page, 3)
})

test('matching: Always allow releases the matching calls, and the other waits', async ({
  page,
}) => {
  await openScenario(page, 'matching', 4)
  await answer(page, 'allow_session')
  await expect(controls(page, 'allowed')).toHaveCount(3)
  await expect(waiting(cards(page).filter({ hasText: 'git push' }))).toBeVisible()
  await answer(page, 'deny_once')
  await expectFinished(page, 3)
})

test('other-recipient: Always allow covers that address, and another asks', async ({ page }) => {
  await openScenario(page, 'other-recipient')
  await expect(waiting(page).locator('[data-part="covers"]')).toContainText('the same “To”')
  await answer(page, 'allow_session')
  await expect(waiting(cards(page).filter({ hasText: 'press@example.com' }))).toBeVisible()
  await expect(controls(page).nth(1)).toContainText('by a rule')
  await answer(page, 'deny_once')
  await expectFinished(page, 2)
})

test('always-ask: no remembering allow is offered', async ({ page }) => {
  await openScenario(page, 'always-ask')
  await expect(page.locator('[data-choice^="allow"]')).toHaveText(['Allow'])
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('a card revokes the rule that allowed it', async ({ page }) => {
  await openScenario(page, 'single')
  await answer(page, 'allow_session')
  await expectFinished(page, 1)
  await send(page, 'run git log --stat')
  await expectFinished(page, 2)
  await press(button(reply(page), /^Revoke/))
  await expect(reply(page)).toContainText('Revoked')
  await send(page, 'run git log -p')
  await expect(waiting(page)).toHaveCount(1)
  await expectRuns(page, 2)
})

test('allow_always survives a reload, until the rules panel revokes it', async ({ page }) => {
  await openScenario(page, 'single')
  await answer(page, 'allow_always')
  await page.reload()
  await expect(controls(page)).toContainText('Allowed by a rule')
  await expectFinished(page, 1)

  const rules = page.getByRole('region', { name: 'Rules' })
  await expect(rules).toContainText('git log')
  await press(button(rules, /^Revoke/))
  await expect(button(rules, /^Revoke/)).toHaveCount(0)
  await page.reload()
  await expect(waiting(page)).toHaveCount(1)
  await expectRuns(page, 0)
})

test('a blocked tool is refused without asking', async ({ page }) => {
  await openScenario(page, 'repeat')
  await answer(page, 'deny_session')
  await expectFinished(page, 0)
  await expect(controls(page, 'denied')).toHaveCount(3)
})

test('coding-session: twelve commands run on four answers', async ({ page }) => {
  await openScenario(page, 'coding-session')
  for (let answers = 0; answers < 4; answers++) await answer(page, 'allow_session')
  await expect(page.getByText(/^Committed/)).toBeVisible()
  await expectFinished(page, 12)
})

for (const backend of ['MSW', 'the Node server']) {
  test(`support-desk on ${backend}: one answer for reads, a limit, a count, and what differs`, async ({
    page,
    startServer,
  }) => {
    await openScenario(
      page,
      'support-desk',
      1,
      backend === 'MSW' ? './' : (await startServer()).url,
    )
    await answer(page, 'allow_session')
    await expect(waiting(cards(page).filter({ hasText: 'Refund an order' }))).toBeVisible()
    await expectRuns(page, 3)

    const first = waiting(page)
    await press(button(first, /^Change/))
    await first.getByLabel('Order', { exact: true }).selectOption('is anything')
    await first.getByLabel('Amount', { exact: true }).selectOption('is at most')
    await first.getByLabel('Limit for Amount').fill('50')
    await first.getByLabel('How often').selectOption('2 more times')
    await press(button(first, /^Allow and remember/))

    await expect(waiting(page)).toContainText('differs from your rule in “Amount”')
    await expect(page.getByRole('region', { name: 'Rules' })).toContainText('up to $50.00')
    await answer(page, 'deny_once')
    await expect(waiting(page)).toContainText('is used up')
    await answer(page, 'deny_once')
    await expect(controls(page, 'denied').last()).toContainText('*@press.example')
    await expectFinished(page, 7)
  })
}
