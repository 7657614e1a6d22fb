import { generateId, simulateReadableStream } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import { expect, screen, waitFor } from 'storybook/test'
import agUiPaused from '../../../packages/tool-confirm/test/traces/ag-ui-interrupt.sse?raw'
import agUiResumed from '../../../packages/tool-confirm/test/traces/ag-ui-resume-response.sse?raw'
import langGraphTrace from '../../../packages/tool-confirm/test/traces/langgraph-interrupt.json'
import { chat } from '../../examples/ai-sdk-route.ts'
import type { Server } from '../support/servers.ts'

type Stream = Awaited<ReturnType<MockLanguageModelV4['doStream']>>['stream']
type Chunk = Stream extends ReadableStream<infer Part> ? Part : never

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
}

/** Asks for the weather, and then repeats what the tool gave. */
const weatherModel = new MockLanguageModelV4({
  async doStream({ prompt }) {
    const last = prompt.at(-1)
    const result =
      last?.role === 'tool' ? last.content.find(({ type }) => type === 'tool-result') : undefined
    const output = result && 'output' in result ? result.output : undefined
    const chunks: Chunk[] = output
      ? [
          { type: 'text-start', id: 'text' },
          {
            type: 'text-delta',
            id: 'text',
            delta: output.type === 'text' ? output.value : 'Then I cannot tell.',
          },
          { type: 'text-end', id: 'text' },
        ]
      : [
          {
            type: 'tool-call',
            toolCallId: generateId(),
            toolName: 'getWeather',
            input: '{"city":"Berlin"}',
          },
        ]
    const unified = output ? 'stop' : 'tool-calls'
    chunks.push({ type: 'finish', usage, finishReason: { unified, raw: undefined } })
    return { stream: simulateReadableStream({ chunks }) }
  },
})

/** The example's route, on the real AI SDK and the real gate. */
export function aiSdkServer(): Server {
  return (request) => chat(request, 'reader', weatherModel)
}

let resumes: unknown[] = []

function resumable(paused: () => Response, resumed: () => Response): Server {
  resumes = []
  return async (request) => {
    const { resume } = await request.json()
    if (!resume) return paused()
    resumes.push(resume)
    return resumed()
  }
}

/** A recorded agent with two interrupts. */
export function agUiServer(): Server {
  const headers = { 'content-type': 'text/event-stream' }
  return resumable(
    () => new Response(agUiPaused, { headers }),
    () => new Response(agUiResumed, { headers }),
  )
}

/** One recorded interrupt. The recorded result fits only the recorded answers, so it is not used. */
export function langGraphServer(): Server {
  return resumable(
    () => Response.json(langGraphTrace.paused),
    () => Response.json({}),
  )
}

function valuesStream(...updates: object[]): Response {
  const events = updates.map((values) => `event: values\ndata: ${JSON.stringify(values)}\n\n`)
  return new Response(events.join(''), { headers: { 'content-type': 'text/event-stream' } })
}

/** The same interrupt, on the routes of a LangGraph server that `useStream` calls. */
export function langGraphApiServer(): Server {
  resumes = []
  const { __interrupt__, ...paused } = langGraphTrace.paused
  const messages = paused.messages.map((message, index) => ({ ...message, id: `m${index}` }))

  function resultOf({ type }: { type: string }, index: number): object {
    const ids = { id: `result-${index}`, type: 'tool', tool_call_id: `call_${index + 1}` }
    return type === 'reject'
      ? { ...ids, status: 'error', content: 'User rejected the tool call.' }
      : { ...ids, status: 'success', content: 'Removed.' }
  }

  return async (request) => {
    if (request.url.endsWith('/threads')) return Response.json({ thread_id: 'thread' })
    const { command } = await request.json()
    if (!command) return valuesStream({ messages }, { __interrupt__ })
    resumes.push(command.resume)
    const { decisions } = command.resume[__interrupt__[0]!.id]
    return valuesStream({ messages: [...messages, ...decisions.map(resultOf)] })
  }
}

/** Checks what the peer was sent: by its server, or in the log of an example that has none. */
export async function expectSent(...texts: string[]): Promise<void> {
  const sent = (): string => screen.queryByRole('log')?.textContent ?? JSON.stringify(resumes)
  for (const text of texts) await waitFor(() => expect(sent()).toContain(text))
}
