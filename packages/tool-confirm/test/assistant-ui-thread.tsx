import { AssistantChatTransport, useAISDKChat, useChatRuntime } from '@assistant-ui/ai-sdk'
import {
  AssistantRuntimeProvider,
  AuiConfig,
  ComposerPrimitive,
  groupPartByType,
  MessagePrimitive,
  ThreadPrimitive,
  Tools,
  useAui,
  useExternalStoreRuntime,
} from '@assistant-ui/react'
import { act, render } from '@testing-library/react'
import { useSyncExternalStore } from 'react'
import { createStore } from 'zustand/vanilla'
import { ConfirmToolPart, useThreadApprovals } from '../src/adapters/assistant-ui/index.ts'
import { PendingApprovals, ToolConfirmationProvider } from '../src/index.ts'
import { controlsOn } from './ai-sdk-chat.tsx'

const groupBy = groupPartByType({ 'tool-call': ['group-tools'] })

function drawPart({ part, children }) {
  if (part.type === 'group-tools') return <ConfirmToolPart part={part}>{children}</ConfirmToolPart>
  if (part.type === 'tool-call')
    return <ConfirmToolPart part={part}>{part.toolUI ?? 'Fallback'}</ConfirmToolPart>
  return <>{part.text}</>
}

/** Two ways in which a host draws a message. */
export const flat = () => <MessagePrimitive.Parts>{drawPart}</MessagePrimitive.Parts>
export const grouped = (draw = drawPart) => (
  <MessagePrimitive.GroupedParts groupBy={groupBy}>{draw}</MessagePrimitive.GroupedParts>
)

function Thread({ thread, store: given, draw = flat, extra, settings }) {
  const chat = useAISDKChat()
  const { store, stop } = useThreadApprovals({ store: given, chat, ...settings })
  const aui = useAui()
  thread.report({ aui, store, chat })
  return (
    <ToolConfirmationProvider store={store}>
      {extra}
      <ThreadPrimitive.Messages>{() => draw()}</ThreadPrimitive.Messages>
      <PendingApprovals />
      <ComposerPrimitive.Cancel>Stop</ComposerPrimitive.Cancel>
      <button onClick={stop}>Stop waiting</button>
    </ToolConfirmationProvider>
  )
}

const NO_TOOLS = {}

function Host({ useRuntime, toolkit = NO_TOOLS, ...props }) {
  const config = AuiConfig({ tools: Tools({ toolkit }) })
  return (
    <AssistantRuntimeProvider config={config} runtime={useRuntime()}>
      <Thread {...props} />
    </AssistantRuntimeProvider>
  )
}

/** Mounts a thread on whichever runtime the hook makes. */
export function openThread(useRuntime, props = {}) {
  const thread = {
    aui: undefined,
    store: undefined,
    chat: undefined,
    report: (now) => Object.assign(thread, now),
    say: (text) => act(async () => thread.aui.thread.append(text)),
  }
  const page = (more) => <Host useRuntime={useRuntime} thread={thread} {...props} {...more} />
  const { container, rerender } = render(page())
  return Object.assign(thread, controlsOn(container), {
    container,
    rerender: (more) => rerender(page(more)),
  })
}

/** The AI SDK runtime, on a backend of `createBackend`. */
export function aiSdkRuntime(backend, options = {}) {
  const transport = new AssistantChatTransport({ fetch: backend.fetch })
  return function useRuntime() {
    return useChatRuntime({ transport, ...options })
  }
}

/** A tool call that waits. */
export const asking = (path, approval = {}, toolCallId = path) => ({
  type: 'tool-call',
  toolCallId,
  toolName: 'remove',
  args: { path },
  approval: { id: `approval-${path}`, ...approval },
})

/** An external store whose messages the test sets. */
export function externalRuntime(initial, handlers = {}) {
  const state = createStore(() => ({ messages: initial, isRunning: false }))
  const convertMessage = (message) => message
  function useRuntime() {
    const now = useSyncExternalStore(state.subscribe, state.getState)
    return useExternalStoreRuntime({ ...now, convertMessage, onNew: async () => {}, ...handlers })
  }
  function record(approvalId, fields) {
    const change = (part) =>
      part.approval?.id === approvalId
        ? { ...part, approval: { ...part.approval, ...fields } }
        : part
    state.setState(({ messages }) => ({
      messages: messages.map((one) => ({ ...one, content: one.content.map(change) })),
    }))
  }
  return { useRuntime, state, record }
}
