import { type ReactElement, useEffect, useRef } from 'react'
import { PendingApprovals, ToolConfirmationProvider } from 'tool-confirm'
import { richPreview, ToolCard } from 'tool-confirm/cards'
import { useSseChat } from 'tool-confirm/sse'

/** A chat that starts one scenario of the mock agent. */
export function Chat({ scenario }: { /** The scenario's id. */ scenario: string }): ReactElement {
  const chat = useSseChat({ url: '/api/chat', confirmUrl: '/api/tool-confirm' })
  const { messages, status, store, sendMessage } = chat
  const started = useRef(false)
  useEffect(() => {
    if (!started.current) void sendMessage({ text: scenario })
    started.current = true
  }, [scenario, sendMessage])

  const replies = messages.filter(({ role }) => role === 'assistant')
  return (
    <ToolConfirmationProvider store={store} preview={richPreview}>
      {replies.map(({ id, parts }) =>
        parts.map((part, index) =>
          part.type === 'text' ? (
            <p key={index}>{part.text}</p>
          ) : (
            <ToolCard key={index} scope={id} part={part} />
          ),
        ),
      )}
      <PendingApprovals />
      {replies.length > 0 && status === 'ready' && <p>End of turn.</p>}
      {chat.error && <p role="alert">{chat.error.message}</p>}
    </ToolConfirmationProvider>
  )
}
