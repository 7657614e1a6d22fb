import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'

export default defineConfig({
  testDir: 'test',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), baseURL: process.env.EXAMPLE_URL },
  // The named group becomes EXAMPLE_URL in the worker, which reads this file again.
  webServer: {
    command: 'vite',
    env: { PORT: '0', NO_COLOR: '1', FORCE_COLOR: '0' },
    wait: { stdout: /(?<example_url>http:\/\/127\.0\.0\.1:\d+)/ },
  },
})
