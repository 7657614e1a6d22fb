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
  openScenario,
  pauseClock,
  press,
  reply,
  send,
  skipAhead,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

test('single: the call waits, then runs once', async ({ page }) => {
  await openScenario(page, 'single')
  await expect(cards(page)).toContainText('Waiting for approval')
  await expect(cards(page)).not.toContainText('Running')
  await expect(page).toHaveTitle('(1) tool-confirm demo')
  await expectRuns(page, 0)
  await expect(await answer(page, 'allow_once')).toContainText('Allowed by you')
  await expectFinished(page, 1)
  await expect(page.locator('[data-role="user"]')).toHaveCount(1)
  await expect(reply(page)).toContainText('Three commits landed')
  await expect(page).toHaveTitle('tool-confirm demo')
})

test('every-card: each built-in card and the fallback has buttons in view', async ({ page }) => {
  await openScenario(page, 'every-card')
  const titles = ['Web search', 'Run code', 'Terminal', 'Edit file', 'Generate image', 'tracker']
  for (const [index, title] of titles.entries()) {
    const card = cards(page).nth(index)
    await expect(card).toContainText(title)
    await expect(choice(card, 'allow_once')).toBeInViewport()
    await expectRuns(page, index)
    await answer(card, 'allow_once')
  }
  await expectFinished(page, 6)
  await expect(page.getByRole('img', { name: /dunes/ })).toHaveJSProperty('naturalWidth', 640)
})

test('group: a collapsed group opens, and each answer reaches its own call', async ({ page }) => {
  await openScenario(page, 'group', 3)
  const group = page.locator('[data-tool-confirm="group"]')
  await expect(group.getByRole('button', { name: /^Allow:/ })).toHaveCount(3)
  await answer(cards(group).filter({ hasText: 'npm outdated' }), 'allow_once')
  await answer(cards(group).filter({ hasText: 'npm test' }), 'deny_once')
  await answer(cards(group).filter({ hasText: 'git status' }), 'allow_once')
  await expectFinished(page, 2)
  await expect(executions(page)).toContainText(['npm outdated', 'git status'])
})

test('group: Allow all runs each call once', async ({ page }) => {
  await openScenario(page, 'group', 3)
  await press(button(page, 'Allow all'))
  await expectFinished(page, 3)
})

test('compare: two runs that both use call_0 stay apart', async ({ page }) => {
  await openScenario(page, 'compare', 2)
  const pane = (name: string) => page.getByRole('region', { name })
  await answer(pane('Model B'), 'allow_once')
  await expectRuns(page, 1)
  await expect(waiting(pane('Model A'))).toHaveCount(1)
  await answer(pane('Model A'), 'deny_once')
  await expectFinished(page, 1)
  await expect(executions(page)).toContainText('git diff')
})

test('repeat: call_0 recurs in one run, and an old card never gets buttons', async ({ page }) => {
  await openScenario(page, 'repeat')
  for (const [index, id] of ['allow_once', 'deny_once', 'allow_once'].entries()) {
    await expect(waiting(cards(page).nth(index))).toBeVisible()
    await expect(choice(page, 'allow_once')).toHaveCount(1)
    await answer(page, id)
  }
  await expectFinished(page, 2)
  await expect(controls(page)).toContainText(['Allowed', 'Denied', 'Allowed'])
  await expect(executions(page)).toContainText(['idempotency', 'retryable'])
})

test('provisional: one card, which gains the buttons', async ({ page }) => {
  await page.clock.install()
  await page.goto('./?scenario=')
  await composer(page).waitFor()
  await pauseClock(page)
  await send(page, 'provisional')
  while ((await cards(page).count()) === 0) await page.clock.runFor(2)
  await expect(cards(page)).toContainText('Preparing')
  await expect(controls(page)).toHaveCount(0)
  const early = await cards(page).elementHandle()
  await page.clock.resume()
  await answer(cards(page), 'allow_once')
  expect(await cards(page).evaluate((card, first) => card === first, early)).toBe(true)
  await expectFinished(page, 1)
})

test('flaky: the buttons outlast a 500, and a second press runs it once', async ({ page }) => {
  await openScenario(page, 'flaky')
  const call = await choose(page, 'allow_once')
  await expect(call.getByRole('alert')).toContainText('Try again')
  await expectRuns(page, 0)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
  await expect(call.getByRole('alert')).toHaveCount(0)
})

test('expiry: reads as expired, to the person and to the model', async ({ page }) => {
  await page.clock.install()
  await page.goto('./?scenario=expiry')
  await controls(page).waitFor()
  await skipAhead(page)
  await expect(controls(page, 'expired')).toContainText('Expired')
  await expect(reply(page)).toContainText('The request expired')
  await expectFinished(page, 0)
  await expect(cards(page)).not.toContainText(/denied/i)
  await expectChatWorks(page, 0)
})

test('knowledge-base: an automatic lookup asks before the model answers', async ({ page }) => {
  await openScenario(page, 'knowledge-base')
  await expect(reply(page)).not.toContainText('30 days')
  await expectRuns(page, 0)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
  await expect(reply(page)).toContainText('Customers get a full refund')
})

test('reissue: a denied call asks again and can be allowed', async ({ page }) => {
  await openScenario(page, 'reissue')
  const first = await answer(page, 'deny_once')
  await expect(waiting(page)).toContainText('denied before')
  await expectRuns(page, 0)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
  await expect(first).toHaveAttribute('data-status', 'denied')
})

test('custom-card: a custom card and a call with no card both get buttons', async ({ page }) => {
  await openScenario(page, 'custom-card')
  await expect(reply(page)).toContainText('Thursday at 09:30')
  await answer(reply(page), 'allow_once')
  const unclaimed = page.locator('[data-tool-confirm="pending"]')
  await expect(waiting(unclaimed)).toContainText('save_memory')
  await expect(choice(unclaimed, 'allow_once')).toBeInViewport()
  await answer(unclaimed, 'allow_once')
  await expectFinished(page, 2)
})

test('sub-agent: the root chat shows the tool, its arguments and who asks', async ({ page }) => {
  await openScenario(page, 'sub-agent')
  await expect(cards(page)).toContainText(/Terminal.*npm audit --omit=dev.*security-reviewer/)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})
