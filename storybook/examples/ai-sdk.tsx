'use client'
import { useChat } from '@ai-sdk/react'
import { getToolName, isToolUIPart } from 'ai'
import { type ReactElement, useEffect, useRef } from 'react'
import {
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { useChatApprovals } from 'tool-confirm/ai-sdk'
import 'tool-confirm/styles.css'

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const chat = useChatApprovals(useChat())

  // In place of a composer.
  const started = useRef(false)
  useEffect(() => {
    if (!started.current) void chat.sendMessage({ text: 'What is the weather in Berlin?' })
    started.current = true
  })

  return (
    <ToolConfirmationProvider store={chat.store} variant="inline" {...settings}>
      {chat.messages.map(({ id, parts }) =>
        parts.map((part, index) => {
          if (part.type === 'text') return <p key={index}>{part.text}</p>
          if (!isToolUIPart(part)) return null
          return (
            <div key={index} style={{ padding: 12, border: '1px solid #8886', borderRadius: 12 }}>
              <strong>{getToolName(part)}</strong>
              <pre>{JSON.stringify(part.input)}</pre>
              <ToolConfirmationControls scope={id} approvalId={part.approval?.id} />
            </div>
          )
        }),
      )}
      <PendingApprovals counter="offscreen" />
      {chat.error && <p role="alert">{chat.error.message}</p>}
    </ToolConfirmationProvider>
  )
}
