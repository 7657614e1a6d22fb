import { expect, test } from '@playwright/test'
import { WebSocket } from 'ws'

const cards = (page) => page.locator('[data-tool-confirm="card"]')
// By keyboard: the kit ignores a pointer that presses a button just after it appears.
const choose = (card, choice) => card.locator(`[data-choice="${choice}"]`).press('Enter')
const expectRuns = (page, runs) =>
  expect(page.locator('article').last()).toContainText(`I have run ${runs} calls`)

async function send(page, text = 'Fix the total') {
  await expect(page.getByRole('button', { name: 'Send' })).toBeEnabled()
  await page.getByLabel('Message').fill(text)
  await page.getByLabel('Message').press('Enter')
}

test('an edit is a diff, a command is a command, and only what is allowed runs', async ({
  page,
}) => {
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.goto('/')
  await send(page)
  await expect(cards(page).nth(0).locator('.tc-removed')).toContainText('item.price))')
  await choose(cards(page).nth(0), 'always')
  await expect(cards(page).nth(1)).toContainText('npm run lint\nnpm test', { useInnerText: true })
  await choose(cards(page).nth(1), 'reject')
  await expectRuns(page, '1 of 2')

  await send(page)
  await choose(cards(page).nth(3), 'once')
  await expectRuns(page, '3 of 4')
  await expect(cards(page).nth(2)).toContainText('src/cart.js')
  await expect(cards(page).nth(2).locator('.tc-removed')).toContainText('item.price))')
  await expect(page.getByText('The agent did not ask.')).toHaveCount(1)
  expect(errors).toEqual([])
})

test('Stop ends the turn and runs nothing, and the chat goes on', async ({ page }) => {
  await page.goto('/')
  await send(page)
  await expect(cards(page).locator('[data-choice="once"]')).toBeVisible()
  await page.getByRole('button', { name: 'Stop' }).click()
  await expect(cards(page)).toContainText('did not run')

  await send(page)
  await choose(cards(page).nth(1), 'reject')
  await choose(cards(page).nth(2), 'reject')
  await expectRuns(page, '0 of 3')
})

test('it says when the agent refuses, or takes no notice of Stop', async ({ page }) => {
  await page.goto('/')
  await send(page, 'Refuse this')
  await expect(page.locator('article').last()).toContainText('refused to go on')

  await send(page, 'Be stubborn')
  await expect(cards(page).locator('[data-choice="once"]')).toBeVisible()
  await page.getByRole('button', { name: 'Stop' }).click()
  await expect(page.locator('article').last()).toContainText('did not stop when told to')
  await expectRuns(page, '0 of 2')
})

test('only its own page may connect to the agent', async ({ baseURL }) => {
  const connect = (origin) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${baseURL}/agent`, { origin })
      socket.on('error', ({ message }) => resolve(message))
      socket.on('open', () => {
        socket.close()
        resolve('open')
      })
    })
  expect(await connect(baseURL)).toBe('open')
  for (const origin of ['https://example.com', 'http://127.0.0.1:1', 'null', undefined]) {
    expect(await connect(origin)).toContain('403')
  }
})
