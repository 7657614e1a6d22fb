import { useAISDKChat } from '@assistant-ui/ai-sdk'
import {
  AuiIf,
  ComposerPrimitive,
  ErrorPrimitive,
  groupPartByType,
  MessagePrimitive,
  ThreadPrimitive,
} from '@assistant-ui/react'
import { type ReactElement, useSyncExternalStore } from 'react'
import { PendingApprovals, RevokeProvider, ToolConfirmationProvider } from 'tool-confirm'
import { ConfirmToolPart, useThreadApprovals } from 'tool-confirm/assistant-ui'
import { Card } from './cards.tsx'
import { useStoredChat } from './stored-chat.ts'

const SUGGESTIONS = ['Check the project', 'Deploy the site', 'What has run so far?']
const groupBy = groupPartByType({ 'tool-call': ['group-tools'] })

const confirmUrl = '/api/tool-confirm'

async function revokeRule(id: string): Promise<void> {
  const { ok, status } = await fetch(`${confirmUrl}/rules/${id}`, { method: 'DELETE' })
  // 404: it is gone already.
  if (!ok && status !== 404) throw new Error(`HTTP ${status}`)
}

function Message({ author }: { author: string }): ReactElement {
  return (
    <MessagePrimitive.Root className={author}>
      <MessagePrimitive.GroupedParts groupBy={groupBy}>
        {({ part, children }) => {
          if (part.type === 'text') return part.text ? <p>{part.text}</p> : <></>
          if (part.type === 'group-tools')
            return <ConfirmToolPart part={part}>{children}</ConfirmToolPart>
          if (part.type !== 'tool-call') return null
          return (
            <div className="tool">
              <ConfirmToolPart part={part}>
                {part.toolUI ?? (
                  <Card title={part.toolName} args={part.args} result={part.result} />
                )}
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

export function Thread({ id }: { id: string }): ReactElement {
  const chat = useAISDKChat()
  const { store, stop } = useThreadApprovals({ chat, confirmUrl })
  useStoredChat(id, chat)
  const waits = useSyncExternalStore(store.watch, () =>
    store.list().some(({ status }) => status === 'pending'),
  )
  return (
    <ToolConfirmationProvider store={store} variant="inline">
      <ThreadPrimitive.Root className="thread">
        <ThreadPrimitive.Viewport className="messages">
          <AuiIf condition={({ thread }) => thread.isEmpty}>
            <div className="welcome">
              <h2>The assistant asks before it runs anything.</h2>
            </div>
          </AuiIf>
          <RevokeProvider onRevokeRule={revokeRule}>
            <ThreadPrimitive.Messages>
              {({ message }) => <Message author={message.role} />}
            </ThreadPrimitive.Messages>
          </RevokeProvider>
        </ThreadPrimitive.Viewport>
        <PendingApprovals counter="offscreen" />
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
          <AuiIf condition={({ thread }) => !thread.isRunning && waits}>
            <button type="button" className="plain" onClick={stop}>
              Stop
            </button>
          </AuiIf>
          <ComposerPrimitive.Send className="plain primary">Send</ComposerPrimitive.Send>
        </ComposerPrimitive.Root>
      </ThreadPrimitive.Root>
    </ToolConfirmationProvider>
  )
}
