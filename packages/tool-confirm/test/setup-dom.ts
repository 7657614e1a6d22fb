import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterAll, afterEach, vi } from 'vitest'
import { gateReader } from '../src/client/watch-gate.ts'
import { lateMatcher } from '../src/core/store/light-store.ts'
import { englishReasons } from '../src/react/labels/use-reason-text.ts'

configure({ reactStrictMode: true, asyncUtilTimeout: 10_000 })
afterEach(cleanup)

// The next file runs in this worker, and must find nothing of this one.
afterAll(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
  vi.resetModules()
  localStorage.clear()
  sessionStorage.clear()
  history.replaceState(null, '', '/')
  document.head.replaceChildren()
  document.body.replaceChildren()
})

// A page loads these on demand. `on-demand.test.tsx` tests that, and no other test waits for them.
await Promise.all([lateMatcher.load(), gateReader.load(), englishReasons.load()])
