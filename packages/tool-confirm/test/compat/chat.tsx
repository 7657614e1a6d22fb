import { useChat } from '@ai-sdk/react'
import { act, fireEvent, render, waitFor } from '@testing-library/react'
import {
  convertToModelMessages,
  DefaultChatTransport,
  isToolUIPart,
  stepCountIs,
  streamText,
  tool,
  validateUIMessages,
} from 'ai'
import { ToolConfirmationControls, ToolConfirmationProvider } from 'tool-confirm'
import { useChatApprovals } from 'tool-confirm/ai-sdk'
import { withGate } from 'tool-confirm/server/ai-sdk'
import { expect } from 'vitest'
import { inputSchema, scriptedModel } from './model.ts'

// This chat imports the package by name, unlike the other tests' one, so that it runs on any release.

/** A chat route, behind `gate` if there is one. The model removes `paths`, one in each step. */
export function createRoute({ gate, paths = ['a.txt'] }) {
  const model = scriptedModel(paths)
  const executed = []
  const remove = tool({
    inputSchema,
    execute: async ({ path }) => {
      executed.push(path)
      return `Removed ${path}`
    },
  })

  async function post(_url, { body }) {
    const { id, messages } = JSON.parse(body)
    route.requests += 1
    const options = {
      model,
      tools: { remove },
      messages: await convertToModelMessages(await validateUIMessages({ messages })),
      stopWhen: stepCountIs(10),
      ...(!gate && { toolApproval: { remove: 'user-approval' } }),
    }
    const result = streamText(
      gate ? await withGate(gate, { user: 'ana', session: id }, options) : options,
    )
    const response = result.toUIMessageStreamResponse()
    if (!route.losesReplies) return response
    await response.text()
    throw new TypeError('Failed to fetch')
  }

  const route = {
    executed,
    requests: 0,
    losesReplies: false,
    transport: new DefaultChatTransport({ fetch: post }),
    /** What the model was last told of the calls, as text. */
    toldModel: () =>
      JSON.stringify(model.doStreamCalls.at(-1).prompt.filter(({ role }) => role === 'tool')),
  }
  return route
}

function Chat({ report, ...options }) {
  const chat = useChatApprovals(useChat({ id: 'chat', ...options }))
  report(chat)
  return (
    <ToolConfirmationProvider store={chat.store} armDelayMs={0}>
      {chat.messages.flatMap(({ id, parts }) =>
        parts
          .filter(isToolUIPart)
          .map((part) => (
            <ToolConfirmationControls
              key={part.toolCallId}
              scope={id}
              approvalId={part.approval?.id}
            />
          )),
      )}
    </ToolConfirmationProvider>
  )
}

/** Opens the chat, with a stored history if there is one. */
export function openChat({ transport }, messages) {
  let chat
  const { container, unmount } = render(
    <Chat transport={transport} messages={messages} report={(now) => (chat = now)} />,
  )
  const button = (choice) => container.querySelector(`[data-choice="${choice}"]`)
  return {
    container,
    unmount,
    button,
    approvals: () => chat.store.list(),
    stored: () => JSON.parse(JSON.stringify(chat.messages)),
    say: (text) => act(async () => void chat.sendMessage({ text })),
    stop: () => act(() => chat.stop()),
    expectWaiting: () => waitFor(() => expect(button('deny_once')).toBeTruthy()),
    expectError: () => waitFor(() => expect(chat.status).toBe('error')),
    expectFinished: () =>
      waitFor(() => {
        expect(chat.status).toBe('ready')
        expect(chat.messages.at(-1).parts.at(-1)?.text).toBe('Finished.')
      }),
    async click(choice) {
      await waitFor(() => expect(button(choice)).toBeTruthy())
      await act(async () => fireEvent.click(button(choice)))
    },
    edit: (editedArgs) =>
      act(() => chat.store.decide(chat.store.list()[0], 'allow_once', { editedArgs })),
    deny: (reason) => act(() => chat.store.decide(chat.store.list()[0], 'deny_once', { reason })),
  }
}
