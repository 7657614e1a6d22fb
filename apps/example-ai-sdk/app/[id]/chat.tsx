'use client'
import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport, isToolUIPart, type UIMessage } from 'ai'
import { useRouter } from 'next/navigation'
import { type ReactElement, useState } from 'react'
import { PendingApprovals, RevokeProvider, ToolConfirmationProvider } from 'tool-confirm'
import { useChatApprovals } from 'tool-confirm/ai-sdk'
import { Part } from './part.tsx'
import { useStoredChat } from './use-stored-chat.ts'

const SUGGESTIONS = [
  'Email the report to team@example.com',
  'Email sales@example.com and press@example.com',
  'Refund order 1042, which finance must allow',
]

const confirmUrl = '/api/tool-confirm'

async function revokeRule(id: string): Promise<void> {
  const { ok, status } = await fetch(`${confirmUrl}/rules/${id}`, { method: 'DELETE' })
  // 404: it is gone already.
  if (!ok && status !== 404) throw new Error(`HTTP ${status}`)
}

/** The server keeps the history, so only the last message is posted. */
const transport = new DefaultChatTransport({
  prepareSendMessagesRequest: ({ id, messages }) => ({ body: { id, message: messages.at(-1) } }),
})

export function Chat({ id, messages }: { id: string; messages: UIMessage[] }): ReactElement {
  const router = useRouter()
  const chat = useChatApprovals(
    useChat({
      id,
      messages,
      transport,
      // Not after a failure: offline, a refresh would leave the app for the browser's error page.
      onFinish: ({ isError }) => isError || router.refresh(),
    }),
    { confirmUrl },
  )
  useStoredChat(chat)
  const [text, setText] = useState('')
  const last = chat.messages.at(-1)?.parts ?? []
  const waits = last.some((part) => isToolUIPart(part) && part.state === 'approval-requested')
  const isBusy = chat.status === 'submitted' || chat.status === 'streaming'

  function send(message: string): void {
    if (message.trim()) void chat.sendMessage({ text: message })
    setText('')
  }

  return (
    <ToolConfirmationProvider store={chat.store} variant="inline">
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
            <RevokeProvider onRevokeRule={revokeRule}>
              {chat.messages.map(({ id: scope, role, parts }) => (
                <article key={scope} className={role}>
                  {parts.map((part, index) => (
                    <Part key={index} scope={scope} part={part} />
                  ))}
                </article>
              ))}
            </RevokeProvider>
            {chat.error && !waits && (
              <p className="error" role="alert">
                The reply failed: {chat.error.message}{' '}
                <button className="plain" onClick={() => void chat.sendMessage()}>
                  Try again
                </button>
              </p>
            )}
          </div>
        </div>
        <PendingApprovals counter="offscreen" />
        <form action={() => send(text)}>
          <input
            aria-label="Message"
            placeholder="Ask for an email or a refund…"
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
