import { generateId, simulateReadableStream } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'

type Stream = Awaited<ReturnType<MockLanguageModelV4['doStream']>>['stream']
type Chunk = Stream extends ReadableStream<infer Part> ? Part : never

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
}

function call(toolName: string, input: object): Chunk {
  return { type: 'tool-call', toolCallId: generateId(), toolName, input: JSON.stringify(input) }
}

function callsFor(text: string): Chunk[] {
  if (/deploy/i.test(text)) return [call('deploy', { target: 'production' })]
  if (!/check|test/i.test(text)) return [call('list_runs', {})]
  return ['git status', 'cargo test'].map((command) => call('terminal', { command }))
}

/** Picks tools by a word in the user's message, and then reports their results. */
export function mockModel(): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    async doStream({ prompt }) {
      const last = prompt.at(-1)
      const results = last?.role === 'tool' ? last.content : []
      const report = results.map((part) =>
        part.type === 'tool-result' && part.output.type === 'text'
          ? part.output.value
          : 'One call did not run',
      )
      const chunks: Chunk[] =
        last?.role === 'user'
          ? callsFor(JSON.stringify(last.content))
          : [
              { type: 'text-start', id: 'text' },
              { type: 'text-delta', id: 'text', delta: `${report.join('. ')}. What next?` },
              { type: 'text-end', id: 'text' },
            ]
      const unified = last?.role === 'user' ? 'tool-calls' : 'stop'
      chunks.push({ type: 'finish', usage, finishReason: { unified, raw: undefined } })
      return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 40 }) }
    },
  })
}
