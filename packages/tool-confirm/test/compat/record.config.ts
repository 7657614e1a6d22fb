import { defineConfig } from 'vitest/config'

// With no alias, `tool-confirm` is the built package.
export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.vite',
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { include: ['record.ts'], environment: 'jsdom', setupFiles: ['../setup-dom.ts'] },
      },
      { extends: true, test: { include: ['../server/record-stores.ts'] } },
    ],
  },
})
