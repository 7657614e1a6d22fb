import type { Page } from '@playwright/test'
import {
  answer,
  button,
  controls,
  expectFinished,
  openScenario,
  pauseClock,
  reply,
  send,
  skipAhead,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

/** The calls of `stop-mid-turn`, a second and a half apart. */
const CALLS = 6

const getJson = (page: Page, path: string) =>
  page.evaluate(async (url) => (await fetch(url)).json(), path)
const countRuns = async (page: Page) => (await getJson(page, 'api/server')).executions.length

async function rememberGitLog(page: Page, base?: string) {
  await openScenario(page, 'single', 1, base)
  await answer(page, 'allow_session')
  await expectFinished(page, 1)
}

/** Starts a turn in which a rule allows every call. */
async function startUnaskedTurn(page: Page, base?: string) {
  await rememberGitLog(page, base)
  await send(page, 'stop-mid-turn')
  await expect(reply(page)).toContainText('Always allow')
}

/** Presses a button, and gives the number of executions once the gate has heard of the Stop. */
async function stopWith(page: Page, name: string) {
  const heard = page.waitForResponse((response) => /tool-confirm\/runs\//.test(response.url()))
  await button(page, name).click()
  expect((await heard).status()).toBe(200)
  const runs = await countRuns(page)
  expect(runs).toBeLessThan(1 + CALLS)
  return runs
}

for (const [name, reloads] of [
  ['Stop', false],
  ['New chat', false],
  ['Stop', true],
] as const) {
  test(`the Node server starts nothing after ${name}${reloads ? ' on a reloaded page' : ''}`, async ({
    page,
    startServer,
  }) => {
    await startUnaskedTurn(page, (await startServer()).url)
    const history = `api/chat?model=model-a&session_id=${new URL(page.url()).searchParams.get('chat')}`
    if (reloads) await page.reload()
    const runs = await stopWith(page, name)
    await expect.poll(async () => (await getJson(page, history)).turns.at(-1).done).toBe(true)
    await expectFinished(page, runs)
  })
}

test('stop-mid-turn: in the page too, nothing starts after Stop', async ({ page }) => {
  await page.clock.install()
  await startUnaskedTurn(page)
  const runs = await stopWith(page, 'Stop')
  await page.clock.runFor(15_000)
  await expectFinished(page, runs)
})

test('stop-offline: Stop reads as unconfirmed, and then each call that ran has a card', async ({
  page,
}) => {
  const doubt = page.getByText('has not confirmed Stop')
  await page.clock.install()
  await rememberGitLog(page)
  await pauseClock(page)
  await send(page, 'stop-offline')
  while (!(await reply(page).textContent())) await page.clock.runFor(10)
  await button(page, 'Stop').click()
  await expect(doubt).toBeVisible()
  while ((await countRuns(page)) === 1) await page.clock.runFor(250)
  await expect(doubt).toBeVisible()

  await skipAhead(page)
  await page.clock.resume()
  await skipAhead(page)
  await expect(doubt).toBeHidden()
  const runs = await countRuns(page)
  expect(runs).toBeLessThan(1 + CALLS)
  await expect(controls(page, 'allowed')).toHaveCount(runs)
  await page.clock.fastForward(15_000)
  await expectFinished(page, runs)
})
