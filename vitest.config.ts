import { defineConfig } from 'vitest/config'
import { sourceAlias } from './scripts/source-alias.ts'

/** Tests of the built package. */
const BUILT = 'packages/tool-confirm/test/package/*.test.ts'

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['packages/*/{src,test}/**/*.test.ts'], exclude: [BUILT] },
      },
      { test: { name: 'package', include: [BUILT], testTimeout: 600_000, hookTimeout: 600_000 } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['packages/*/{src,test}/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['packages/tool-confirm/test/setup-dom.ts'],
        },
      },
    ],
  },
})
