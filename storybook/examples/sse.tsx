'use client'
import { type ReactElement, useEffect, useRef } from 'react'
import {
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { richPreview, ToolCard } from 'tool-confirm/cards'
import { useSseChat } from 'tool-confirm/sse'
import 'tool-confirm/styles.css'

interface ExampleProps extends ToolConfirmationProviderProps {
  /** The first message, which is sent at once in place of a composer. */
  prompt?: string
}

export default function Example({
  prompt = 'Run git status',
  ...settings
}: ExampleProps): ReactElement {
  const chat = useSseChat({ url: '/api/chat', confirmUrl: '/api/tool-confirm' })

  const started = useRef(false)
  useEffect(() => {
    if (!started.current) void chat.sendMessage({ text: prompt })
    started.current = true
  })

  return (
    <ToolConfirmationProvider store={chat.store} preview={richPreview} {...settings}>
      <div role="log" aria-busy={chat.status === 'streaming'}>
        {chat.messages.map(({ id, parts }) =>
          parts.map((part, index) =>
            part.type === 'text' ? (
              <p key={index}>{part.text}</p>
            ) : (
              <ToolCard key={index} scope={id} part={part} />
            ),
          ),
        )}
      </div>
      <PendingApprovals counter="offscreen" />
      {chat.error && <p role="alert">{chat.error.message}</p>}
      {chat.live && <button onClick={chat.stop}>Stop</button>}
    </ToolConfirmationProvider>
  )
}
