import { AxeBuilder } from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import {
  answer,
  button,
  choose,
  composer,
  controls,
  expectFinished,
  expectRuns,
  injectFault,
  send,
  waiting,
} from './support/demo.ts'
import { expect, test } from './support/fixtures.ts'

async function tabTo(page: Page, target: Locator) {
  await target.waitFor()
  for (let stops = 0; stops < 80; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
  }
  throw new Error('Tab never reached the element.')
}

async function expectNoViolations(page: Page) {
  // The page has no frames, so axe needs no second page in which to merge their results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  )
}

test('a call is announced once, politely and by name, and the text goes when it ends', async ({
  page,
}) => {
  await page.goto('./?scenario=')
  await composer(page).waitFor()
  const spoken = await page.evaluateHandle(() => {
    const texts: string[] = []
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const element = target instanceof Element ? target : target.parentElement
        const region = element?.closest('[aria-live], [role=status], [role=alert], [role=log]')
        if (region) texts.push(`${region.getAttribute('aria-live')} ${region.textContent}`)
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
    return texts
  })
  await send(page, 'run pwd')
  await expect.poll(() => spoken.jsonValue()).not.toEqual([])
  await answer(page, 'deny_once')
  await expectFinished(page, 0)
  expect(await spoken.jsonValue()).toEqual([
    expect.stringMatching(/^polite .*terminal.*pwd/),
    'polite ',
  ])
})

test('by keyboard alone: names tell calls apart, and focus moves to the record', async ({
  page,
}) => {
  await page.goto('./?scenario=')
  await tabTo(page, composer(page))
  await page.keyboard.type('group\n')
  const steps = [
    [/^Allow:.*git status/, 'Enter', 'allowed'],
    [/^Deny:.*npm test/, 'Space', 'denied'],
    [/^Always allow:.*npm outdated/, 'Space', 'allowed'],
  ] as const
  await expect(waiting(page)).toHaveCount(3)
  for (const [index, [name, key, status]] of steps.entries()) {
    await tabTo(page, button(page, name))
    await page.keyboard.press(key)
    await expect(controls(page).nth(index)).toHaveAttribute('data-status', status)
    await expect(controls(page).nth(index)).toBeFocused()
  }
  await expectFinished(page, 2)
  await expect(controls(page).last()).toBeFocused()
})

test('starting a suggested prompt does not drop focus', async ({ page }) => {
  await page.goto('./?scenario=')
  await tabTo(
    page,
    page.getByRole('list', { name: 'Suggested prompts' }).getByRole('button').first(),
  )
  await page.keyboard.press('Enter')
  await expect(waiting(page)).toHaveCount(1)
  await expect(page.getByRole('region', { name: 'Chat', exact: true })).toBeFocused()
})

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in ${colorScheme}, wide or narrow`, async ({ page }) => {
    await page.emulateMedia({ colorScheme })
    await page.goto('./?scenario=')
    await composer(page).waitFor()
    await expectNoViolations(page)

    await send(page, 'matching')
    await expect(waiting(page)).toHaveCount(4)
    await answer(page, 'allow_session')
    await expectRuns(page, 3)
    await injectFault(page, '500')
    await expect((await choose(page, 'deny_session')).getByRole('alert')).toBeVisible()
    await expectNoViolations(page)

    await page.setViewportSize({ width: 360, height: 640 })
    await expectNoViolations(page)
    await button(page, 'Server').click()
    await expectNoViolations(page)
  })
}
