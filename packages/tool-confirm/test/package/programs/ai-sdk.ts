// An app's route and page. It is compiled, not run. A type that fell back to `any` would leave an
// expected error unmet.
import { useChat } from '@ai-sdk/react'
import {
  createAgentUIStreamResponse,
  type LanguageModel,
  Output,
  stepCountIs,
  streamText,
  tool,
  type UIMessage,
} from 'ai'
import { useChatApprovals } from 'tool-confirm/ai-sdk'
import { createGate } from 'tool-confirm/server'
import { addMessage, addReply, gatedAgent, withGate } from 'tool-confirm/server/ai-sdk'
import { z } from 'zod'

type Message = UIMessage<{ sentAt: number }>

declare const model: LanguageModel
const gate = createGate()
const who = { user: 'user', session: 'chat' }
const tools = {
  remove: tool({ inputSchema: z.object({ path: z.string() }), execute: async () => true }),
}

export async function withOptionsInPlace(): Promise<string | undefined> {
  const result = streamText(
    await withGate(gate, who, {
      model,
      tools,
      prompt: 'go',
      activeTools: ['remove'],
      stopWhen: stepCountIs(5),
      onChunk: ({ chunk }) => console.log(chunk.type),
    }),
  )
  const [call] = await result.staticToolCalls
  // @ts-expect-error -- the tool has no such argument
  console.log(call?.input.file)
  return call?.input.path
}

export async function withOptionsMadeBefore(): Promise<Response> {
  const options = { model, tools, prompt: 'go' }
  return streamText(await withGate(gate, who, options)).toUIMessageStreamResponse()
}

export async function withOutput(): Promise<number> {
  const output = Output.object({ schema: z.object({ count: z.number() }) })
  const result = streamText(await withGate(gate, who, { model, tools, prompt: 'go', output }))
  // @ts-expect-error -- the output has no such field
  console.log((await result.output).total)
  return (await result.output).count
}

export async function withAgent(uiMessages: Message[]): Promise<Response> {
  const agent = gatedAgent(gate, who, {
    model,
    tools,
    callOptionsSchema: z.object({ tone: z.string() }),
    prepareCall: ({ options, ...call }) => ({ ...call, instructions: options.tone }),
  })
  // @ts-expect-error -- the agent has no such tool
  console.log(agent.tools.create)
  return createAgentUIStreamResponse({ agent, uiMessages, options: { tone: 'brief' } })
}

export function withHistory(stored: Message[], message: Message): Message[] {
  return addReply(addMessage(stored, message).messages, message)
}

export function useSentAt(): number | undefined {
  const { messages } = useChatApprovals(useChat<Message>())
  // @ts-expect-error -- the metadata has no such field
  console.log(messages[0]?.metadata?.readAt)
  return messages[0]?.metadata?.sentAt
}
