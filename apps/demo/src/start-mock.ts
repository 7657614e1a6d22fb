import { createMockBackend } from 'mock-agent'
import { mockHandlers } from 'mock-agent/msw'
import { setupWorker } from 'msw/browser'
import { rememberingStore } from './remembering-store.ts'
import { timing } from './timing.ts'

/** A key for this page's receipts. A browser without Ed25519 gets no key, and no receipts. */
function newSigningKey(): Promise<CryptoKey | undefined> {
  return crypto.subtle.generateKey('Ed25519', false, ['sign', 'verify']).then(
    ({ privateKey }) => privateKey,
    () => undefined,
  )
}

/** Runs the mock agent and the real gate in this page, behind a service worker. */
export async function startMock(): Promise<void> {
  const [store, signingKey] = await Promise.all([rememberingStore(), newSigningKey()])
  const backend = createMockBackend({ store, signingKey, paceMs: timing.paceMs })
  await setupWorker(...mockHandlers(backend)).start({
    serviceWorker: { url: new URL('mockServiceWorker.js', location.href).pathname },
    onUnhandledFrame: 'bypass',
    quiet: true,
  })
}
