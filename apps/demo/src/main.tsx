import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import 'tool-confirm/styles.css'
import './app.css'
import { App } from './app.tsx'
import { initTheme } from './theme.ts'

initTheme()
const root = createRoot(document.getElementById('root')!)
// Both backends are local, so queries go on when the browser reports no network.
const queryClient = new QueryClient({ defaultOptions: { queries: { networkMode: 'always' } } })

try {
  if (import.meta.env.MODE !== 'server') await (await import('./start-mock.ts')).startMock()
  root.render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  )
} catch (error) {
  root.render(
    <p role="alert" className="h-dvh p-8">
      The mock server could not start. It needs a service worker, so open this page on HTTPS or
      localhost. {String(error)}
    </p>,
  )
}
