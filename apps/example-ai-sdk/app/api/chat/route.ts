import {
  convertToModelMessages,
  generateId,
  safeValidateUIMessages,
  stepCountIs,
  streamText,
  tool,
} from 'ai'
import { addMessage, addReply, withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'
import { pickModel } from '../../../lib/model.ts'
import { chats, gate, USER } from '../../../lib/state.ts'

const bodySchema = z.object({ id: z.string().min(1), message: z.unknown() })

/** A chat's history, for a tab that another has overtaken. */
export function GET(request: Request): Response {
  const id = new URL(request.url).searchParams.get('id') ?? ''
  return Response.json(chats.get(id)?.messages ?? [])
}

export async function POST(request: Request): Promise<Response> {
  const body = bodySchema.safeParse(await request.json().catch(() => undefined)).data
  const posted = await safeValidateUIMessages({ messages: [body?.message] })
  const message = posted.success ? posted.data[0] : undefined
  if (!body || !message || message.role === 'system') {
    return new Response('Expected JSON with a chat id and its last message.', { status: 400 })
  }
  const chat = chats.get(body.id) ?? { messages: [], outbox: [] }
  const { messages, response } = addMessage(chat.messages, message)
  if (response) return response
  chat.messages = messages
  chats.set(body.id, chat)

  const send_email = tool({
    description: 'Sends an email.',
    inputSchema: z.object({ to: z.string(), subject: z.string(), body: z.string() }),
    execute({ to, subject }) {
      chat.outbox.push({ to, subject })
      return `Sent to ${to}.`
    },
  })

  const who = { user: USER, session: body.id }
  const options = await withGate(gate, who, {
    model: pickModel(),
    tools: { send_email },
    messages: await convertToModelMessages(messages),
    stopWhen: stepCountIs(5),
    abortSignal: request.signal,
  })
  return streamText(options).toUIMessageStreamResponse({
    originalMessages: messages,
    generateMessageId: generateId,
    onFinish({ responseMessage }) {
      chat.messages = addReply(chat.messages, responseMessage)
    },
  })
}
