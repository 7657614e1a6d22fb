import { convertToModelMessages, generateId, stepCountIs, streamText, tool } from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import { inputSchema } from '../../ai-sdk-backend.ts'

export const TIMEOUT_MS = 60_000

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
const asStored = (value) => JSON.parse(JSON.stringify(value))

/** An edit adds a star to the path, and is still the same call. */
export const callOf = ({ path }) => path.replace('*', '')

/** What a text for the model claims, in the words of `claimOf`. */
export function claimInText(text) {
  if (/not known|may have run/.test(text)) return 'may-have-run'
  if (/did not run/.test(text)) return 'not-run'
  return /Removed|already ran/.test(text) ? 'done' : 'ended-here'
}

/** A chat route behind the gate, with a model that never asks for the same path twice. */
export class Server {
  /** The history that a reload gets. */
  stored = []
  executions = new Map()
  /** Whatever ran without leave, or after Stop. */
  faults = []
  /** The paths that a person has allowed, and whether they have saved a rule. */
  allowed = new Set()
  hasRule = false
  stoppedScopes = new Set()
  modelCalls = 0
  #calls = 0
  #running = []

  constructor(kit, setup, judge) {
    Object.assign(this, { kit, setup, judge })
    this.restart()
  }

  /** The gate forgets everything. Requests that are under way go on with the old one. */
  restart() {
    const stopped = (this.stoppedScopes = new Set())
    this.gate = this.kit.createGate({
      timeoutMs: TIMEOUT_MS,
      tools: { remove: { reach: 'tool', validate: () => true }, clock: { mode: 'allow' } },
      onAudit: ({ type, scope }) => {
        if (type === 'execution_started' && stopped.has(scope))
          this.faults.push('a call started after Stop')
      },
    })
    this.handle = this.gate.handler({ authenticate: () => 'user' })
  }

  finishTools() {
    for (const finish of this.#running.splice(0)) finish()
  }

  #tool(needsLeave) {
    const execute = async (input) => {
      const call = callOf(input)
      const hasLeave = this.allowed.has(input.path) || (this.hasRule && call === input.path)
      if (needsLeave && !hasLeave) this.faults.push(`${input.path} ran, and nobody had allowed it`)
      this.executions.set(call, (this.executions.get(call) ?? 0) + 1)
      if (this.setup.slowTools) await new Promise((resolve) => this.#running.push(resolve))
      return `Removed ${input.path}`
    }
    return tool({ inputSchema, execute })
  }

  #hearPrompt(prompt) {
    const inputs = new Map()
    for (const part of prompt.flatMap(({ content }) => content)) {
      if (part.type === 'tool-call') inputs.set(part.toolCallId, part.input)
      if (part.type !== 'tool-result') continue
      const text = JSON.stringify(part.output)
      this.judge.hear(
        callOf(inputs.get(part.toolCallId)),
        claimInText(text),
        `the model's prompt, ${text},`,
      )
    }
  }

  #step(prompt) {
    this.modelCalls++
    this.#hearPrompt(prompt)
    const turn = prompt.slice(prompt.findLastIndex(({ role }) => role === 'user'))
    const names = this.setup.steps[turn.filter(({ role }) => role === 'assistant').length] ?? []
    const calls = names.map((toolName, index) => {
      const input = JSON.stringify({ path: `p${this.#calls++}` })
      return { type: 'tool-call', toolCallId: `call_${index}`, toolName, input }
    })
    const text = [
      { type: 'text-start', id: 't' },
      { type: 'text-delta', id: 't', delta: 'Finished.' },
      { type: 'text-end', id: 't' },
    ]
    const finishReason = { unified: calls.length ? 'tool-calls' : 'stop' }
    return ReadableStream.from([
      ...(calls.length ? calls : text),
      { type: 'finish', usage, finishReason },
    ])
  }

  /** `POST /api/chat`. It never hears that a page has gone, as with `consumeStream`. */
  async chat({ id, messages: posted }) {
    const { addMessage, addReply, withGate } = this.kit
    const ownsHistory = this.setup.history === 'server'
    const { messages, response } = ownsHistory
      ? addMessage(this.stored, posted.at(-1))
      : { messages: posted }
    if (response) return response
    if (ownsHistory) this.stored = asStored(messages)
    const options = await withGate(
      this.gate,
      { user: 'user', session: id },
      {
        model: new MockLanguageModelV3({
          doStream: async ({ prompt }) => ({ stream: this.#step(prompt) }),
        }),
        tools: { remove: this.#tool(true), clock: this.#tool(false) },
        messages: await convertToModelMessages(messages),
        stopWhen: stepCountIs(5),
        onError: ({ error }) => {
          if (!/moved on/.test(error.message))
            this.faults.push(`the route failed: ${error.message}`)
        },
      },
    )
    return streamText(options).toUIMessageStreamResponse({
      originalMessages: messages,
      generateMessageId: generateId,
      onFinish: ({ messages: all, responseMessage }) => {
        if (ownsHistory) this.stored = asStored(addReply(this.stored, responseMessage))
        else if (this.setup.history === 'route') this.stored = asStored(all)
      },
    })
  }

  /** The gate's own routes. */
  async confirm(request) {
    const stopped = this.stoppedScopes
    const response = await this.handle(request)
    const [, scope] = /\/runs\/([^?]+)/.exec(request.url) ?? []
    if (scope && response.ok) stopped.add(decodeURIComponent(scope))
    return response
  }
}
