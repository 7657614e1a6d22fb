'use client'
import { useChat } from '@ai-sdk/react'
import { isToolUIPart, type UIMessage } from 'ai'
import { useRouter } from 'next/navigation'
import { type ReactElement, type ReactNode, useState } from 'react'
import { PendingApprovals, ToolConfirmationControls, ToolConfirmationProvider } from 'tool-confirm'
import { useChatApprovals } from 'tool-confirm/ai-sdk'

const SUGGESTIONS = [
  'Email the report to team@example.com',
  'Email sales@example.com and press@example.com',
]

function Part({ scope, part }: { scope: string; part: UIMessage['parts'][number] }): ReactNode {
  if (part.type === 'text') return <p>{part.text}</p>
  if (!isToolUIPart(part)) return null
  return (
    <div className="tool">
      <ToolConfirmationControls scope={scope} approvalId={part.approval?.id}>
        <div className="title">
          <strong>Send an email</strong>
          <span className="muted">
            {part.state === 'output-available' ? String(part.output) : part.errorText}
          </span>
        </div>
      </ToolConfirmationControls>
    </div>
  )
}

export function Chat({ id, messages }: { id: string; messages: UIMessage[] }): ReactElement {
  const router = useRouter()
  const chat = useChatApprovals(useChat({ id, messages, onFinish: () => router.refresh() }))
  const [text, setText] = useState('')
  const last = chat.messages.at(-1)?.parts ?? []
  const waits = last.some((part) => isToolUIPart(part) && part.state === 'approval-requested')
  const isBusy = chat.status === 'submitted' || chat.status === 'streaming'

  function send(message: string): void {
    if (message.trim()) void chat.sendMessage({ text: message })
    setText('')
  }

  return (
    <ToolConfirmationProvider store={chat.store}>
      <main>
        <div className="scroller">
          <div className="messages">
            {chat.messages.length === 0 && (
              <div className="welcome">
                <h2>The assistant asks before it sends anything.</h2>
                {SUGGESTIONS.map((suggestion) => (
                  <button key={suggestion} className="plain" onClick={() => send(suggestion)}>
                    {suggestion}
                  </button>
                ))}
              </div>
            )}
            {chat.messages.map(({ id: scope, role, parts }) => (
              <article key={scope} className={role}>
                {parts.map((part, index) => (
                  <Part key={index} scope={scope} part={part} />
                ))}
              </article>
            ))}
            {chat.error && (
              <p className="error" role="alert">
                The reply failed: {chat.error.message}{' '}
                {!waits && (
                  <button className="plain" onClick={() => void chat.sendMessage()}>
                    Try again
                  </button>
                )}
              </p>
            )}
          </div>
        </div>
        <PendingApprovals />
        <form action={() => send(text)}>
          <input
            aria-label="Message"
            placeholder="Ask for an email…"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          {(isBusy || waits) && (
            <button type="button" className="plain" onClick={() => void chat.stop()}>
              Stop
            </button>
          )}
          <button className="plain primary">Send</button>
        </form>
      </main>
    </ToolConfirmationProvider>
  )
}
