import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'

export default defineConfig({
  testDir: 'test',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions() },
})
