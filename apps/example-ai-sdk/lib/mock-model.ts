import { simulateReadableStream } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'

type Stream = Awaited<ReturnType<MockLanguageModelV4['doStream']>>['stream']
type Chunk = Stream extends ReadableStream<infer Part> ? Part : never
type Message = Parameters<MockLanguageModelV4['doStream']>[0]['prompt'][number]

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
}

function say(text: string): Chunk[] {
  const words = text
    .split(/(?<= )/)
    .map((delta): Chunk => ({ type: 'text-delta', id: 'text', delta }))
  return [{ type: 'text-start', id: 'text' }, ...words, { type: 'text-end', id: 'text' }]
}

function replyTo(message: Message | undefined): Chunk[] {
  if (message?.role === 'tool') {
    const sent = message.content.filter(
      (part) => part.type === 'tool-result' && part.output.type === 'text',
    )
    return say(`Done: ${sent.length} of ${message.content.length} sent.`)
  }
  const addresses = JSON.stringify(message?.content).match(/[\w.+-]+@[\w-]+(\.[\w-]+)+/g) ?? []
  if (addresses.length === 0) return say('Give me an address, and I will email it the report.')
  return addresses.map((to, index) => ({
    type: 'tool-call',
    toolCallId: `call_${index}`,
    toolName: 'send_email',
    input: JSON.stringify({
      to,
      subject: 'Quarterly report',
      body: 'Revenue is up 12%. Details follow on Friday.',
    }),
  }))
}

/** Emails every address in the last message, then says how that went. */
export function mockModel(): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    modelId: 'Mock model',
    async doStream({ prompt }) {
      const chunks = replyTo(prompt.at(-1))
      const unified = chunks[0]?.type === 'tool-call' ? 'tool-calls' : 'stop'
      chunks.push({ type: 'finish', usage, finishReason: { unified, raw: undefined } })
      return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 20 }) }
    },
  })
}
