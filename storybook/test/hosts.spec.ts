import { gzipSync } from 'node:zlib'
import { expect, type Page, test } from '@playwright/test'
import { hostSheets, kitSheet } from './support/assets.ts'
import { axeOn } from './support/axe.ts'
import { openHost } from './support/open-host.ts'

let styles: string
let shadcn: string
test.beforeAll(async () => {
  styles = await kitSheet('styles.css')
  shadcn = await kitSheet('shadcn.css')
})

async function open(page: Page, sheets: string[], attributes?: string) {
  await openHost(page, sheets, attributes)
  await page.locator('.tc-form').waitFor()
  await page.waitForFunction(() => !document.querySelector('[data-arming]'))
}

/** Every computed style of the host's own elements, but for those that follow from layout. */
const hostStyles = (page: Page) =>
  page.$$eval('html, body, main, [data-host], [data-host] *', (elements) =>
    elements.map((element) => {
      const computed = [...element.computedStyleMap()].map(
        ([name, value]) => `${name}: ${[...value].join()}`,
      )
      return computed.sort().join('\n')
    }),
  )

/** The size and look of every element of the kit that is on show. */
const kitLooks = (page: Page) =>
  page.$$eval('.tc-root, .tc-root *', (elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { width, height } = element.getBoundingClientRect()
        const { color, backgroundColor, font, borderRadius, borderTopWidth } =
          getComputedStyle(element)
        const name = element.getAttribute('class') ?? element.tagName
        return [
          name,
          width,
          height,
          color,
          backgroundColor,
          font,
          borderRadius,
          borderTopWidth,
        ].join(' ')
      }),
  )

const openMore = (page: Page) => page.getByRole('button', { name: /^More/ }).first().press('Enter')
const card = (page: Page) => page.locator('[data-tool-confirm="card"]').first()
const allow = (page: Page) => page.locator('[data-choice="allow_once"]').first()
const isDark = (page: Page) =>
  card(page).evaluate(
    (element) => Number(/[\d.]+/.exec(getComputedStyle(element).backgroundColor)) < 0.5,
  )

async function expectAccessible(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const { violations } = await axeOn(page).withTags(tags).analyze()
  expect(violations).toEqual([])
}

test('the stylesheet is at most 5 kB gzipped and defines nothing global', () => {
  expect(gzipSync(styles).length).toBeLessThanOrEqual(5000)
  expect(styles).not.toMatch(/--tw-|@property|@layer|:root|:host/)
})

for (const [host, hostSheet] of Object.entries(hostSheets)) {
  test(`changes nothing outside the kit, with ${host}`, async ({ page }) => {
    await open(page, [await hostSheet()])
    const before = await hostStyles(page)
    await page.addStyleTag({ content: styles + shadcn })
    await expect(allow(page)).toHaveCSS('cursor', 'pointer')
    expect(await hostStyles(page)).toEqual(before)
  })

  test(`looks the same with ${host}, loaded before or after`, async ({ page }) => {
    await open(page, [styles])
    await openMore(page)
    const alone = await kitLooks(page)
    const sheets = [styles, await hostSheet()]
    for (const order of [sheets, sheets.toReversed()]) {
      await open(page, order)
      await openMore(page)
      expect(await kitLooks(page)).toEqual(alone)
    }
  })
}

for (const mark of [
  'class="dark"',
  'data-theme="dark"',
  'data-bs-theme="dark"',
  'style="color-scheme: dark"',
]) {
  test(`is dark under ${mark}`, async ({ page }) => {
    await open(page, [styles, 'body { background: #111 }'], mark)
    expect(await isDark(page)).toBe(true)
    await openMore(page)
    await expectAccessible(page)
  })
}

test('follows a dark system only where the page does', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await open(page, [styles])
  expect(await isDark(page)).toBe(false)
  await open(page, [styles], 'style="color-scheme: light dark"')
  expect(await isDark(page)).toBe(true)
})

test('takes variables from the root or any ancestor', async ({ page }) => {
  await open(page, [':root { --tc-radius: 3px } main { --tc-primary: #00f }', styles])
  await expect(card(page)).toHaveCSS('border-radius', '3px')
  await expect(allow(page)).toHaveCSS('background-color', 'rgb(0, 0, 255)')
})

test('takes shadcn/ui tokens only with the mapping', async ({ page }) => {
  await open(page, [styles, ':root { --primary: #00f }'])
  await expect(allow(page)).not.toHaveCSS('background-color', 'rgb(0, 0, 255)')
  await page.addStyleTag({ content: shadcn })
  await expect(allow(page)).toHaveCSS('background-color', 'rgb(0, 0, 255)')
})

for (const direction of ['ltr', 'rtl']) {
  test(`fits 320 px, ${direction}, with code left to right`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 })
    await open(page, [styles], `dir="${direction}"`)
    await openMore(page)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
    await expect(page.locator('.tc-code').first()).toHaveCSS('direction', 'ltr')
    await expectAccessible(page)
  })
}

test('keeps buttons, the chosen answer and focus visible in forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await open(page, [styles])
  await expect(allow(page)).toHaveCSS('border-top-color', 'rgb(0, 0, 0)')
  await page.keyboard.press('Tab')
  await allow(page).focus()
  await expect(allow(page)).toHaveCSS('outline-style', 'solid')

  await expect(page.locator('[aria-current="true"]')).toHaveCSS('text-decoration-line', 'underline')
})

test('moves nothing when motion is reduced', async ({ page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length)
  await open(page, [styles])
  expect(await animations()).toBeGreaterThan(0)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(animations).toBe(0)
})
