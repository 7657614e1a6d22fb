import { expect, type Locator, type Page } from '@playwright/test'

type Area = Page | Locator

export const controls = (area: Area, status?: string) =>
  area.locator(`[data-tool-confirm="controls"]${status ? `[data-status="${status}"]` : ''}`)
export const waiting = (area: Area) => controls(area, 'pending')
export const cards = (area: Area) => area.locator('[data-tool-confirm="card"]')
export const choice = (area: Area, id: string) => area.locator(`[data-choice="${id}"]`)
export const button = (area: Area, name: string | RegExp) =>
  area.getByRole('button', { name, exact: true })
export const composer = (page: Page) => page.getByRole('textbox', { name: 'Message' })
export const reply = (page: Page) => page.locator('[data-role="assistant"]').last()
export const executions = (page: Page) => page.getByTestId('execution')

/** Opens a scenario, and waits until its first calls ask. */
export async function openScenario(page: Page, id: string, calls = 1, base = './') {
  await page.goto(`${base}?scenario=${id}`)
  await expect(waiting(page)).toHaveCount(calls)
}

/**
 * Presses with the real pointer, as a person does. The kit swallows a press on a button that has
 * just appeared or moved; only a press that never reached the button is made again.
 */
export async function press(target: Locator) {
  const seen = await target.evaluateHandle((element) => {
    const clicks = { arrived: false }
    element.addEventListener('click', () => (clicks.arrived = true), { once: true })
    return clicks
  })
  for (let attempt = 0; attempt < 5; attempt++) {
    await target.click()
    if (await seen.evaluate(({ arrived }) => arrived)) return
  }
  throw new Error('Five presses in a row were ignored.')
}

/** Makes a choice on the first call that waits, and returns its controls. */
export async function choose(area: Area, id: string) {
  const approvalId = await waiting(area).first().getAttribute('data-approval-id')
  const call = area.locator(`[data-approval-id="${approvalId}"]`)
  if (await choice(call, id).isHidden()) await press(button(call, /^More/))
  await press(choice(call, id))
  return call
}

/** Makes a choice, and waits until the server has taken it. */
export async function answer(area: Area, id: string) {
  const call = await choose(area, id)
  await expect(call).toHaveAttribute('data-status', id.startsWith('allow') ? 'allowed' : 'denied')
  return call
}

export async function send(page: Page, text: string) {
  await composer(page).fill(text)
  await composer(page).press('Enter')
  await expect(page.locator('[data-role="user"]').last()).toHaveText(text.replaceAll('`', ''))
}

export async function injectFault(page: Page, name: string) {
  await button(page, name).click()
  await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true')
}

/** Stops the page's timers, and with them those of the mock server. */
export async function pauseClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000)
}

/** Skips to the page's next poll or retry. The test must have installed the clock. */
export const skipAhead = (page: Page) => page.clock.fastForward(3000)

/** Checks the count in the server pane, then with the server itself, since the pane can lag. */
export async function expectRuns(page: Page, count: number) {
  await expect(executions(page)).toHaveCount(count)
  const state = await page.evaluate(async () => (await fetch('api/server')).json())
  expect(state.executions).toHaveLength(count)
}

/** Waits until the turn is over, so that nothing more can run, and checks the count. */
export async function expectFinished(page: Page, count: number) {
  await expect(button(page, 'Stop')).toBeHidden()
  await expect(page.locator('[data-choice]')).toHaveCount(0)
  await expectRuns(page, count)
}

/** Checks that one more turn can ask, be allowed and run. */
export async function expectChatWorks(page: Page, runsSoFar: number) {
  await send(page, 'run pwd')
  await answer(reply(page), 'allow_once')
  await expectFinished(page, runsSoFar + 1)
  await expect(executions(page).last()).toContainText('pwd')
}
