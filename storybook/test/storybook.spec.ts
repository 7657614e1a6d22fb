import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import type { PreviewServer } from 'vite'
import {
  buildPastedApp,
  emit,
  type Entry,
  openPreview,
  ROOT,
  serveStorybook,
  type Shown,
  showStory,
} from './support/storybook.ts'

const CONTROLS = 'components-toolconfirmationcontrols'
const ALL_CHOICES = `${CONTROLS}--all-choices`

let folder: string
let server: PreviewServer
let origin: string
let entries: Entry[]
const stories = new Map<string, Shown>()

// Storybook is built once for all of them.
test.describe.configure({ mode: 'serial' })

test.beforeAll(async ({ browser }) => {
  test.setTimeout(600_000)
  // Inside the package, so that the pasted code finds the SDKs that it imports.
  folder = mkdtempSync(join(ROOT, '.snippets-'))
  server = await serveStorybook(join(folder, 'site'))
  origin = server.resolvedUrls!.local[0]!
  entries = Object.values(JSON.parse(readFileSync(join(folder, 'site/index.json'), 'utf8')).entries)
  const page = await browser.newPage()
  await openPreview(page, origin, ALL_CHOICES)
  for (const { id, type } of entries)
    if (type === 'story') stories.set(id, await showStory(page, id))
  await page.close()
})

test.afterAll(async () => {
  await server?.close()
  rmSync(folder, { recursive: true })
})

const documented = () =>
  entries.filter(({ type, tags }) => type === 'story' && tags.includes('autodocs'))

test('the code of every story type-checks against the built package, and runs', async ({
  page,
}) => {
  test.setTimeout(600_000)
  await buildPastedApp(join(folder, 'app'), stories, join(folder, 'site/app'))
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  // The preview is the pasted app's page, so that the story's server answers it.
  await openPreview(page, origin, ALL_CHOICES)
  await page.addStyleTag({ content: '#storybook-root { display: none }' })
  const app = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement('main')),
  )
  for (const { id } of documented()) {
    const { code, shows } = stories.get(id)!
    if (code.includes('/api/') || code.includes('useChat')) await showStory(page, id)
    const unmount = await app.evaluateHandle(
      async (element, [url, name]) => (await import(url!)).mount(name, element),
      [`${origin}app/main.js`, id],
    )
    await expect(page.locator('body > main'), id).toContainText(shows!)
    await unmount.evaluate((run) => run())
  }
  expect(errors).toEqual([])
})

test('every docs page shows the state that each heading names, with no play function', async ({
  page,
}) => {
  test.setTimeout(600_000)
  expect(
    documented().filter(({ id, tags }) => tags.includes('play-fn') || !stories.get(id)?.shows),
  ).toEqual([])
  await openPreview(page, origin, ALL_CHOICES)
  for (const [title, onPage] of Map.groupBy(documented(), (entry) => entry.title)) {
    const docs = entries.find((entry) => entry.type === 'docs' && entry.title === title)!
    await emit(page, 'setCurrentStory', { storyId: docs.id, viewMode: 'docs' })
    for (const { id } of onPage) {
      await expect(page.locator(`#story--${id}, #story--${id}--primary`).last(), id).toContainText(
        stories.get(id)!.shows!,
      )
    }
  }
})

test('Copy code follows the controls and the toolbar', async ({ page, context }) => {
  test.setTimeout(300_000)
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const docs = page.frameLocator('#storybook-preview-iframe')
  const story = docs.locator('.stage').first()
  // A pressed button reads “Copied”.
  const copy = docs.getByRole('button', { name: /Copy code|Copied/ }).first()
  const soon = { timeout: 10_000 }
  page.setDefaultTimeout(soon.timeout)
  // If a switch comes while a story still draws, Storybook reloads its frame and loses the switch,
  // or what was typed. Only a fresh page brings the toolbar and the frame back in step.
  await expect(async () => {
    await page.goto(`${origin}?path=/docs/components-toolgroup--docs`)
    await expect(story).toBeVisible(soon)
    for (const [switchName, item, drawn] of [
      [/Language/, 'Deutsch', '[lang="de"]'],
      [/Theme/, 'dark', '[data-theme="dark"]'],
    ] as const) {
      await page.getByRole('button', { name: switchName }).click()
      await page.getByRole('option', { name: item }).click()
      await expect(docs.locator(`.stage${drawn}`).last()).toBeVisible(soon)
    }
    await expect(story.locator('[data-choice="allow_once"]').first()).toHaveText('Erlauben', soon)
    await docs
      .getByRole('row', { name: /^title/ })
      .getByRole('textbox')
      .fill('Checks')
    await expect(story).toContainText('Checks', soon)
    await expect(async () => {
      await copy.click()
      const code = await page.evaluate(() => navigator.clipboard.readText())
      expect(code).toMatch(/from 'tool-confirm\/locales'.*labels=\{de\}.*title="Checks"/s)
    }).toPass(soon)
  }).toPass()
})

test('the toolbar’s variant reaches a story', async ({ page }) => {
  await openPreview(page, origin, `${CONTROLS}--pending`)
  await emit(page, 'updateGlobals', { globals: { variant: 'inline' } })
  await expect(page.locator('[data-variant="inline"]')).toBeVisible()
})

test('the scenario control of Flows plays the scenario that is picked', async ({ page }) => {
  await page.goto(`${origin}?path=/story/flows--try-a-scenario`)
  const story = page.frameLocator('#storybook-preview-iframe').getByRole('log')
  await expect(story).toContainText('checkout latency')
  await page.locator('select[name="scenario"], #control-scenario').selectOption('always-ask')
  await expect(story).toContainText('This changes what customers see.')
  await expect(story).not.toContainText('checkout latency')
})

test('Storybook opens on its first page, whose links all lead somewhere', async ({ page }) => {
  await page.goto(origin)
  const docs = page.frameLocator('#storybook-preview-iframe')
  await expect(docs.getByRole('heading', { name: 'Where to start' })).toBeVisible()
  const links = await docs
    .locator('a[href*="path="]')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')!))
  const ids = links.map((link) => link.split('/').at(-1))
  expect(ids.length).toBeGreaterThan(8)
  expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(ids))
})
