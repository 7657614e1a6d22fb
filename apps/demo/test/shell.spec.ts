import {
  answer,
  button,
  choice,
  controls,
  expectChatWorks,
  expectFinished,
  openScenario,
  reply,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'
import { freePort, VITE } from './support/processes.ts'

test('a suggested prompt starts a turn, and New chat ends it unrun', async ({ page }) => {
  await page.goto('./?scenario=')
  await page.getByRole('list', { name: 'Suggested prompts' }).getByRole('button').first().click()
  await expect(waiting(page)).toHaveCount(1)
  await button(page, 'New chat').click()
  await expect(page.getByText('Nothing runs until you say so.')).toBeVisible()
  await expectFinished(page, 0)
  await expectChatWorks(page, 0)
})

test('Confirm tool calls, flipped mid-run, applies from the next message', async ({ page }) => {
  await openScenario(page, 'reissue')
  await page.getByRole('switch', { name: 'Confirm tool calls' }).uncheck()
  await expect(page.getByText('Applies from the next message')).toBeVisible()
  await answer(page, 'deny_once')
  await answer(page, 'deny_once')
  await expectFinished(page, 0)
  await send(page, 'run pwd')
  await expectFinished(page, 1)
})

test('a tool that is switched off neither asks nor runs', async ({ page }) => {
  await page.goto('./?scenario=')
  await page.getByText('Available tools').click()
  await page.getByRole('switch', { name: 'Terminal' }).uncheck()
  await send(page, 'run pwd')
  await expect(reply(page)).toContainText('did not run')
  await expectFinished(page, 0)
})

test('an unknown scenario is named, with the known ones', async ({ page }) => {
  await page.goto('./?scenario=nope')
  await expect(page.getByRole('alert')).toContainText(/“nope”.*single, repeat/)
})

test('the theme follows the system until it is chosen', async ({ page }) => {
  await page.goto('./?scenario=')
  const root = page.locator('html')
  await expect(root).toHaveCSS('color-scheme', 'light')
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(root).toHaveCSS('color-scheme', 'dark')
  await button(page, 'Switch between light and dark').click()
  await page.reload()
  await expect(root).toHaveCSS('color-scheme', 'light')
})

test('a narrow screen counts a waiting call from its other views', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await openScenario(page, 'single')
  await button(page, 'Server').click()
  await expect(page.getByText('Nothing has run.')).toBeVisible()
  await button(page, /^Chat\s*1 waiting/).click()
  await expect(controls(page)).toHaveCount(1)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('the production build works under a sub-path', async ({ page }) => {
  const missing: string[] = []
  page.on('response', (response) => response.ok() || missing.push(response.url()))
  await openScenario(page, 'single', 1, '/some/sub/path/')
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
  expect(missing).toEqual([])
})

test('the dev server serves the demo on PORT', async ({ page, launch }) => {
  const PORT = await freePort()
  const { match } = await launch([process.execPath, VITE], /Local:|another Vite dev/, { PORT })
  test.skip(match !== 'Local:' && !process.env.CI, 'Vite allows one dev server, and one is running')
  await openScenario(page, 'single', 1, `http://127.0.0.1:${PORT}/`)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('the language picker changes a waiting card, and is remembered', async ({ page }) => {
  await openScenario(page, 'single')
  await page.getByRole('combobox', { name: 'Language of the cards' }).selectOption('Deutsch')
  await expect(choice(page, 'allow_once')).toHaveText('Erlauben')
  await page.reload()
  await expect(choice(page, 'allow_once')).toHaveText('Erlauben')
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('the static build serves the shadcn registry item', async ({ request }) => {
  const item = await (await request.get('/some/sub/path/r/tool-approval.json')).json()
  expect(item.files[0].content).toContain("from '@/components/ui/button'")
})
