import { useChatRuntime } from '@assistant-ui/ai-sdk'
import { AssistantRuntimeProvider, AuiConfig, Tools } from '@assistant-ui/react'
import { type ReactElement, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import 'tool-confirm/styles.css'
import './app.css'
import { toolkit } from './cards.tsx'
import { Thread } from './thread.tsx'

function App(): ReactElement {
  return (
    <AssistantRuntimeProvider
      runtime={useChatRuntime()}
      config={AuiConfig({ tools: Tools({ toolkit }) })}
    >
      <header>
        <h1>tool-confirm with assistant-ui</h1>
        <span className="muted">Mock model. The tools only write to a list.</span>
      </header>
      <Thread />
    </AssistantRuntimeProvider>
  )
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
