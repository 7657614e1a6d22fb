import {
  convertToModelMessages,
  generateId,
  stepCountIs,
  streamText,
  tool,
  type ToolSet,
  type UIMessage,
} from 'ai'
import { createGate } from 'tool-confirm/server'
import { addMessage, addReply, withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'
import { mockModel } from './mock-model.ts'

/** A real app takes the user from its own sign-in. */
const USER = 'local'

const gate = createGate({
  editable: true,
  tools: { list_runs: { mode: 'allow' }, deploy: { mode: 'always-ask' } },
})

/** Each chat's history, and what its tools have done. Nothing outside that list is touched. */
const chats = new Map<string, { messages: UIMessage[]; log: string[] }>()

function toolsFor(log: string[]): ToolSet {
  const note = (line: string): string => `${line} (run ${log.push(line)})`
  return {
    list_runs: tool({ inputSchema: z.object({}), execute: () => log.join('; ') || 'Nothing yet' }),
    terminal: tool({
      inputSchema: z.object({ command: z.string() }),
      execute: ({ command }) => note(`Ran ${command}`),
    }),
    deploy: tool({
      inputSchema: z.object({ target: z.string() }),
      execute: ({ target }) => note(`Deployed to ${target}`),
    }),
  }
}

/** `/api/tool-confirm`: Stop and Revoke go here. */
export const confirmRoute: (request: Request) => Promise<Response> = gate.handler({
  authenticate: () => USER,
})

/** `/api/chat`: GET gives a chat's history, and POST takes its last message. */
export async function chatRoute(request: Request): Promise<Response> {
  if (request.method === 'GET') {
    return Response.json(
      chats.get(new URL(request.url).searchParams.get('id') ?? '')?.messages ?? [],
    )
  }
  const { id, message } = (await request.json()) as { id: string; message: UIMessage }
  const chat = chats.get(id) ?? { messages: [], log: [] }
  const { messages, response } = addMessage(chat.messages, message)
  if (response) return response
  chat.messages = messages
  chats.set(id, chat)

  const options = await withGate(
    gate,
    { user: USER, session: id },
    {
      model: mockModel(),
      tools: toolsFor(chat.log),
      messages: await convertToModelMessages(messages),
      stopWhen: stepCountIs(5),
      abortSignal: request.signal,
    },
  )
  return streamText(options).toUIMessageStreamResponse({
    originalMessages: messages,
    generateMessageId: generateId,
    onFinish({ responseMessage }) {
      chat.messages = addReply(chat.messages, responseMessage)
    },
  })
}
