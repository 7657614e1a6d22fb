import {
  convertToModelMessages,
  generateId,
  safeValidateUIMessages,
  stepCountIs,
  streamText,
  tool,
} from 'ai'
import { withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'
import { pickModel } from '../../../lib/model.ts'
import { chats, gate } from '../../../lib/state.ts'

const bodySchema = z.object({ id: z.string().min(1), messages: z.unknown() })

export async function POST(request: Request): Promise<Response> {
  const body = bodySchema.safeParse(await request.json().catch(() => undefined)).data
  const history = await safeValidateUIMessages({ messages: body?.messages })
  if (!body || !history.success) {
    return new Response('Expected JSON with a chat id and its messages.', { status: 400 })
  }
  const chat = chats.get(body.id) ?? { messages: [], outbox: [] }
  chats.set(body.id, chat)

  const send_email = tool({
    description: 'Sends an email.',
    inputSchema: z.object({ to: z.string(), subject: z.string(), body: z.string() }),
    execute({ to, subject }) {
      chat.outbox.push({ to, subject })
      return `Sent to ${to}.`
    },
  })

  // A real app takes the user from its own sign-in.
  const who = { user: 'local', session: body.id }
  const options = await withGate(gate, who, {
    model: pickModel(),
    tools: { send_email },
    messages: await convertToModelMessages(history.data),
    stopWhen: stepCountIs(5),
  })
  return streamText(options).toUIMessageStreamResponse({
    originalMessages: history.data,
    generateMessageId: generateId,
    onFinish({ messages }) {
      chat.messages = messages
    },
  })
}
