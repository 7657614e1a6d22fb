import {
  convertToModelMessages,
  readUIMessageStream,
  stepCountIs,
  streamText,
  tool,
  type ToolSet,
  type UIMessage,
} from 'ai'
import type { Gate } from 'tool-confirm/server'
import { addAnswers, addReply, withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'
import { chats, type Saved } from './chats.ts'
import { pickModel } from './model.ts'

interface Who {
  user: string
  session: string
  signal?: AbortSignal
}

function toolsFor({ outbox }: Saved): ToolSet {
  return {
    send_email: tool({
      description: 'Sends an email.',
      inputSchema: z.object({ to: z.string(), subject: z.string(), body: z.string() }),
      execute({ to, subject }) {
        outbox.push({ to, subject })
        return `Sent to ${to}.`
      },
    }),
    refund: tool({
      title: 'Refund an order',
      description: 'Refunds an order.',
      inputSchema: z.object({ order: z.string(), dollars: z.number() }),
      execute({ order, dollars }) {
        outbox.push({ to: `Order ${order}`, subject: `Refund of $${dollars}` })
        return `Refunded $${dollars} on order ${order}.`
      },
    }),
  }
}

/** The model's reply to a history, with its tools behind the gate. */
export async function reply(
  gate: Gate,
  who: Who,
  history: UIMessage[],
): Promise<ReturnType<typeof streamText<ToolSet>>> {
  const options = await withGate(gate, who, {
    model: pickModel(),
    tools: toolsFor(chats.get(who.session)!),
    messages: await convertToModelMessages(history),
    stopWhen: stepCountIs(5),
  })
  return streamText(options)
}

/** The job: runs what a second person has allowed, and saves the reply. It needs no open tab. */
export async function finishTurn(gate: Gate, who: Who): Promise<void> {
  const chat = chats.get(who.session)!
  const stored = chat.messages
  const history = await addAnswers(gate, who, stored)
  if (history === stored) return
  const stream = (await reply(gate, who, history)).toUIMessageStream()
  let message = structuredClone(history.at(-1)!)
  for await (message of readUIMessageStream({ message, stream, terminateOnError: true }));
  chat.messages = addReply(chat.messages, message)
}
