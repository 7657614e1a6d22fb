import { useAISDKChat } from '@assistant-ui/ai-sdk'
import {
  AuiIf,
  ComposerPrimitive,
  ErrorPrimitive,
  groupPartByType,
  MessagePrimitive,
  ThreadPrimitive,
} from '@assistant-ui/react'
import type { ReactElement } from 'react'
import { PendingApprovals, ToolConfirmationProvider } from 'tool-confirm'
import { ConfirmToolPart, useThreadApprovals } from 'tool-confirm/assistant-ui'
import { Card } from './cards.tsx'

const SUGGESTIONS = ['Check the project', 'Deploy the site', 'What has run so far?']
const groupBy = groupPartByType({ 'tool-call': ['group-tools'] })

function Message({ author }: { author: string }): ReactElement {
  return (
    <MessagePrimitive.Root className={author}>
      <MessagePrimitive.GroupedParts groupBy={groupBy}>
        {({ part, children }) => {
          if (part.type === 'text') return <p>{part.text}</p>
          if (part.type === 'group-tools')
            return <ConfirmToolPart part={part}>{children}</ConfirmToolPart>
          if (part.type !== 'tool-call') return null
          return (
            <div className="tool">
              <ConfirmToolPart part={part}>
                {part.toolUI ?? <Card title="Use a tool" result={part.result} />}
              </ConfirmToolPart>
            </div>
          )
        }}
      </MessagePrimitive.GroupedParts>
      <MessagePrimitive.Error>
        <ErrorPrimitive.Root className="error">
          <ErrorPrimitive.Message />
        </ErrorPrimitive.Root>
      </MessagePrimitive.Error>
    </MessagePrimitive.Root>
  )
}

export function Thread(): ReactElement {
  const { store } = useThreadApprovals({ chat: useAISDKChat() })
  return (
    <ToolConfirmationProvider store={store}>
      <ThreadPrimitive.Root className="thread">
        <ThreadPrimitive.Viewport className="messages">
          <AuiIf condition={({ thread }) => thread.isEmpty}>
            <div className="welcome">
              <h2>The assistant asks before it runs anything.</h2>
            </div>
          </AuiIf>
          <ThreadPrimitive.Messages>
            {({ message }) => <Message author={message.role} />}
          </ThreadPrimitive.Messages>
        </ThreadPrimitive.Viewport>
        <PendingApprovals />
        <div className="suggestions">
          {SUGGESTIONS.map((prompt) => (
            <ThreadPrimitive.Suggestion key={prompt} className="plain muted" prompt={prompt} send>
              {prompt}
            </ThreadPrimitive.Suggestion>
          ))}
        </div>
        <ComposerPrimitive.Root>
          <ComposerPrimitive.Input aria-label="Message" placeholder="Write a message…" />
          <AuiIf condition={({ thread }) => thread.isRunning}>
            <ComposerPrimitive.Cancel className="plain">Stop</ComposerPrimitive.Cancel>
          </AuiIf>
          <ComposerPrimitive.Send className="plain primary">Send</ComposerPrimitive.Send>
        </ComposerPrimitive.Root>
      </ThreadPrimitive.Root>
    </ToolConfirmationProvider>
  )
}
