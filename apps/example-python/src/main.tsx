import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import 'tool-confirm/styles.css'
import '../../example-agent/src/app.css'
import { Chat } from './chat.tsx'

// The chat's id is in the address, so that a reload finds the same chat.
const session = new URLSearchParams(location.search).get('chat') || crypto.randomUUID()
history.replaceState(null, '', `?${new URLSearchParams({ chat: session })}`)

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <header>
      <h1>tool-confirm with a Python backend</h1>
      <p>
        A scripted agent on FastAPI. It sends no real email. <a href="/">New chat</a>
      </p>
    </header>
    <Chat session={session} />
  </StrictMode>,
)
