import { defineConfig } from '@playwright/test'
import { launchOptions } from '../scripts/chromium.mjs'

export default defineConfig({
  testDir: 'test',
  forbidOnly: !!process.env.CI,
  workers: 2,
  // Storybook's own tests take longest, so they start first, and the others run beside them.
  projects: [
    { name: 'storybook', testMatch: 'storybook.spec.ts' },
    { name: 'hosts', testIgnore: 'storybook.spec.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 800, height: 900 } },
})
