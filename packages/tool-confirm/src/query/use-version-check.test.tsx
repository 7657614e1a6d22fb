import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { ToolConfirmationProvider } from '../index.ts'
import { ApprovalInbox, AuditLog, RulesPanel } from './index.ts'

vi.mock('@tanstack/react-query', () => import('react-query-4'))

test.each([ApprovalInbox, AuditLog, RulesPanel])(
  '%o names the range on TanStack Query 4',
  (List) => {
    const page = (
      <QueryClientProvider client={new QueryClient()}>
        <ToolConfirmationProvider>
          <List confirmUrl="/tool-confirm" fetch={vi.fn()} />
        </ToolConfirmationProvider>
      </QueryClientProvider>
    )
    expect(() => render(page)).toThrow('needs @tanstack/react-query ^5.0.0')
  },
)
