import { defineConfig } from 'vitest/config'
import { sourceAlias } from './scripts/source-alias.ts'

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['packages/*/{src,test}/**/*.test.ts'] } },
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
