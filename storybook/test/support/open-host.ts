import type { Page } from '@playwright/test'
import { bundle } from './assets.ts'

// The kit inherits its font, so every host is given the same one.
const FONT = 'main { font-family: sans-serif } body { margin: 0 }'

/** Opens the host page with these stylesheets, in order, and these attributes on its root. */
export async function openHost(page: Page, sheets: string[], attributes = ''): Promise<void> {
  const styles = [...sheets, FONT].map((css) => `<style>${css}</style>`).join('')
  await page.goto('about:blank')
  await page.setContent(
    `<!doctype html><html lang="en" ${attributes}><title>Host</title>${styles}<main>`,
  )
  await page.addScriptTag({ content: await bundle('host-page.tsx'), type: 'module' })
  await page.locator('[data-tool-confirm="pending"] [data-choice]').first().waitFor()
}
