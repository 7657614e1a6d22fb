import { expect, type Locator, type Page, test } from '@playwright/test'
import { kitSheet } from './support/assets.ts'
import { openHost } from './support/open-host.ts'

test.use({ viewport: { width: 800, height: 2400 }, hasTouch: true })

let styles: string
test.beforeAll(async () => {
  styles = await kitSheet('styles.css')
})

/** Opens the page with its clock stopped, so that the arming delay ends only when a test says. */
async function open(page: Page, sheets: string[]) {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  await openHost(page, sheets)
  const controls = page.locator('[data-approval-id="edit"]')
  return { controls, allow: controls.locator('[data-choice="allow_once"]') }
}

async function middleOf(button: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await button.boundingBox())!
  return [x + width / 2, y + height / 2]
}

for (const styled of [true, false]) {
  const sheets = () => (styled ? [styles] : ['svg { width: 16px }'])
  const suffix = styled ? 'with the stylesheet' : 'without it'

  for (const device of ['mouse', 'finger']) {
    test(`a ${device} cannot press buttons that have just appeared, ${suffix}`, async ({
      page,
    }) => {
      const { controls, allow } = await open(page, sheets())
      const point = await middleOf(allow)
      const press = () =>
        device === 'mouse' ? page.mouse.click(...point) : page.touchscreen.tap(...point)
      await press()
      await expect(controls).toHaveAttribute('data-status', 'pending')
      // The browser counts a quick second tap as a double one, by a clock that cannot be stopped.
      await expect(async () => {
        await page.clock.runFor(1000)
        await press()
        expect(await controls.getAttribute('data-status')).toBe('allowed')
      }).toPass({ timeout: 30_000, intervals: [500] })
    })
  }

  test(`a button that slides under a still pointer takes no press, ${suffix}`, async ({ page }) => {
    const { controls, allow } = await open(page, sheets())
    await page.clock.runFor(1000)
    const [x, y] = await middleOf(allow)
    await page.mouse.move(x, y + 150)
    await page.addStyleTag({ content: 'main { position: relative; top: 150px }' })
    await page.mouse.down()
    await page.mouse.up()
    await expect(controls).toHaveAttribute('data-status', 'pending')
    await page.clock.runFor(1000)
    await page.mouse.down()
    await page.mouse.up()
    await expect(controls).toHaveAttribute('data-status', 'allowed')
  })
}

test('a key works at once', async ({ page }) => {
  const { controls, allow } = await open(page, [styles])
  await allow.press('Enter')
  await expect(controls).toHaveAttribute('data-status', 'allowed')
  await expect(controls).toBeFocused()
})
