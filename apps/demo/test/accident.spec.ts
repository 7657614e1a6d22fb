import type { Locator } from '@playwright/test'
import {
  answer,
  button,
  choice,
  composer,
  controls,
  expectFinished,
  expectRuns,
  openScenario,
  pauseClock,
  press,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

test.use({ timing: {} })

async function centreOf(target: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await target.boundingBox())!
  return [x + width / 2, y + height / 2]
}

test('a card that arrives during typing takes no focus, draft or key', async ({ page }) => {
  await page.goto('./?scenario=')
  await send(page, 'run pwd')
  await page.keyboard.type('and then')
  await expect(waiting(page)).toHaveCount(1)
  await page.keyboard.press('Space')
  await expect(composer(page)).toBeFocused()
  await expect(composer(page)).toHaveValue('and then ')
  await expect(waiting(page)).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(controls(page)).toHaveAttribute('data-status', 'cancelled')
  await expectFinished(page, 0)
})

test('keys pressed during IME composition decide and send nothing', async ({ page, context }) => {
  await openScenario(page, 'single')
  await expect(page.locator('[data-arming]')).toHaveCount(0)
  await composer(page).focus()
  const devtools = await context.newCDPSession(page)
  await devtools.send('Input.imeSetComposition', {
    text: 'はい',
    selectionStart: 2,
    selectionEnd: 2,
  })
  const CONTROL_SHIFT = 10
  for (const [key, modifiers] of [
    ['Enter', 0],
    ['Escape', 0],
    ['Enter', CONTROL_SHIFT],
  ] as const) {
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code: key,
      modifiers,
      windowsVirtualKeyCode: 229,
    })
  }
  await expect(composer(page)).toHaveValue('はい')
  await expect(composer(page)).toBeFocused()
  await expect(controls(page)).toHaveAttribute('data-status', 'pending')
  await expectRuns(page, 0)
})

test('the second press of a double click decides nothing on the next card', async ({ page }) => {
  await openScenario(page, 'repeat')
  await answer(page, 'allow_once')
  await choice(waiting(page), 'allow_once').hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await expect(controls(page).nth(1)).toHaveAttribute('data-status', 'pending')
  await expectRuns(page, 1)
})

test('a press on buttons that have only just appeared is ignored', async ({ page }) => {
  await page.clock.install()
  await page.goto('./?scenario=')
  await composer(page).waitFor()
  await pauseClock(page)
  await send(page, 'run pwd')
  while ((await waiting(page).count()) === 0) await page.clock.runFor(40)
  await page.mouse.click(...(await centreOf(choice(page, 'allow_once'))))
  await expect(controls(page)).toHaveAttribute('data-status', 'pending')
  await expectRuns(page, 0)
  await page.clock.resume()
  await answer(page, 'allow_once')
  await expectFinished(page, 1)
})

test('a double click runs one call of a group, once', async ({ page }) => {
  await openScenario(page, 'group', 3)
  await expect(page.locator('[data-arming]')).toHaveCount(0)
  await choice(page, 'allow_once').first().dblclick({ delay: 50 })
  await expect(controls(page, 'allowed')).toHaveCount(1)
  await press(button(page, 'Deny all'))
  await expectFinished(page, 1)
})

test('the shortcuts answer the card in view, and leave the draft alone', async ({ page }) => {
  await openScenario(page, 'reissue')
  await composer(page).fill('a draft')
  for (const [index, [key, record]] of [
    ['Period', 'Denied'],
    ['Enter', 'Allowed'],
  ].entries()) {
    await expect(controls(page).nth(index)).toHaveAttribute('data-status', 'pending')
    await expect(page.locator('[data-arming] [data-choice]')).toHaveCount(0)
    await page.keyboard.press(`Control+Shift+${key}`)
    await expect(controls(page).nth(index)).toContainText(`${record} by you`)
  }
  await expectFinished(page, 1)
  await expect(composer(page)).toHaveValue('a draft')
})
