import { MockLanguageModelV3 } from 'ai/test'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

/** An edit adds a star to the path, and is still the same call. */
export const callOf = ({ path }) => path.replace('*', '')

/** What a text for the model claims, in the words of `claimOf`. */
export function claimInText(text) {
  if (/not known|may have run/.test(text)) return 'may-have-run'
  if (/did not run/.test(text)) return 'not-run'
  return /Removed|already ran/.test(text) ? 'done' : 'ended-here'
}

const text = (id, delta) => [
  { type: 'text-start', id },
  { type: 'text-delta', id, delta },
  { type: 'text-end', id },
]

/** The provider runs the tool `hosted` itself, once a prompt approves it. Its approval id is its path. */
function callParts({ toolName, path }, index) {
  const call = {
    type: 'tool-call',
    toolCallId: `call_${index}`,
    toolName,
    input: JSON.stringify({ path }),
  }
  if (toolName !== 'hosted') return [call]
  return [
    { ...call, toolCallId: path, providerExecuted: true, dynamic: true },
    { type: 'tool-approval-request', approvalId: path, toolCallId: path },
  ]
}

/** A model that never asks for the same path twice. A slow one begins to speak, and then stalls. */
export class Provider {
  steps = 0
  /** By path, the number of the turn that made the call. */
  turns = new Map()
  /** The steps that have stalled. */
  stalled = []
  #approved = new Set()

  constructor(setup, judge, runHosted) {
    Object.assign(this, { setup, judge, runHosted })
  }

  /** The model of one request, which goes through this gate. */
  modelFor(gate) {
    return new MockLanguageModelV3({
      doStream: async ({ prompt }) => ({ stream: ReadableStream.from(this.#step(prompt, gate)) }),
    })
  }

  goOn() {
    for (const { resolve } of this.stalled.splice(0)) resolve()
  }

  #hear(prompt) {
    const inputs = new Map()
    for (const part of prompt.flatMap(({ content }) => content)) {
      if (part.type === 'tool-call') inputs.set(part.toolCallId, part.input)
      if (part.approved && !this.#approved.has(part.approvalId)) {
        this.#approved.add(part.approvalId)
        this.runHosted({ path: part.approvalId })
      }
      if (part.type !== 'tool-result') continue
      const said = JSON.stringify(part.output)
      this.judge.hear(
        callOf(inputs.get(part.toolCallId)),
        claimInText(said),
        `the model's prompt, ${said},`,
      )
    }
  }

  async *#step(prompt, gate) {
    this.steps++
    this.#hear(prompt)
    const count = (role, messages) => messages.filter((one) => one.role === role).length
    const turn = count('user', prompt)
    const step = count(
      'assistant',
      prompt.slice(prompt.findLastIndex(({ role }) => role === 'user')),
    )
    const calls = (this.setup.steps[step] ?? []).map((toolName) => {
      const path = `p${this.turns.size}`
      this.turns.set(path, turn)
      return { toolName, path }
    })
    if (this.setup.slowModel && calls.length > 0) {
      yield* text('first', 'One moment.')
      await new Promise((resolve) => this.stalled.push({ resolve, calls, turn, gate }))
    }
    yield* calls.length > 0 ? calls.flatMap(callParts) : text('last', 'Finished.')
    yield { type: 'finish', usage, finishReason: { unified: calls.length ? 'tool-calls' : 'stop' } }
  }
}
