import { expect, type Page, test } from '@playwright/test'
import { bundle } from './support/assets.ts'

/** Opens a page that has no CSS at all, with its clock stopped. */
async function open(page: Page) {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  await page.goto('about:blank')
  await page.setContent('<!doctype html><html lang="en"><title>Host</title><main>')
  await page.addScriptTag({ content: await bundle('parts-page.tsx'), type: 'module' })
  const { x, y, width, height } = (await page
    .getByRole('button', { name: /^Allow:/ })
    .boundingBox())!
  return { root: page.getByRole('group'), x: x + width / 2, y: y + height / 2 }
}

test('a foreign button is guarded, announced, and hands focus on', async ({ page }) => {
  const { root, x, y } = await open(page)
  await page.mouse.click(x, y)
  await expect(root).toHaveAttribute('data-status', 'pending')
  await page.clock.runFor(1000)
  const region = page.locator('[aria-live="polite"]')
  await expect(region).toHaveText(/^Waiting for approval: terminal git log/)
  expect(await region.boundingBox()).toMatchObject({ width: 1, height: 1 })
  await page.mouse.click(x, y)
  await expect(root).toHaveAttribute('data-status', 'allowed')
  await expect(root).toBeFocused()
})

test('a foreign button that slides under a still pointer takes no press', async ({ page }) => {
  const { root, x, y } = await open(page)
  await page.clock.runFor(1000)
  await page.mouse.move(x, y + 150)
  await page.addStyleTag({ content: 'main { position: relative; top: 150px }' })
  await page.mouse.down()
  await page.mouse.up()
  await expect(root).toHaveAttribute('data-status', 'pending')
  await page.clock.runFor(1000)
  await page.mouse.down()
  await page.mouse.up()
  await expect(root).toHaveAttribute('data-status', 'allowed')
})
