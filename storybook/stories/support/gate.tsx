import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { createMockBackend } from 'mock-agent'
import { mockHandlers } from 'mock-agent/msw'
import { http, type HttpHandler } from 'msw'
import { type ReactElement, type ReactNode, useState } from 'react'

/** Where the stories' gate listens. */
export const confirmUrl = '/api/tool-confirm'

const HISTORY = [
  ['terminal', { command: 'git log -n 3' }, 'allow_session'],
  ['web_search', { query: 'retry backoff' }, 'allow_always'],
  ['python', { code: 'print(1)' }, 'deny_session'],
] as const

/** Handlers for a real gate that has remembered three decisions, and run one call by a rule. */
export async function gateWithHistory(): Promise<HttpHandler[]> {
  const backend = createMockBackend()
  const owner = { user: 'demo', session: 'chat' }
  const run = backend.gate.openRun(owner)
  for (const [toolName, args, decision] of HISTORY) {
    const { approvalId } = await run.request({ toolName, args })
    await backend.gate.resolve({ ...owner, approvalId, decision })
    await run.consume({ approvalId, toolName, args }, () => 'ok')
  }
  await run.guard('terminal', () => 'ok')({ command: 'git log --stat' }, { toolCallId: 'call_0' })
  return mockHandlers(backend)
}

/** A gate that is down. */
export const brokenGate = http.all(`*${confirmUrl}/*`, () => new Response(null, { status: 503 }))

/** A query client for one story. */
export function Queries({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(() => new QueryClient())
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>
}
