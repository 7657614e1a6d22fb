import { defineConfig } from 'vitest/config'

// With no alias, `tool-confirm` is the built package.
export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.vite',
  test: {
    include: ['record.ts'],
    environment: 'jsdom',
    setupFiles: ['../setup-dom.ts'],
    testTimeout: 120_000,
  },
})
