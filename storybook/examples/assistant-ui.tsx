'use client'
import { useAISDKChat, useChatRuntime } from '@assistant-ui/ai-sdk'
import { AssistantRuntimeProvider, MessagePrimitive, ThreadPrimitive } from '@assistant-ui/react'
import { type ReactElement, useEffect, useRef } from 'react'
import {
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { ConfirmToolPart, useThreadApprovals } from 'tool-confirm/assistant-ui'
import 'tool-confirm/styles.css'

function Message(): ReactElement {
  return (
    <MessagePrimitive.Parts>
      {({ part }) => {
        if (part.type === 'text') return <p>{part.text}</p>
        if (part.type !== 'tool-call') return null
        return (
          <div style={{ padding: 12, border: '1px solid #8886', borderRadius: 12 }}>
            <ConfirmToolPart part={part}>
              <strong>{part.toolName}</strong>
              <pre>{part.argsText}</pre>
            </ConfirmToolPart>
          </div>
        )
      }}
    </MessagePrimitive.Parts>
  )
}

function Thread(settings: ToolConfirmationProviderProps): ReactElement {
  const chat = useAISDKChat()
  const { store } = useThreadApprovals({ chat })

  // In place of a composer.
  const started = useRef(false)
  useEffect(() => {
    if (!chat || started.current) return
    started.current = true
    void chat.sendMessage({ text: 'What is the weather in Berlin?' })
  })

  return (
    <ToolConfirmationProvider store={store} variant="inline" {...settings}>
      <ThreadPrimitive.Messages>{() => <Message />}</ThreadPrimitive.Messages>
      <PendingApprovals counter="offscreen" />
    </ToolConfirmationProvider>
  )
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  return (
    <AssistantRuntimeProvider runtime={useChatRuntime()}>
      <Thread {...settings} />
    </AssistantRuntimeProvider>
  )
}
