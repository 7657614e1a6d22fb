import { generateId, safeValidateUIMessages } from 'ai'
import { addMessage, addReply } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'
import { chats } from '../../../lib/chats.ts'
import { gate, USER } from '../../../lib/gate.ts'
import { reply } from '../../../lib/turn.ts'

const bodySchema = z.object({ id: z.string().min(1), message: z.unknown() })

/** A chat's history, for a tab that another tab or a job has overtaken. */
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
  const chat = chats.get(body.id) ?? { messages: [], outbox: [], approvalIds: [] }
  const { messages, response } = addMessage(chat.messages, message)
  if (response) return response
  chat.messages = messages
  chats.set(body.id, chat)

  const who = { user: USER, session: body.id, signal: request.signal }
  return (await reply(gate, who, messages)).toUIMessageStreamResponse({
    originalMessages: messages,
    generateMessageId: generateId,
    onFinish({ responseMessage }) {
      chat.messages = addReply(chat.messages, responseMessage)
    },
  })
}
