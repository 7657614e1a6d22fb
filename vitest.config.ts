import { availableParallelism } from 'node:os'
import { defineConfig, type TestProjectConfiguration } from 'vitest/config'
import { sourceAlias } from './scripts/source-alias.ts'

/** Tests of the built package. */
const BUILT = 'packages/tool-confirm/test/package/*.test.ts'

/** jsdom, React and the SDKs load once for many files. The set-up gives each file a fresh kit. */
const DOM = {
  environment: 'jsdom',
  isolate: false,
  setupFiles: ['packages/tool-confirm/test/setup-dom.ts'],
}

/** The AI SDK adapter's tests and withGate's again, on an older release. Its packages have aliases. */
function onOlderSdk(ai: string, react: string): TestProjectConfiguration[] {
  const alias = [
    { find: /^ai(\/test)?$/, replacement: `${ai}$1` },
    { find: /^@ai-sdk\/react$/, replacement: react },
  ]
  const files = 'packages/tool-confirm/src/{adapters,server}/ai-sdk/**/*.test'
  const env = { AI_SDK: ai }
  return [
    { name: `${ai}-node`, include: [`${files}.ts`], env },
    { name: `${ai}-dom`, include: [`${files}.tsx`], env, ...DOM },
  ].map((test) => ({ extends: true, resolve: { alias }, test }))
}

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    // Vitest's default leaves a core free, which on two cores is half of the machine.
    maxWorkers: availableParallelism(),
    testTimeout: 30_000,
    hookTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['packages/*/{src,test}/**/*.test.ts'],
          exclude: [BUILT],
          globalSetup: 'packages/tool-confirm/test/server/shared-servers.ts',
        },
      },
      { test: { name: 'package', include: [BUILT], testTimeout: 600_000, hookTimeout: 600_000 } },
      {
        extends: true,
        test: { name: 'dom', include: ['packages/*/{src,test}/**/*.test.tsx'], ...DOM },
      },
      ...onOlderSdk('ai-6', 'ai-sdk-react-3'),
      ...onOlderSdk('ai-7.0', 'ai-sdk-react-4.0'),
    ],
  },
})
