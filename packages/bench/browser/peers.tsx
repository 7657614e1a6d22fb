import { useChat } from '@ai-sdk/react'
import {
  AssistantRuntimeProvider,
  MessagePrimitive,
  type ThreadMessageLike,
  ThreadPrimitive,
  type ToolCallMessagePartProps,
  useExternalStoreRuntime,
} from '@assistant-ui/react'
import type { DynamicToolUIPart, UIMessage } from 'ai'
import { memo, type ReactElement, useState } from 'react'
import { argsOf, BareButtons, Card, range, statusOf } from './card.tsx'

type Respond = (response: { id: string; approved: boolean }) => unknown

const ChatRow = memo(function ChatRow({
  n,
  status,
  respond,
}: {
  n: number
  status: string
  respond: Respond
}): ReactElement {
  return (
    <>
      <Card n={n} />
      <BareButtons
        n={n}
        status={status}
        answer={(approved) => respond({ id: `a${n}`, approved })}
      />
    </>
  )
})

function Chat({ initial }: { initial: UIMessage[] }): ReactElement {
  const { messages, addToolApprovalResponse } = useChat({ messages: initial })
  const parts = messages[0]!.parts as DynamicToolUIPart[]
  return (
    <>
      {parts.map((part, n) => (
        <ChatRow
          key={part.toolCallId}
          n={n}
          status={statusOf(part.approval)}
          respond={addToolApprovalResponse}
        />
      ))}
    </>
  )
}

/** Memoised rows with bare buttons on the AI SDK's `useChat`. */
export function aiSdk(count: number): ReactElement {
  const parts = range(count).map((n): DynamicToolUIPart => ({
    type: 'dynamic-tool',
    toolName: 'terminal',
    toolCallId: `call_${n}`,
    state: 'approval-requested',
    input: argsOf(n),
    approval: { id: `a${n}` },
  }))
  return <Chat initial={[{ id: 'turn', role: 'assistant', parts }]} />
}

function ToolRow({
  toolCallId,
  approval,
  respondToApproval,
}: ToolCallMessagePartProps): ReactElement {
  const n = Number(toolCallId)
  return (
    <>
      <Card n={n} />
      <BareButtons
        n={n}
        status={statusOf(approval)}
        answer={(approved) => respondToApproval({ approved })}
      />
    </>
  )
}

const partComponents = { tools: { Fallback: ToolRow } }
const threadComponents = {
  Message: (): ReactElement => <MessagePrimitive.Parts components={partComponents} />,
}
const unchanged = (message: ThreadMessageLike): ThreadMessageLike => message

function Thread({ count }: { count: number }): ReactElement {
  const [content, setContent] = useState(() =>
    range(count).map((n) => ({
      type: 'tool-call' as const,
      toolName: 'terminal',
      toolCallId: `${n}`,
      args: argsOf(n),
      approval: { id: `a${n}` },
    })),
  )
  const runtime = useExternalStoreRuntime({
    messages: [{ id: 'turn', role: 'assistant', content }] as ThreadMessageLike[],
    convertMessage: unchanged,
    onNew: async () => {},
    onRespondToToolApproval({ approvalId: id, approved }) {
      setContent((parts) =>
        parts.map((part) =>
          part.approval.id === id ? { ...part, approval: { id, approved } } : part,
        ),
      )
    },
  })
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <ThreadPrimitive.Messages components={threadComponents} />
    </AssistantRuntimeProvider>
  )
}

/** Bare buttons as assistant-ui's tool UI, on its external store runtime. */
export function assistantUi(count: number): ReactElement {
  return <Thread count={count} />
}
