import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createConfirmationStore, ToolConfirmationProvider } from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import 'tool-confirm/styles.css'
import type { AgentChoice } from '../server/agent-process.ts'
import './app.css'
import { Chat } from './chat.tsx'

/** Filled in by `vite.config.ts`. */
declare const AGENT: AgentChoice

const store = createConfirmationStore()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <header>
      <h1>tool-confirm with a coding agent</h1>
      <p>
        {AGENT.command
          ? `${AGENT.command} in ${AGENT.cwd}`
          : 'A scripted agent. It changes nothing.'}
      </p>
    </header>
    <ToolConfirmationProvider store={store} preview={richPreview}>
      <Chat store={store} cwd={AGENT.cwd} />
    </ToolConfirmationProvider>
  </StrictMode>,
)
