import {
  convertToModelMessages,
  DefaultChatTransport,
  dynamicTool,
  generateId,
  readUIMessageStream,
  stepCountIs,
  streamText,
  tool,
  validateUIMessages,
} from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import { z } from 'zod'
import { createGate } from '../src/server/index.ts'
import { addAnswers, withGate } from '../src/server/ai-sdk/index.ts'

/** Which release `ai` stands for in this project of vitest.config.ts. */
export const sdk = process.env.AI_SDK ?? 'newest'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

export const inputSchema = z.object({ path: z.string() })

export const call = (path, toolCallId = 'call_0', toolName = 'remove') => ({
  path,
  toolCallId,
  toolName,
})

/** Models repeat ids from step to step. 7.0.15 then overwrites the earlier call, so it gets new ones. */
const idInStep = (toolCallId, step) =>
  sdk === 'ai-7.0' && step ? `${toolCallId}_${step}` : toolCallId

/** What a route appends to the history. The model passes over it. */
export const CONTEXT = 'The time is noon.'

/** A model's stream that begins with `opening`, and goes on only once `until` has settled. */
function paused(chunks, { opening, until }) {
  return ReadableStream.from(
    (async function* () {
      yield* opening
      await until
      yield* chunks
    })(),
  )
}

export const THINKING = [
  { type: 'text-start', id: 'first' },
  { type: 'text-delta', id: 'first', delta: 'One moment.' },
  { type: 'text-end', id: 'first' },
]

/** Makes the next step of a backend's model stall after these chunks, until the result is called. */
export function stall({ model }, opening = THINKING) {
  const { promise, resolve } = Promise.withResolvers()
  model.pause = { opening, until: promise }
  return resolve
}

/** Plays `steps` in answer to "go", then `steps.repeat` for ever if that is set, and answers anything else with text. */
export function scriptedModel(steps) {
  const model = new MockLanguageModelV3({
    async doStream({ prompt }) {
      const isAsk = ({ role, content }) => role === 'user' && content[0].text !== CONTEXT
      const turn = prompt.slice(prompt.findLastIndex(isAsk))
      const count = turn.filter(({ role }) => role === 'assistant').length
      const step = turn[0].content[0].text === 'go' && (steps[count] ?? steps.repeat)
      const content = step
        ? step.map(({ path, input = { path }, toolCallId, toolName = 'remove' }) => ({
            type: 'tool-call',
            toolCallId: idInStep(toolCallId, count),
            toolName,
            input: JSON.stringify(input),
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
      const { pause } = model
      model.pause = undefined
      const chunks = [...content, finish]
      return { stream: pause ? paused(chunks, pause) : ReadableStream.from(chunks) }
    },
  })
  return model
}

/** Always allow on `remove` covers any path here. By default, it covers only the one. */
export const ANY_PATH = { remove: { reach: 'tool' } }

/** A gate on which `remove` has that reach. */
export const testGate = ({ tools, ...options } = {} as never) =>
  createGate({ ...options, tools: { ...tools, remove: { ...ANY_PATH.remove, ...tools?.remove } } })

/** The gate's handler as a page reaches it. `requests` lists what it was asked. */
export function endpointOf(gate) {
  const handle = gate.handler({ authenticate: () => 'user' })
  const requests = []
  async function fetch(url, init) {
    requests.push(`${init.method} ${new URL(url).pathname.split('/')[2]}`)
    return handle(new Request(url, { ...init, signal: undefined }))
  }
  // Not enumerable, since the hooks refuse an option that they do not know.
  return Object.defineProperty({ confirmUrl: 'http://127.0.0.1/tool-confirm', fetch }, 'requests', {
    value: requests,
  })
}

/** A chat route on the real SDK: behind `gate` if there is one, and a plain one otherwise. */
export function createBackend(
  {
    steps = [[call('a.txt')]],
    gate,
    execute,
    tools,
    options,
    reply,
    who,
    prepare,
    keeper,
    model = scriptedModel(steps),
  } = {} as never,
) {
  const executed = []
  const bodies = []
  const faults = []
  const busy = new Set()
  const remove = async ({ path }) => {
    executed.push(path)
    await execute?.(path)
    return `Removed ${path}`
  }
  const needsApproval = sdk === 'ai-6' && !gate
  const allTools = {
    remove: tool({ inputSchema, execute: remove, needsApproval }),
    plugin: dynamicTool({ inputSchema, execute: remove, needsApproval }),
    ...tools,
  }

  async function route(body, user) {
    const { id } = body
    const { messages, response } = keeper?.take(body) ?? body
    if (response) return response
    const result = await start(id, messages, user)
    const saving = keeper && {
      originalMessages: messages,
      generateMessageId: generateId,
      onFinish: keeper.save,
    }
    return (
      reply?.(result, messages) ??
      result.toUIMessageStreamResponse({ ...saving, onError: ({ message }) => message })
    )
  }

  /** The job of the guide. It resolves with whether there was anything to do. */
  async function job() {
    const { stored } = keeper
    const messages = await addAnswers(gate, { user: 'user', session: 'chat' }, stored)
    if (messages === stored) return false
    const stream = (await start('chat', messages, 'user')).toUIMessageStream()
    let message = structuredClone(messages.at(-1))
    for await (message of readUIMessageStream({ message, stream, terminateOnError: true }));
    keeper.save({ responseMessage: message })
    return true
  }

  async function start(id, messages, user) {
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
    await prepare?.(settings)
    return streamText(
      gate ? await withGate(gate, { user, session: id, ...who }, settings) : settings,
    )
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
    if (bodies.push(body) > 100) throw new Error('The chat does not come to rest.')
    const aborted = new Promise((_, reject) =>
      init.signal?.addEventListener('abort', () =>
        reject(new DOMException('Aborted', 'AbortError')),
      ),
    )
    const fault = faults.shift() ?? ((send) => send())
    const response = await Promise.race([fault(() => post(body), body), aborted])
    // As in a browser, an abort also breaks the body.
    const piped = response.body?.pipeThrough(new TransformStream(), { signal: init.signal })
    return new Response(piped, response)
  }

  return {
    executed,
    bodies,
    /** Each stands in for one request, and gets the function that would send it. */
    faults,
    model,
    post,
    job,
    fetch,
    tools: allTools,
    /** The options that give a chat the gate's own routes. */
    endpoint: gate && endpointOf(gate),
    transport: new DefaultChatTransport({ fetch, prepareSendMessagesRequest: keeper?.prepare }),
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
