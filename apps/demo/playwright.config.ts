import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'

export default defineConfig({
  testDir: 'test',
  globalSetup: './test/support/global-setup.ts',
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  // A test often waits for a round trip, so three overlap well even on two cores.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 } },
})
