import {
  convertToModelMessages,
  DefaultChatTransport,
  dynamicTool,
  simulateReadableStream,
  stepCountIs,
  streamText,
  tool,
  validateUIMessages,
} from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import { z } from 'zod'
import { withGate } from '../src/server/ai-sdk/index.ts'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

export const inputSchema = z.object({ path: z.string() })

export const call = (path, toolCallId = 'call_0', toolName = 'remove') => ({
  path,
  toolCallId,
  toolName,
})

/** Plays `steps` in answer to "go", and answers anything else with text. */
export function scriptedModel(steps) {
  return new MockLanguageModelV4({
    async doStream({ prompt }) {
      const turn = prompt.slice(prompt.findLastIndex(({ role }) => role === 'user'))
      const step =
        turn[0].content[0].text === 'go' &&
        steps[turn.filter(({ role }) => role === 'assistant').length]
      const content = step
        ? step.map(({ path, toolCallId, toolName = 'remove' }) => ({
            type: 'tool-call',
            toolCallId,
            toolName,
            input: JSON.stringify({ path }),
          }))
        : [
            { type: 'text-start', id: 't' },
            { type: 'text-delta', id: 't', delta: 'Finished.' },
            { type: 'text-end', id: 't' },
          ]
      const finish = {
        type: 'finish',
        usage,
        finishReason: { unified: step ? 'tool-calls' : 'stop' },
      }
      return { stream: simulateReadableStream({ chunks: [...content, finish] }) }
    },
  })
}

/** A chat route on the real SDK: behind `gate` if there is one, and a plain one otherwise. */
export function createBackend(
  { steps = [[call('a.txt')]], gate, execute, tools, options, reply, who } = {} as never,
) {
  const executed = []
  const bodies = []
  const faults = []
  const busy = new Set()
  const model = scriptedModel(steps)
  const remove = async ({ path }) => {
    executed.push(path)
    await execute?.(path)
    return `Removed ${path}`
  }
  const allTools = {
    remove: tool({ inputSchema, execute: remove }),
    plugin: dynamicTool({ inputSchema, execute: remove }),
    ...tools,
  }

  async function route({ id, messages }, user) {
    await validateUIMessages({ messages })
    const settings = {
      model,
      tools: allTools,
      messages: await convertToModelMessages(messages),
      stopWhen: stepCountIs(10),
      onError() {},
      ...(!gate && { toolApproval: { remove: 'user-approval', plugin: 'user-approval' } }),
      ...options,
    }
    const result = streamText(
      gate ? await withGate(gate, { user, session: id, ...who }, settings) : settings,
    )
    return reply?.(result, messages) ?? result.toUIMessageStreamResponse()
  }

  /** Handles a request to its end, whatever becomes of the copy that the client reads. */
  async function post(body, user = 'user') {
    const routing = route(body, user)
    const work = routing.then((response) => response.clone().text()).catch(() => {})
    busy.add(work)
    return routing
  }

  async function fetch(_url, init) {
    const body = JSON.parse(init.body)
    bodies.push(body)
    const aborted = new Promise((_, reject) =>
      init.signal?.addEventListener('abort', () =>
        reject(new DOMException('Aborted', 'AbortError')),
      ),
    )
    const fault = faults.shift() ?? ((send) => send())
    return Promise.race([fault(() => post(body), body), aborted])
  }

  return {
    executed,
    bodies,
    /** Each stands in for one request, and gets the function that would send it. */
    faults,
    model,
    post,
    fetch,
    transport: new DefaultChatTransport({ fetch }),
    idle: () => Promise.all(busy),
    lastPrompt: () => JSON.stringify(model.doStreamCalls.at(-1).prompt),
  }
}

/** The request never arrives. */
export const serverError = () => new Response('Bad gateway', { status: 500 })

/** The request is carried out, and its reply is lost. */
export async function lostReply(send) {
  await (await send()).text()
  throw new TypeError('Failed to fetch')
}

/** The reply stops before the first chunk of this type: with an error, or as if it were complete. */
export const cutBefore =
  (type, { cleanly = false } = {}) =>
  async (send) => {
    const text = await (await send()).text()
    const pieces = [text.slice(0, text.indexOf(`data: {"type":"${type}"`))]
    const body = new ReadableStream({
      async pull(stream) {
        if (pieces.length) return stream.enqueue(new TextEncoder().encode(pieces.pop()))
        // An error discards what is still on its way through the client's pipeline.
        await new Promise((resolve) => setTimeout(resolve))
        return cleanly ? stream.close() : stream.error(new TypeError('network error'))
      },
    })
    return new Response(body)
  }
