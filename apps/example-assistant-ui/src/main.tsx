import { AssistantChatTransport, useChatRuntime } from '@assistant-ui/ai-sdk'
import { AssistantRuntimeProvider, AuiConfig, Tools } from '@assistant-ui/react'
import { type ReactElement, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import 'tool-confirm/styles.css'
import './app.css'
import { toolkit } from './cards.tsx'
import { loadChat } from './stored-chat.ts'
import { Thread } from './thread.tsx'

// The chat's id is in the address, so that a reload finds it again.
const id = new URLSearchParams(location.search).get('chat') ?? crypto.randomUUID()
history.replaceState(null, '', `?${new URLSearchParams({ chat: id })}`)

const messages = await loadChat(id)

const transport = new AssistantChatTransport({
  prepareSendMessagesRequest: (request) => ({ body: { id, message: request.messages.at(-1) } }),
})

function App(): ReactElement {
  return (
    <AssistantRuntimeProvider
      runtime={useChatRuntime({ transport, messages })}
      config={AuiConfig({ tools: Tools({ toolkit }) })}
    >
      <header>
        <h1>tool-confirm with assistant-ui</h1>
        <span className="muted">Mock model. The tools only write to a list.</span>
        <a href="/">New chat</a>
      </header>
      <Thread id={id} />
    </AssistantRuntimeProvider>
  )
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
