import {
  answer,
  button,
  cards,
  choice,
  expectFinished,
  openScenario,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

test.use({ viewport: { width: 360, height: 640 } })

const overflowsSideways = (element: Element) =>
  [element, ...element.querySelectorAll('*')].some(
    (inner) => inner.getBoundingClientRect().right > innerWidth,
  )

test('long-command: real lines, folded and wrapped, with the buttons in view', async ({ page }) => {
  await openScenario(page, 'long-command')
  await expect(choice(page, 'allow_once')).toBeInViewport({ ratio: 1 })
  expect(await cards(page).innerText()).toContain('set -euo pipefail\ngzip')
  await expect(cards(page)).not.toContainText('archive complete')

  await button(page, /^Show 19\d more lines/).click()
  const shown = await cards(page).innerText()
  expect(shown.match(/^gzip /gm)).toHaveLength(197)
  expect(shown).toMatch(/^echo [\da-f]{4995}\necho "archive complete"/m)
  expect(await cards(page).evaluate(overflowsSideways)).toBe(false)
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('of several waiting calls, the first stays in view, then the next', async ({ page }) => {
  await openScenario(page, 'matching', 4)
  for (const card of await cards(page).all()) {
    await expect(card).toBeInViewport({ ratio: 0.99 })
    await answer(card, 'deny_once')
  }
  await expectFinished(page, 0)
  await expect(page.getByText('0 of 4 finished')).toBeInViewport()
})

test('hidden-characters: shown in true order, marked, with a warning', async ({ page }) => {
  await openScenario(page, 'hidden-characters')
  await expect(cards(page)).toContainText('echo safe U+202E# atad/. r- mr ;U+202C')
  await expect(cards(page)).toContainText('notesU+200B.txt')
  await expect(cards(page)).toContainText('U+001B[8m')
  await expect(waiting(page)).toContainText('hidden characters')
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
  expect(await page.getByRole('main').textContent()).not.toMatch(/[\u202E\u200B]/)
})

test('ordinary Arabic, Hebrew, Persian and emoji raise no warning', async ({ page }) => {
  const text = 'echo مرحبا שלום می\u200Cخواهم 👩\u200D💻'
  await page.goto('./?scenario=')
  await send(page, `run ${text}`)
  await expect(waiting(page)).toBeVisible()
  await expect(cards(page)).toContainText(text)
  await expect(cards(page)).not.toContainText(/hidden characters|U\+/)
})

test('edit-file: the change is a diff', async ({ page }) => {
  await openScenario(page, 'edit-file')
  const shown = await cards(page).innerText()
  expect(shown).toMatch(/^-\s+return 1000$/m)
  expect(shown).toMatch(/^\+\s+return Math\.random/m)
  await expect(choice(page, 'allow_once')).toBeInViewport({ ratio: 1 })
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})
