import { http, type HttpHandler } from 'msw'
import { createMockBackend, type MockBackend } from './backend.ts'

/** MSW handlers that answer `…/api/chat`, `…/api/tool-confirm` and `…/api/server` from a backend. */
export function mockHandlers(backend: MockBackend = createMockBackend()): HttpHandler[] {
  const routes = ['chat', 'server', 'tool-confirm', 'tool-confirm/*']
  return routes.map((route) => http.all(`*/api/${route}`, ({ request }) => backend.fetch(request)))
}
