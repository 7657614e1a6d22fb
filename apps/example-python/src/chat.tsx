import { type ReactElement, useState } from 'react'
import { PendingApprovals, RevokeProvider, ToolConfirmationProvider } from 'tool-confirm'
import { ToolCard } from 'tool-confirm/cards'
import { type SseMessage, useSseChat } from 'tool-confirm/sse'

const SUGGESTION = 'Tell ada@example.com that her order has shipped.'
const confirmUrl = '/api/tool-confirm'

async function revoke(id: string): Promise<void> {
  const { ok, status } = await fetch(`${confirmUrl}/rules/${id}`, { method: 'DELETE' })
  if (!ok && status !== 404) throw new Error('The server did not revoke it.')
}

function Message({ id, role, parts }: SseMessage): ReactElement {
  return (
    <article>
      {parts.map((part, index) =>
        part.type === 'text' ? (
          <p key={index} className={role === 'user' ? 'prompt' : undefined}>
            {part.text}
          </p>
        ) : (
          <ToolCard key={index} scope={id} part={part} />
        ),
      )}
    </article>
  )
}

export function Chat({ session }: { session: string }): ReactElement {
  const chat = useSseChat({ url: '/api/chat', historyUrl: '/api/chat', confirmUrl, session })
  const [draft, setDraft] = useState(SUGGESTION)

  return (
    <ToolConfirmationProvider store={chat.store}>
      <main>
        <div className="scroller">
          <div className="turns">
            {chat.messages.length === 0 && <h2>The agent asks before it sends an email.</h2>}
            <RevokeProvider onRevokeRule={revoke}>
              {chat.messages.map((message) => (
                <Message key={message.id} {...message} />
              ))}
            </RevokeProvider>
          </div>
        </div>
        {chat.error && (
          <p className="error" role="alert">
            {chat.error.message}
          </p>
        )}
        <PendingApprovals counter="offscreen" />
        <form
          onSubmit={(event) => {
            event.preventDefault()
            void chat.sendMessage({ text: draft })
            setDraft('')
          }}
        >
          <input
            aria-label="Message"
            placeholder="Name an address to write to"
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
          />
          {chat.live && (
            <button type="button" onClick={chat.stop}>
              Stop
            </button>
          )}
          <button>Send</button>
        </form>
      </main>
    </ToolConfirmationProvider>
  )
}
