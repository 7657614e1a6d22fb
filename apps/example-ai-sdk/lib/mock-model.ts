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

/** What the model has been told of the last refund, in its own words. */
function refundNews(prompt: Message[]): string | undefined {
  const told = prompt
    .flatMap(({ role, content }) => (role === 'tool' ? content : []))
    .findLast((part) => part.type === 'tool-result' && part.toolName === 'refund')
  if (told?.type !== 'tool-result') return undefined
  const { value, reason } = told.output as { value?: string; reason?: string }
  if (value?.startsWith('Refunded')) return `Finance said yes. ${value}`
  if (value?.includes('waits')) return 'The refund still waits for finance, and has not run.'
  return `About the refund: ${value ?? reason}`
}

function replyTo(prompt: Message[]): Chunk[] {
  const message = prompt.at(-1)
  const text = JSON.stringify(message?.content)
  if (message?.role === 'tool') {
    if (text.includes('"toolName":"refund"')) return say(refundNews(prompt)!)
    const sent = message.content.filter(
      (part) => part.type === 'tool-result' && part.output.type === 'text',
    )
    return say(`Done: ${sent.length} of ${message.content.length} sent.`)
  }
  const [, order] = /refund\D*(\d+)/i.exec(text) ?? []
  if (order) {
    const input = JSON.stringify({ order, dollars: 250 })
    return [{ type: 'tool-call', toolCallId: 'call_0', toolName: 'refund', input }]
  }
  const addresses = text.match(/[\w.+-]+@[\w-]+(\.[\w-]+)+/g) ?? []
  if (addresses.length === 0) {
    return say(refundNews(prompt) ?? 'Give me an address to email, or an order number to refund.')
  }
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

/** Emails every address in the last message, or refunds its order, then says how that went. */
export function mockModel(): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    modelId: 'Mock model',
    async doStream({ prompt }) {
      const chunks = replyTo(prompt)
      const unified = chunks[0]?.type === 'tool-call' ? 'tool-calls' : 'stop'
      chunks.push({ type: 'finish', usage, finishReason: { unified, raw: undefined } })
      return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 20 }) }
    },
  })
}
