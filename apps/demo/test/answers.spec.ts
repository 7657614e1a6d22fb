import {
  answer,
  button,
  cards,
  choice,
  choose,
  composer,
  controls,
  executions,
  expectChatWorks,
  expectFinished,
  expectRuns,
  injectFault,
  openScenario,
  pauseClock,
  press,
  reply,
  send,
  skipAhead,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

test.describe('Failed send', () => {
  for (const fault of ['500', 'Offline']) {
    test(`${fault}: the buttons stay, and nothing is sent later`, async ({ page }) => {
      await page.clock.install()
      await openScenario(page, 'single')
      await injectFault(page, fault)
      const call = await choose(page, 'allow_once')
      await expect(call.getByRole('alert')).toBeVisible()
      await injectFault(page, 'None')
      await page.evaluate(() => dispatchEvent(new Event('online')))
      await page.clock.fastForward('01:00')
      await expect(call).toHaveAttribute('data-status', 'pending')
      await expectRuns(page, 0)
      await answer(page, 'allow_once')
      await expectFinished(page, 1)
    })
  }

  test('Always allow fails, then Deny: no rule is left behind', async ({ page }) => {
    await openScenario(page, 'flaky')
    await expect((await choose(page, 'allow_session')).getByRole('alert')).toBeVisible()
    await answer(page, 'deny_once')
    await expectFinished(page, 0)
    await send(page, 'run npm test')
    await expect(waiting(page)).toHaveCount(1)
    await expectRuns(page, 0)
  })

  test('Slow: the buttons stay until the server confirms, and ignore a second choice', async ({
    page,
  }) => {
    await page.clock.install()
    await openScenario(page, 'single')
    await injectFault(page, 'Slow')
    await pauseClock(page)
    await choice(page, 'allow_once').press('Enter')
    await expect(controls(page, 'sending')).toBeVisible()
    await choice(page, 'deny_once').press('Enter')
    await expectRuns(page, 0)
    await skipAhead(page)
    await page.clock.resume()
    await expectFinished(page, 1)
    await expect(controls(page)).toContainText('Allowed by you')
  })
})

test.describe('Deny', () => {
  test('with no reason: the turn goes on, and the card shows no success', async ({ page }) => {
    await openScenario(page, 'single')
    await expect(await answer(page, 'deny_once')).toContainText('Denied by you')
    await expectFinished(page, 0)
    await expect(reply(page)).toContainText(/I was told: “.*(denied|declined)/)
    await expect(cards(page)).not.toContainText(/Done|Allowed|Result/)
  })

  test('with a reason: the model gets it', async ({ page }) => {
    await openScenario(page, 'single')
    await press(button(page, /^More/))
    await waiting(page).getByRole('textbox').fill('Read the <b>changelog</b>')
    await press(button(page, 'Deny with this reason'))
    await expectFinished(page, 0)
    await expect(reply(page)).toContainText(/I was told: “.*Read the <b>changelog<\/b>/)
  })
})

test('Stale: Stop cancels what waits, and the chat still works', async ({ page }) => {
  await openScenario(page, 'group', 3)
  await button(page, 'Stop').click()
  await expect(controls(page, 'cancelled')).toHaveCount(3)
  await expect(composer(page)).toBeFocused()
  await expectFinished(page, 0)
  await expectChatWorks(page, 0)
})

test('New message: “yes” approves nothing, and the next turn works', async ({ page }) => {
  await openScenario(page, 'single')
  await send(page, 'yes, go ahead')
  await expect(controls(page, 'cancelled')).toContainText('did not run')
  await expect(reply(page)).toContainText('scripted agent')
  await expectFinished(page, 0)
  await expectChatWorks(page, 0)
})

test('Wait: an answer after ten minutes still counts', async ({ page }) => {
  await page.clock.install()
  await openScenario(page, 'single')
  await page.clock.fastForward('10:00')
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('the demo opens on a refund, and what is typed in its fields is what runs', async ({
  page,
}) => {
  await page.goto('./')
  await expect(cards(page)).toContainText(/Refund a payment.*\$48\.00/)
  await press(button(page, /^Edit:/))
  await expect(cards(page).getByRole('table')).toBeHidden()
  const amount = page.getByRole('textbox', { name: 'Amount' })
  await amount.fill('900')
  await press(button(page, 'Allow with these changes'))
  await expect(amount).toHaveAccessibleDescription(/at most \$500\.00/)
  await expectRuns(page, 0)

  await amount.fill('12.50')
  await page.getByRole('combobox', { name: 'Reason' }).selectOption('goodwill')
  await page.getByRole('combobox', { name: 'Add a field' }).selectOption('Notify customer')
  // The guard drops the second half of a double click, and the box must then show what is sent.
  await press(page.getByRole('checkbox'))
  await page.getByRole('checkbox').dblclick()
  const isTicked = await page.getByRole('checkbox').isChecked()
  await press(button(page, 'Allow with these changes'))
  await expect(cards(page).first()).toContainText(/\$12\.50 · goodwill.*Refunded \$12\.50/)
  await expect(page.getByText('waive the $4,800 set-up fee')).toBeVisible()
  await expectRuns(page, 1)
  const server = await page.evaluate(async () => (await fetch('api/server')).json())
  expect(server.executions[0].args).toMatchObject({ amount_cents: 1250, notify_customer: isTicked })

  await page.getByRole('switch', { name: 'Inline variant' }).check()
  await expect(waiting(page)).toHaveAttribute('data-variant', 'inline')
  await answer(page, 'allow_once')
  await expectRuns(page, 2)
})

test('edit-file: a bad edit keeps its draft, and a good one is what runs', async ({ page }) => {
  await openScenario(page, 'edit-file')
  await press(button(page, /^Edit:/))
  const field = page.getByRole('textbox', { name: 'path' })
  await field.fill('.env')
  await press(button(page, 'Allow with these changes'))
  await expect(waiting(page).getByRole('alert')).toContainText('path must be inside src/')
  await expect(field).toHaveValue('.env')
  await expectRuns(page, 0)

  await field.fill('src/checkout/backoff.ts')
  await press(button(page, 'Allow with these changes'))
  await expectFinished(page, 1)
  await expect(executions(page)).toContainText('src/checkout/backoff.ts')
  await expect(cards(page)).toContainText(/backoff\.ts.*with edited arguments/s)
  await expect(cards(page)).not.toContainText('retry.ts')
})
