import { expect, test } from '@playwright/test'

const cards = (page) => page.locator('[data-tool-confirm="controls"]')
// By keyboard: the kit ignores a pointer that presses a button just after it appears.
const choose = (card, choice) => card.locator(`[data-choice="${choice}"]`).press('Enter')
const expectDone = (page) => expect(page.locator('.assistant').last()).toContainText('What next?')

async function say(page, text) {
  await page.getByRole('button', { name: text, exact: true }).click()
  await expect(page.locator('.user').last()).toHaveText(text)
}

/** Asks the server, through its own tool, for every execution in this chat. */
async function expectRuns(page, runs) {
  await say(page, 'What has run so far?')
  await expectDone(page)
  await expect(page.locator('output').last()).toHaveText(runs)
}

async function openGroup(page) {
  const toggle = page.locator('[data-tool-confirm="group"] [aria-expanded]').first()
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.press('Enter')
}

test.beforeEach(({ page }) => page.goto('/'))

test('a group opens for its waiting calls, and Always allow covers the next turn', async ({
  page,
}) => {
  const complaints = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()))
  await say(page, 'Check the project')
  await expect(
    page.locator('[data-tool-confirm="group"] [data-choice="allow_once"]:visible'),
  ).toHaveCount(2)
  await choose(cards(page).nth(0), 'allow_session')
  await choose(cards(page).nth(1), 'deny_once')
  await expectDone(page)
  await say(page, 'Check the project')
  await expect(cards(page).nth(2)).toContainText('Allowed by a rule')
  await choose(cards(page).nth(3), 'deny_once')
  await expectDone(page)
  await expectRuns(page, 'Ran git status; Ran git status')
  expect(complaints).toEqual([])
})

test('a command is edited in its field, and the edited one runs', async ({ page }) => {
  await say(page, 'Check the project')
  await choose(cards(page).nth(1), 'deny_once')
  await cards(page)
    .first()
    .getByRole('button', { name: /^Edit:/ })
    .press('Enter')
  await page.getByRole('textbox', { name: 'Command' }).fill('git diff')
  await page.getByRole('button', { name: 'Allow with these changes' }).press('Enter')
  await expectDone(page)
  await expectRuns(page, 'Ran git diff')
})

test('a toolkit card runs once, though its stream drops and the request is replayed', async ({
  page,
}) => {
  await say(page, 'Deploy the site')
  await expect(page.locator('.tool')).toContainText(/Deploy the site.*Allow/)
  const replayThenDrop = async (route) => {
    await route.fetch()
    await route.fetch()
    await route.abort()
  }
  // Otherwise the page would learn that the call ran, from the gate or from the stored history.
  await page.route('**/api/tool-confirm/**', (route) => route.abort())
  await page.route(/api\/chat\?/, (route) => route.abort())
  await page.route('**/api/chat', replayThenDrop, { times: 1 })
  await choose(cards(page), 'allow_once')
  await expect(cards(page).getByRole('alert')).toBeVisible()
  await choose(cards(page), 'deny_once')
  await expect(cards(page)).toHaveAttribute('data-status', 'allowed')
  await page.unroute(/api\/chat\?/)
  await page.reload()
  await expectDone(page)
  await expectRuns(page, 'Deployed to production')
})

test('a new message closes the waiting call unrun', async ({ page }) => {
  await say(page, 'Deploy the site')
  await expect(cards(page)).toHaveAttribute('data-status', 'pending')
  await expectRuns(page, 'Nothing yet')
  await expect(cards(page).first()).toHaveAttribute('data-status', 'cancelled')
})

test('a reload keeps the chat, and Stop while a call waits holds after one', async ({ page }) => {
  await say(page, 'Deploy the site')
  await expect(cards(page)).toHaveAttribute('data-status', 'pending')
  await page.reload()
  await expect(cards(page)).toHaveAttribute('data-status', 'pending')
  await page.getByRole('button', { name: 'Stop' }).click()
  await expect(cards(page)).toContainText('did not run')
  await page.reload()
  await expect(cards(page)).toHaveAttribute('data-status', 'cancelled')
  await expectRuns(page, 'Nothing yet')
})

test('New chat, then Back, shows the waiting call', async ({ page }) => {
  await say(page, 'Deploy the site')
  await expect(cards(page)).toHaveAttribute('data-status', 'pending')
  await page.getByRole('link', { name: 'New chat' }).click()
  await expect(page.locator('.welcome')).toBeVisible()
  await page.goBack()
  await choose(cards(page), 'allow_once')
  await expectDone(page)
  await expectRuns(page, 'Deployed to production')
})

test('a second tab gets the result, the reply and later turns', async ({ page, context }) => {
  await say(page, 'Deploy the site')
  await expect(cards(page)).toHaveAttribute('data-status', 'pending')
  const other = await context.newPage()
  await other.goto(page.url())
  await expect(cards(other)).toHaveAttribute('data-status', 'pending')
  await choose(cards(page), 'allow_once')
  await expectDone(other)
  await expect(other.locator('output')).toHaveText('Deployed to production (run 1)')

  await say(page, 'Deploy the site')
  await choose(cards(other).nth(1), 'deny_once')
  await expectDone(page)
  await expect(cards(page).nth(1)).toHaveAttribute('data-status', 'denied')
  await expectRuns(other, 'Deployed to production')
})

test('Revoke holds after a reload, and makes the next call ask again', async ({ page }) => {
  await say(page, 'Check the project')
  await choose(cards(page).nth(0), 'allow_session')
  await choose(cards(page).nth(1), 'deny_once')
  await expectDone(page)
  const revoke = page.getByRole('button', { name: /Revoke/ })
  await openGroup(page)
  await revoke.press('Enter')
  await expect(cards(page).first()).toContainText('Revoked')
  await page.reload()
  await openGroup(page)
  await expect(cards(page).first()).toContainText('Revoked')
  await expect(revoke).toHaveCount(0)
  await say(page, 'Check the project')
  await expect(cards(page).nth(2)).toHaveAttribute('data-status', 'pending')
})

test('Stop stays after an answer that could not be sent', async ({ page }) => {
  await say(page, 'Deploy the site')
  await expect(cards(page)).toHaveAttribute('data-status', 'pending')
  await page.route('**/api/chat', (route) => route.abort(), { times: 1 })
  await choose(cards(page), 'allow_once')
  await expect(cards(page).getByRole('alert')).toBeVisible()
  await page.getByRole('button', { name: 'Stop' }).click()
  await expect(cards(page)).toContainText('did not run')
  await expectRuns(page, 'Nothing yet')
})
